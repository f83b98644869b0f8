"""What can be chosen for a seat and for a night, in the lobby, the pause menu and the standings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from swipe_tui.bots.levels import LEVELS
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import adaptive_level, new_bot
from swipe_tui.play.swipe.commands import SetPlan
from swipe_tui.seats.player import ADAPTIVE, Player
from swipe_tui.swipe.scorecard import PLACING_POINTS
from swipe_tui.ui.kit.menu import Item, choice, switch
from swipe_tui.ui.swipe.page import SwipePage

TIMER_CHOICES = {
    "auto_flip": (0, 3, 5, 8, 12, 20),
    "turn_clock": (0, 20, 30, 45, 60, 90, 120),
    "first_letter": (1, 2, 3, 4, 5, 8, 12, 20),
    "next_letter": (1, 2, 3, 4, 5, 8, 12, 20),
    "spoken_count": (1, 2, 3, 4, 5, 8),
    "sit_out": (0, 2, 3, 5, 8, 12),
    "last_chance": (0, 5, 10, 15, 20, 30),
}
_TEAMS = ("", "A", "B", "C", "D")
Change = Callable[[Player], object]


def seconds(value: float) -> str:
    return f"{value:g} s" if value else "off"


def seat_options(
    resources: Resources, players: Sequence[Player], seat: int, change: Change
) -> list[Item]:
    player = players[seat]
    team = choice(
        "Team",
        player.team,
        _TEAMS,
        lambda team: change(replace(player, team=team)),
        "Players on one team share a rack, each with a key.",
        lambda team: team or "none",
    )
    if player.bot:
        return [_level(resources, players, player, change), team]
    return [*handicap_options(player, change), team]


def handicap_options(player: Player, change: Change) -> list[Item]:
    handicap = player.handicap

    def set_to(name: str, value: Any) -> None:
        change(replace(player, handicap=replace(handicap, **{name: value})))

    return [
        switch(
            "Junior",
            handicap.junior,
            partial(set_to, "junior"),
            "No clocks, bars or sit-outs, a head start, and new words safe for 20 seconds.",
        ),
        choice(
            "Buzz delay",
            handicap.buzz_delay,
            (0, 0.1, 0.25, 0.5, 1, 2, 3),
            partial(set_to, "buzz_delay"),
            "This player's buzz counts only after this long.",
            seconds,
        ),
        choice(
            "Shortest word",
            handicap.min_length,
            (0, 4, 5, 6, 7, 8),
            partial(set_to, "min_length"),
            "This player must find longer words than the others.",
            lambda letters: f"{letters} letters" if letters else "as for all",
        ),
        choice(
            "More typing time",
            handicap.extra_time,
            (0, 1, 2, 4, 8),
            partial(set_to, "extra_time"),
            "Added for every letter.",
            seconds,
        ),
    ]


def _level(resources: Resources, players: Sequence[Player], bot: Player, change: Change) -> Item:
    def set_level(level: int) -> None:
        fresh = new_bot(level, [each for each in players if each != bot])
        change(replace(fresh, colour=bot.colour, team=bot.team))

    def name(level: int) -> str:
        if level == ADAPTIVE:
            return f"level {adaptive_level(resources, players):.1f}"
        return LEVELS[level].name

    return choice("Level", bot.bot, list(LEVELS), set_level, LEVELS[bot.bot].blurb, name)


def length_option(page: SwipePage) -> Item:
    series = page.view.night.plan.series

    def length(games: int | None) -> str:
        if not games:
            return "one game" if games is None else "open-ended"
        return f"{games} games" if series.placing else f"best of {games}"

    return choice(
        "Series",
        series.best_of if series.hosted else None,
        (None, 3, 5, 7, 9, 0),
        lambda games: change_plan(page, "series", best_of=games or 0, hosted=games is not None),
        "A series makes a SWIPE night of it, with standings and a champion.",
        length,
    )


def scoring_options(page: SwipePage) -> list[Item]:
    series, scale = page.view.night.plan.series, ", ".join(map(str, PLACING_POINTS))
    return [
        switch(
            "Placing points",
            series.placing,
            lambda on: change_plan(page, "series", placing=on),
            f"Every place scores: {scale}. Otherwise the most wins takes the night.",
        ),
        switch(
            "Catch-up",
            series.catch_up,
            lambda on: change_plan(page, "series", catch_up=on),
            "After a one-sided game, handicaps are suggested for the next.",
        ),
    ]


def change_plan(page: SwipePage, part: str, **changes: Any) -> None:
    """Change some fields of the plan's `rules`, `terms` or `series`."""
    plan = page.view.night.plan
    page.send(SetPlan(replace(plan, **{part: replace(getattr(plan, part), **changes)})))
