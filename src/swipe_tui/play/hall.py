"""The door to a lobby or a buzzer test, where phones wait for a game."""

from collections.abc import Callable, Sequence
from math import inf

from msgspec import Struct

from swipe_tui.play.door import Command
from swipe_tui.seats.player import Player


class Hall:
    """`join` returns why a player cannot. `buzz` is given a seat and a stamp."""

    wake_at = inf

    def __init__(
        self,
        players: Sequence[Player],
        join: Callable[[Player], str] | None = None,
        buzz: Callable[[int, float], object] | None = None,
    ) -> None:
        self._players, self._join, self._buzz = players, join, buzz
        self.heard: Callable[[], float] = lambda: inf
        self._visited = False

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(self._players)

    def first_visit(self) -> bool:
        """True once for a lobby, which then seats everyone who has a phone out."""
        first, self._visited = not self._visited, True
        return first and self._join is not None

    def is_playing(self, seat: int) -> bool:
        return not self._players[seat].bot

    def handle(self, command: Command) -> str:
        seat, action, stamp, value, _ = command
        if action == "join" and isinstance(value, Player):
            return self._join(value) if self._join else "The buzzers are being tested"
        if action == "buzz" and self._buzz and seat is not None:
            self._buzz(seat, stamp)
        return ""

    def available(self, seat: int | None) -> dict[str, str]:
        return {"buzz": ""} if self._buzz else {}

    def view(self, seat: int | None) -> Struct:
        return Struct()
