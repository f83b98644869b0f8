"""`swipe solve`: every legal play in a position."""

import json
from typing import Any

import click

from swipe_tui.bots.solver import Play, solve
from swipe_tui.cli.lines import json_option, say, tell
from swipe_tui.cli.options import read_tiles, rule_options
from swipe_tui.cli.word_options import open_dictionary
from swipe_tui.errors import InputError
from swipe_tui.languages import Language
from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import LONGEST_SHOUT, HouseRules, Setup
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import without
from swipe_tui.text import counted

# Ten Scrabble sets have this many tiles.
MOST_TILES = 1_000

_SOLVER, _OPPONENT = 0, 1


@click.command("solve")
@click.option("--pool", required=True, metavar="LETTERS", help="The face-up tiles; ? is a blank.")
@click.option("--table", "taken", default="", metavar="WORD,WORD", help="An opponent's words.")
@rule_options
@json_option
def command(
    pool: str,
    taken: str,
    rules: dict[str, Any],
    wordlist: str | None,
    language: Language,
    as_json: bool,
) -> None:
    """List every legal play, best first.

    The best play gains most: its own points, plus those that the opponent loses.
    """
    pool = read_tiles(pool, "--pool", language)
    words = _read_words(taken, language)
    table = _position(pool, words, HouseRules(**rules))
    plays, left_out = solve(table, _SOLVER, open_dictionary(wordlist, language))
    if not as_json:
        say(_as_table(plays))
    elif plays:
        say("\n".join(map(_as_json, plays)))
    if left_out:
        tell(left_out)


def _read_words(text: str, language: Language) -> list[str]:
    words = [language.fold(word.strip()) for word in text.split(",") if word.strip()]
    for word in words:
        if not language.spells(word):
            raise InputError(f"--table takes words of {language.letters}, not {word[:40]!r}")
        if len(word) > LONGEST_SHOUT:
            raise InputError(f"--table: a word has at most {LONGEST_SHOUT} letters")
    return words


def _position(pool: str, texts: list[str], rules: HouseRules) -> Table:
    for option, tiles in (("--pool", len(pool)), ("--table", sum(map(len, texts)))):
        if tiles > MOST_TILES:
            raise InputError(f"{option} has {tiles:,} tiles, and the most is {MOST_TILES:,}")
    setup = Setup((Player("solver", "You"), Player("opponent", "Opponent")), "", rules)
    words = [Word(made, text, text, _OPPONENT, _OPPONENT) for made, text in enumerate(texts)]
    return Table(setup, _SOLVER, pool=pool, words=tuple(words), words_made=len(words))


def _as_json(play: Play) -> str:
    taken = [old.text for old in play.source]
    return json.dumps({"word": play.word, "from": taken, "points": play.points, "gain": play.gain})


def _as_table(plays: list[Play]) -> str:
    if not plays:
        return "No plays"
    width = max(len("Word"), *(len(play.word) for play in plays))
    lines = [f"{'Word':{width}}  Points  Gain  From"]
    lines += [
        f"{play.word:{width}}  {play.points:6}  {play.gain:4}  {_recipe(play)}" for play in plays
    ]
    return "\n".join([*lines, counted(len(plays), "play")])


def _recipe(play: Play) -> str:
    """`DEAR + M`, or `the pool`."""
    taken = [old.text for old in play.source]
    return " + ".join([*taken, *without(play.word, "".join(taken))]) if taken else "the pool"
