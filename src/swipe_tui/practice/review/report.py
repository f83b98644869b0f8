"""Everything that a review shows, and the analysis that works it out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from swipe_tui.practice.review.history import History
from swipe_tui.practice.review.lessons import Lesson, Pupil
from swipe_tui.practice.review.search import Threats, find_chances, find_threats
from swipe_tui.seats.player import people
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import SWIPE
from swipe_tui.words.dictionary import Dictionary


class FinalWord(NamedTuple):
    """Its `threats` are hidden until the game is over."""

    word: Word
    points: int
    threats: Threats | None

    @property
    def danger(self) -> str:
        if self.threats is None:
            return ""
        if not self.threats.now:
            return "safe"
        return "at risk" if self.threats.now[0].word in self.threats.everyday else "rare risk"

    @property
    def untouchable(self) -> bool:
        return self.word.text == SWIPE


@dataclass(frozen=True)
class Review:
    """Until the game has been analysed it has only its history, which is enough to replay it."""

    history: History
    accuracy: dict[int, float] = field(default_factory=dict)
    lessons: dict[int, list[Lesson]] = field(default_factory=dict)
    """By seat, for each of the `pupils`."""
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
    def words(self) -> list[FinalWord]:
        """The final words, rack by rack."""
        return [
            FinalWord(word, self.table.points(word), self.threats.get(word.id))
            for side in self.sides
            for word in self.table.rack(side)
        ]


def analyse(blank: Review, dictionary: Dictionary, levels: Mapping[str, int]) -> Review:
    """Fill in a review that has only its history. `levels` is each player's drill level, by id."""
    history, table = blank.history, blank.table
    chances, left_out = find_chances(history, dictionary)
    pupils = [Pupil(history, chances, seat) for seat in range(len(table.setup.players))]
    taught = {
        seat: pupils[seat].syllabus(levels.get(table.setup.players[seat].id, 1), dictionary)
        for seat in blank.pupils
    }
    threats, cut = find_threats(table, dictionary) if table.over else ({}, "")
    accuracy = {pupil.seat: pupil.accuracy() for pupil in pupils}
    caveats = *blank.caveats, *filter(None, [left_out or cut])
    return Review(history, accuracy, taught, threats, caveats)
