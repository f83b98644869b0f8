"""`swipe explore`: what a word can become."""

import json

import click

from swipe_tui.cli.lines import in_terminal, json_option, say, tell
from swipe_tui.cli.word_options import language_option, open_dictionary, wordlist_option
from swipe_tui.languages import Language
from swipe_tui.practice.explorer import Neighbourhood
from swipe_tui.practice.search import has_wildcards, read_query, read_word, search
from swipe_tui.swipe.setup import HouseRules
from swipe_tui.text import counted
from swipe_tui.words.dictionary import Dictionary


@click.command("explore")
@click.argument("word")
@click.option(
    "--adds", type=click.IntRange(0), default=2, metavar="N", help="List up to N more letters."
)
@click.option("--allow-derived", is_flag=True, help="FARM may become FARMER.")
@click.option("--rack", is_flag=True, help="Search for these tiles in any order.")
@wordlist_option
@language_option
@json_option
def command(
    word: str,
    adds: int,
    allow_derived: bool,
    rack: bool,
    wordlist: str | None,
    language: Language,
    as_json: bool,
) -> None:
    """Explore what WORD can become, and what it can be made from.

    With --json, or outside a terminal, it lists what up to two more letters make. With ? for
    any letter or * for any number, as in 'C?T*', it searches.
    """
    searching = rack or has_wildcards(word)
    word = (read_query if searching else read_word)(word, language)
    rules = HouseRules(allow_derived=allow_derived)
    if not as_json and in_terminal():
        from swipe_tui.cli.screen import show_explorer

        show_explorer(word, rack, rules, wordlist, language)
    elif searching:
        _search(word, rack, open_dictionary(wordlist, language), as_json)
    else:
        around = Neighbourhood(word, open_dictionary(wordlist, language), rules, polite=False)
        _list_steals(around, adds, as_json)


def _list_steals(around: Neighbourhood, adds: int, as_json: bool) -> None:
    found = [each for more in range(min(adds + 1, around.reach.stop)) for each in around.ring(more)]
    lines = []
    for letters, new in found:
        legal = around.legal(new)
        why = "" if legal else around.why(new)
        if as_json:
            lines.append(json.dumps({"word": new, "adds": letters, "legal": legal, "why": why}))
        else:
            line = f"{new}  {f'+{letters}' if letters else 'anagram'}"
            lines.append(line if legal else f"{line}  refused: {why}")
    if lines or not as_json:
        say("\n".join(lines) or "No words")


def _search(query: str, rack: bool, dictionary: Dictionary, as_json: bool) -> None:
    words = search(dictionary, query, rack, polite=False)
    if words:
        say("\n".join(json.dumps({"word": word}) if as_json else word for word in words))
    if not as_json:
        tell(f"{counted(len(words), 'word')} in the {dictionary.title}")
