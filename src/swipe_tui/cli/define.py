"""`swipe define`: is a word playable, and what does it mean?"""

import textwrap

import click

from swipe_tui.cli.lines import json_option, read_lines, say, say_json
from swipe_tui.cli.options import open_dictionary, wordlist_option
from swipe_tui.text import fold
from swipe_tui.words.dictionary import Dictionary

WIDTH = 79


@click.command("define")
@click.argument("word")
@wordlist_option
@json_option
def command(word: str, wordlist: str | None, as_json: bool) -> None:
    """Is WORD playable, and what does it mean?

    With - for the word, reads one word a line from standard input.
    """
    if not word.strip():
        raise click.UsageError("WORD is empty")
    dictionary = open_dictionary(wordlist)
    answer = _answer_json if as_json else _answer
    for typed in read_lines() if word == "-" else [word.strip()]:
        answer(fold(typed), dictionary)


def _answer_json(word: str, dictionary: Dictionary) -> None:
    say_json(
        {
            "word": word,
            "playable": dictionary.knows(word),
            "offensive": dictionary.offends(word),
            "senses": [sense._asdict() for sense in dictionary.senses(word)],
        }
    )


def _answer(word: str, dictionary: Dictionary) -> None:
    playable, groups = dictionary.knows(word), dictionary.grouped(word)
    ruling = "playable" if playable else "not playable"
    if playable and dictionary.is_obscene(word):
        ruling += ", except in a family game"
    lines = [f"{word} is {ruling}."]
    if playable and not groups:
        lines.append("  The dictionary has no definition of it.")
    for title, members in groups:
        lines.append(f"  {title}")
        for sense in members:
            lines += textwrap.wrap(
                sense.gloss, WIDTH, initial_indent="    - ", subsequent_indent="      "
            )
    say("\n".join(lines))
