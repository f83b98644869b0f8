"""`swipe referee`: SWIPE as lines of text."""

import random
import sys
from typing import Any

import click

from swipe_tui.cli.lines import json_option, read_lines, say, say_json, tell
from swipe_tui.cli.options import game_options
from swipe_tui.cli.word_options import open_dictionary
from swipe_tui.errors import InputError
from swipe_tui.languages import Language
from swipe_tui.play.swipe.referee import HELP, Referee, Reply
from swipe_tui.seats.player import Player, name_key
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.setup import HouseRules, deal
from swipe_tui.swipe.table import Table


@click.command("referee")
@game_options
@json_option
def command(
    names: list[str],
    seed: int | None,
    order: str,
    rules: dict[str, Any],
    wordlist: str | None,
    language: Language,
    as_json: bool,
) -> None:
    """Play SWIPE as lines of text, for screen readers and scripts."""
    if not names:
        raise InputError("say who is playing, as in --players Ann,Bob")
    players = [Player(name, name) for name in names]
    seed = random.getrandbits(64) if seed is None else seed
    game = Game(deal(players, HouseRules(**rules), seed, order))
    referee = Referee(game, open_dictionary(wordlist, language))
    if sys.stdin and sys.stdin.isatty() and not as_json:
        tell(HELP)
    # A player may be called "#1", and their lines must not be taken for comments.
    speakers = tuple(name_key(name) + after for name in names for after in ": ")
    for line in read_lines(lambda line: name_key(line).startswith(speakers)):
        answer = referee.hear(line)
        if as_json:
            say_json(_as_json(answer, game.table))
        else:
            say(_as_text(answer, game.table))


def _as_json(answer: Reply, table: Table) -> dict[str, object]:
    seats = {player.name: seat for seat, player in enumerate(table.setup.players)}
    return {
        "ok": answer.reason is None,
        "reason": answer.reason,
        "message": answer.message,
        "pool": table.pool,
        "face_down": table.face_down,
        "turn": table.setup.name(table.turn),
        "words": {name: [word.text for word in table.rack(seat)] for name, seat in seats.items()},
        "scores": {name: table.score(seat) for name, seat in seats.items()},
        "void": sorted(table.void),
        "barred": {name: table.barred(seat) for name, seat in seats.items()},
        "over": table.over,
        "winners": [table.setup.name(seat) for seat in table.winners],
    }


def _as_text(answer: Reply, table: Table) -> str:
    """One line, the news first, so that a screen reader can be cut short."""
    if answer.reason:
        return f"{answer.message} ({answer.reason})."
    name = table.setup.name
    parts = [answer.message, f"Pool: {' '.join(table.pool) or 'empty'}"]
    for seat in table.setup.sides:
        words = ", ".join(word.text for word in table.rack(seat))
        parts.append(f"{name(seat)} {table.score(seat)}{f': {words}' if words else ''}")
    if table.void:
        parts.append(f"Now void: {', '.join(sorted(table.void))}")
    if table.face_down:
        parts.append(f"{table.face_down} face down, {name(table.turn)} to flip")
    return ". ".join(parts) + "."
