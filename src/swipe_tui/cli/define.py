"""`swipe define`: is a word playable, and what does it mean?"""

import textwrap

import click

from swipe_tui.cli.lines import json_option, read_lines, say, say_json
from swipe_tui.cli.word_options import language_option, open_dictionary, wordlist_option
from swipe_tui.languages import Language
from swipe_tui.words.dictionary import Dictionary

WIDTH = 79


@click.command("define")
@click.argument("word")
@click.option("--offensive", is_flag=True, help="Show sexual, drug and insulting senses too.")
@wordlist_option
@language_option
@json_option
def command(
    word: str, offensive: bool, wordlist: str | None, language: Language, as_json: bool
) -> None:
    """Is WORD playable, and what does it mean?

    With - for the word, reads one word a line from standard input.
    """
    if not word.strip():
        raise click.UsageError("WORD is empty")
    dictionary = open_dictionary(wordlist, language)
    for typed in read_lines() if word == "-" else [word.strip()]:
        if as_json:
            _answer_json(language.fold(typed), dictionary)
        else:
            _answer(language.fold(typed), dictionary, offensive)


def _answer_json(word: str, dictionary: Dictionary) -> None:
    say_json(
        {
            "word": word,
            "playable": dictionary.knows(word),
            "offensive": dictionary.offends(word),
            "senses": [sense._asdict() for sense in dictionary.senses(word, offensive=True)],
        }
    )


def _answer(word: str, dictionary: Dictionary, offensive: bool) -> None:
    groups = dictionary.grouped(word, offensive=offensive)
    lines = [f"{word} is {_ruling(word, dictionary)}."]
    if not groups and dictionary.senses(word, offensive=True):
        lines.append("  Its meanings are not for a family. Add --offensive to see them.")
    elif not groups and dictionary.knows(word):
        lines.append("  The dictionary has no definition of it.")
    for title, members in groups:
        lines.append(f"  {title}")
        for sense in members:
            lines += textwrap.wrap(
                sense.gloss, WIDTH, initial_indent="    - ", subsequent_indent="      "
            )
    say("\n".join(lines))


def _ruling(word: str, dictionary: Dictionary) -> str:
    if not dictionary.knows(word):
        return "not playable"
    if dictionary.is_slur(word):
        return "a slur, and playable only if a house rule allows slurs"
    if dictionary.is_obscene(word):
        return "playable, except in a family game"
    return "playable"
