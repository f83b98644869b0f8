"""Hints during a game, found in slices so that no key waits for one."""

from functools import lru_cache
from math import inf

from swipe_tui.bots.finder import Finder
from swipe_tui.bots.opponents import BETWEEN_SLICES
from swipe_tui.bots.solver import Search
from swipe_tui.loading import for_good
from swipe_tui.practice.hints import hint_steps, worth_hinting
from swipe_tui.swipe.table import Table
from swipe_tui.words import commonness
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.offensive import offensive_words


@lru_cache(maxsize=1)
def prepare(dictionary: Dictionary) -> None:
    """Load what bots and hints need, which would hold up the keys in the middle of play."""
    with for_good():
        commonness.load()
        offensive_words()
        Finder(dictionary)


class Hinter:
    """The hints for one position."""

    def __init__(self, table: Table, seat: int, dictionary: Dictionary, now: float) -> None:
        self._search = Search(table, seat, dictionary, now, polite=True)
        self._steps: list[str] = []
        self._given = 0
        self.due = now

    @property
    def exhausted(self) -> bool:
        return 0 < len(self._steps) <= self._given

    def ask(self, now: float) -> None:
        self.due = now

    def think(self, now: float) -> str | None:
        """The next step, once it is ready. Call it again when `due`."""
        if not self._steps:
            if (solution := self._search.step()) is None:
                self.due = now + BETWEEN_SLICES
                return None
            self._steps = hint_steps(worth_hinting(solution.plays))
        self.due = inf
        self._given += 1
        return self._steps[min(self._given, len(self._steps)) - 1]
