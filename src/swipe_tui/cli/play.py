"""`swipe play` and `swipe resume`."""

from dataclasses import replace
from typing import Any

import click

from swipe_tui.cli.options import game_options, phones_options
from swipe_tui.cli.screen import show
from swipe_tui.errors import InputError
from swipe_tui.languages import Language
from swipe_tui.phones.addresses import Address
from swipe_tui.play.games import resume
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe.commands import Plan
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.seats.player import ADAPTIVE
from swipe_tui.swipe.scorecard import Series
from swipe_tui.swipe.setup import HouseRules, Terms
from swipe_tui.ui.home.home import sit_down
from swipe_tui.ui.kit.window import Window

_LEVELS = {str(level): level for level in range(1, ADAPTIVE)} | {"adaptive": ADAPTIVE}


def _read_levels(_context: click.Context, _option: click.Parameter, text: str) -> list[int]:
    levels = text.lower().replace(",", " ").split()
    if wrong := [level for level in levels if level not in _LEVELS]:
        raise InputError(f"--bots takes levels from 1 to 5, or adaptive, not {wrong[0][:40]!r}")
    return [_LEVELS[level] for level in levels]


@click.command("play")
@game_options
@click.option(
    "--bots", metavar="LEVEL,LEVEL", default="", callback=_read_levels, help="1 to 5, or adaptive."
)
@click.option("--spoken", is_flag=True, help="Say the word; whoever is nearest types it.")
@click.option("--auto-flip", type=click.IntRange(0, 600), default=0, help="Seconds between flips.")
@click.option("--turn-clock", type=click.IntRange(0, 3600), default=0, help="Seconds a turn.")
@click.option("--best-of", type=click.IntRange(1, 99), help="Play a series of this many games.")
@click.option("--no-buzzer", is_flag=True, help="Everyone types at once, each on a phone.")
@phones_options
def command(
    names: list[str],
    seed: int | None,
    order: str,
    rules: dict[str, Any],
    wordlist: str | None,
    language: Language,
    bots: list[int],
    spoken: bool,
    auto_flip: int,
    turn_clock: int,
    best_of: int | None,
    no_buzzer: bool,
    phones: Address | bool,
) -> None:
    """Play SWIPE: straight to the table, or to the lobby if no players are named."""
    house_rules = replace(HouseRules(**rules), turns=rules["turns"] or bool(turn_clock))

    def open_game(window: Window) -> None:
        resources = window.resources
        terms = Terms(spoken, auto_flip, turn_clock, wordlist or resources.settings.wordlist)
        terms = replace(terms, open_floor=no_buzzer)
        plan = Plan(house_rules, terms, Series(best_of or 0, hosted=bool(best_of)), seed, order)
        evening = SwipeEvening(resources, plan, seat_by_name(resources, names, bots))
        if names:
            evening.deal()
        sit_down(window, evening)

    show(open_game, wordlist, phones or no_buzzer, language)


@click.command("resume")
@click.argument("number", type=click.IntRange(1, 10**12), required=False)
@phones_options
def resume_command(number: int | None, phones: Address | bool) -> None:
    """Go back to the latest unfinished game or night, or to a game that 'swipe games' lists."""
    show(lambda window: sit_down(window, resume(window.resources, number)), phones=phones)
