"""How players stand over many games, and what they are honoured for."""

from collections.abc import Sequence
from typing import NamedTuple

from swipe_tui.seats.player import Player


class Standing(NamedTuple):
    player: Player
    games: int
    wins: int
    points: int
    swipes: int
    placing: int | None = None
    """Placing points, on a night that goes by them."""

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.placing or 0, self.wins, self.points


class Award(NamedTuple):
    title: str
    player: Player
    text: str


def ranks(rows: Sequence[Standing]) -> list[int]:
    """The rows are in order. Those who are level share the higher rank."""
    merits = [row.merit for row in rows]
    return [merits.index(merit) + 1 for merit in merits]


def champions(rows: Sequence[Standing]) -> list[Player]:
    return [row.player for row in rows if row.merit == rows[0].merit]
