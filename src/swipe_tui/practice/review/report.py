"""Everything that a review shows."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from swipe_tui.bots.plays import Play
from swipe_tui.practice.review.history import History
from swipe_tui.practice.review.lessons import Kind, Lesson
from swipe_tui.seats.player import people
from swipe_tui.swipe.table import Table, Word


class Threats(NamedTuple):
    """To one word, commonest first. Those with more letters need some that the pool lacks."""

    now: list[Play]
    one_more: list[Play]
    two_more: list[Play]


@dataclass(frozen=True)
class Review:
    """Until the game has been analysed it has only its history, which is enough to replay it."""

    history: History
    accuracy: dict[int, float] = field(default_factory=dict)
    lessons: dict[int, list[Lesson]] = field(default_factory=dict)
    """For each of the `pupils`."""
    counts: dict[int, Counter[Kind]] = field(default_factory=dict)
    """How many plays of each kind got away from them."""
    threats: dict[int, Threats] = field(default_factory=dict)
    """By word id, once the game is over."""
    caveats: tuple[str, ...] = ()

    @property
    def table(self) -> Table:
        return self.history.game.table

    @property
    def pupils(self) -> list[int]:
        """The people's seats, or in a game of bots alone, theirs."""
        players = self.table.setup.players
        return people(players) or list(range(len(players)))

    @property
    def sides(self) -> list[int]:
        """The leader first."""
        return sorted(self.table.setup.sides, key=self.table.score, reverse=True)

    @property
    def words(self) -> list[Word]:
        """The final words, rack by rack."""
        return [word for side in self.sides for word in self.table.rack(side)]
