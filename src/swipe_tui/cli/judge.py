"""`swipe judge`: does the meaning change from one word to another?"""

import re
from collections.abc import Sequence

import click

from swipe_tui.cli.lines import json_option, read_lines, say, say_json
from swipe_tui.cli.word_options import language_option, open_dictionary
from swipe_tui.errors import InputError
from swipe_tui.languages import Language
from swipe_tui.text import shortened
from swipe_tui.words.dictionary import Dictionary

LONGEST_WORD = 100
LONGEST_ECHO = 40


@click.command("judge")
@click.argument("words", nargs=-1, metavar="OLD NEW")
@click.option("--allow-derived", is_flag=True, help="Refuse only inflections and spellings.")
@language_option
@json_option
def command(words: tuple[str, ...], allow_derived: bool, language: Language, as_json: bool) -> None:
    """Does the meaning change from OLD to NEW?

    Judges the meaning only, not the tiles. With - for the pair, reads one pair a line from
    standard input.
    """
    dictionary = open_dictionary("standard", language)
    if words != ("-",):
        _answer(*_pair(words, language), dictionary, allow_derived, as_json)
        return
    for line in read_lines():
        try:
            old, new = _pair(re.findall(r"[^\s,;]+", line), language)
        except InputError as error:
            _answer_bad_line(str(error), as_json)
        else:
            _answer(old, new, dictionary, allow_derived, as_json)


def _pair(words: Sequence[str], language: Language) -> tuple[str, str]:
    if len(words) != 2:
        raise InputError(f"expected two words, OLD and NEW, but got {len(words)}")
    for word in words:
        shown = shortened(word, LONGEST_ECHO)
        if len(word) > LONGEST_WORD:
            raise InputError(f"'{shown}' has more than {LONGEST_WORD} letters")
        if not language.spells(language.fold(word)):
            raise InputError(f"'{shown}' is not a word of {language.letters}")
    return language.fold(words[0]), language.fold(words[1])


def _answer(old: str, new: str, dictionary: Dictionary, allow_derived: bool, as_json: bool) -> None:
    verdict = dictionary.compare(old, new)
    refused = verdict.refuses(allow_derived)
    ruling = "refuse" if refused else "allow"
    close_call = refused and verdict.close_call
    open_to_vote = close_call or verdict.open_to_vote
    if as_json:
        say_json(
            {
                "old": old,
                "new": new,
                "verdict": ruling,
                "sure": verdict.sure,
                "why": verdict.why,
                "relation": verdict.relation,
                "open_to_vote": open_to_vote,
                "close_call": close_call,
            }
        )
    else:
        say(f"{ruling}: {verdict.why}{' (open to a vote)' if open_to_vote else ''}")


def _answer_bad_line(cause: str, as_json: bool) -> None:
    if as_json:
        blank = dict.fromkeys(("old", "new", "verdict"))
        say_json({**blank, "sure": False, "why": cause, "error": cause})
    else:
        say(f"error: {cause}")
