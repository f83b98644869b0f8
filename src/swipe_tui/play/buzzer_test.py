"""Trying the buzzers before a game. The game's own buzzer judges it, handicaps and all."""

from collections.abc import Sequence
from math import inf

from swipe_tui.play.view import TriedBuzz
from swipe_tui.seats.player import Player, people
from swipe_tui.swipe.buzzer import Buzzer, Timing

# A buzz this long after the first begins a new round.
_ROUND = 1.5


class BuzzerTest:
    def __init__(self, players: Sequence[Player], timing: Timing) -> None:
        self._buzzer = Buzzer(players, timing)
        self._presses: dict[int, float] = {}

    def has_buzzed(self, seat: int, at: float) -> bool:
        return seat in self._presses and at - self._first <= _ROUND

    def buzz(self, seat: int, at: float) -> None:
        if at - self._first > _ROUND:
            self._presses.clear()
            self._buzzer.reopen()
        self._presses[seat] = at
        self._buzzer.buzz(seat, at)

    def view(self) -> tuple[TriedBuzz, ...]:
        """The quickest first."""
        buzzer, presses = self._buzzer, self._presses
        floor = [entry.seat for entry in buzzer.floor]
        return tuple(
            TriedBuzz(
                seat,
                presses[seat] - self._first if seat in presses else None,
                buzzer.delay(seat),
                seat in floor,
            )
            for seat in sorted(people(buzzer.players), key=lambda seat: presses.get(seat, inf))
        )

    @property
    def _first(self) -> float:
        return min(self._presses.values(), default=inf)
