"""The computer's part at the table: bots and hints. It thinks in slices, so that no key waits."""

from functools import lru_cache
from math import inf
from random import getrandbits

from swipe_tui.bots.finder import Finder
from swipe_tui.bots.opponents import BETWEEN_SLICES, Bots
from swipe_tui.bots.solver import Search
from swipe_tui.practice.hints import hint_steps
from swipe_tui.swipe.setup import Setup
from swipe_tui.swipe.table import Table
from swipe_tui.words.dictionary import Dictionary


@lru_cache(maxsize=1)
def _prepare(dictionary: Dictionary) -> None:
    """Load what bots and hints need, which would hold up the keys in the middle of play."""
    dictionary.vocabulary.prepare()
    Finder(dictionary)


class Computer:
    def __init__(self, setup: Setup, dictionary: Dictionary) -> None:
        _prepare(dictionary)
        self._dictionary = dictionary
        self.bots = Bots(setup, dictionary, getrandbits(32), setup.terms.strength)
        self.forget_hints()

    def forget_hints(self) -> None:
        """The position has changed."""
        self._search: Search | None = None
        self._steps: list[str] = []
        self._given = 0
        self.hint_due = inf

    def ask_for_hint(self, table: Table, seat: int, now: float) -> None:
        self._search = self._search or Search(table, seat, self._dictionary, now, polite=True)
        self.hint_due = now

    def hint(self, now: float) -> tuple[str, bool] | None:
        """The next step once it is ready, and whether it is new. Call it again when due."""
        if self._search and not self._steps:
            if (solution := self._search.step()) is None:
                self.hint_due = now + BETWEEN_SLICES
                return None
            self._steps = hint_steps(solution.plays, self._dictionary)
        self.hint_due = inf
        self._given += 1
        return self._steps[min(self._given, len(self._steps)) - 1], self._given <= len(self._steps)
