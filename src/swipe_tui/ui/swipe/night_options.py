"""How a night is run, as the lobby and the standings offer it."""

from functools import partial

from swipe_tui.play.swipe.night import Night
from swipe_tui.swipe.scorecard import PLACING_POINTS
from swipe_tui.ui.kit.menu import Item, choice, switch


def series_option(night: Night) -> Item:
    def length(games: int) -> str:
        return (
            "open-ended" if not games else f"{games} games" if night.placing else f"best of {games}"
        )

    change = partial(_change, night, "best_of")
    return choice(
        "Series", night.best_of, (3, 5, 7, 9, 0), change, "How long the night is.", length
    )


def night_options(night: Night) -> list[Item]:
    scale = ", ".join(map(str, PLACING_POINTS))
    return [
        switch(
            "Placing points",
            night.placing,
            partial(_change, night, "placing"),
            f"Every place scores: {scale}. Otherwise the most wins takes the night.",
        ),
        switch(
            "Catch-up",
            night.catch_up,
            partial(_change, night, "catch_up"),
            "After a one-sided game, handicaps are suggested for the next.",
        ),
    ]


def _change(night: Night, name: str, value: object) -> None:
    setattr(night, name, value)
    if night.played:
        night.save()
