"""How a night is run, as the lobby and the standings offer it."""

from typing import Any

from msgspec.structs import replace

from swipe_tui.play.swipe.commands import SetPlan
from swipe_tui.swipe.scorecard import PLACING_POINTS
from swipe_tui.ui.kit.menu import Item, choice, switch
from swipe_tui.ui.swipe.page import SwipePage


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
        lambda games: _change(page, best_of=games or 0, hosted=games is not None),
        "A series makes a SWIPE night of it, with standings and a champion.",
        length,
    )


def scoring_options(page: SwipePage) -> list[Item]:
    series, scale = page.view.night.plan.series, ", ".join(map(str, PLACING_POINTS))
    return [
        switch(
            "Placing points",
            series.placing,
            lambda on: _change(page, placing=on),
            f"Every place scores: {scale}. Otherwise the most wins takes the night.",
        ),
        switch(
            "Catch-up",
            series.catch_up,
            lambda on: _change(page, catch_up=on),
            "After a one-sided game, handicaps are suggested for the next.",
        ),
    ]


def _change(page: SwipePage, **changes: Any) -> None:
    plan = page.view.night.plan
    page.send(SetPlan(replace(plan, series=replace(plan.series, **changes))))
