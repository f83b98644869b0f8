"""How far a player has got with a study set.

The figures are updated with each answer. Counting them afresh would put a pause between the quizzes
of a large set.
"""

from bisect import bisect, bisect_left, insort
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, pairwise
from math import inf
from operator import itemgetter
from typing import NamedTuple

from swipe_tui.practice.days import SOON, day_of, midnight

_WEEK = 7
_LATEST = 1e300
_DUE = itemgetter(0)
SUSPENDED = inf
"""When a question is due that has been set aside."""


class Mark(NamedTuple):
    """`score` is the share found at the latest try, and `began` the local date of the first."""

    due: float
    score: float
    began: str


class SetProgress(NamedTuple):
    """`known` adds up the latest scores, so a question that was half answered is half known."""

    size: int
    seen: int
    known: float
    due: int
    soon: int
    """How many were forgotten just now, and come back in a few minutes."""
    new: int
    """How many may still be begun today."""
    coming: list[int]
    """How many more fall due on each of the next seven days, and how many later."""


class Tracker:
    """A set's questions that have been met, in the order in which they fall due."""

    def __init__(self, questions: list[str], marks: Mapping[str, Mark]) -> None:
        self.questions, self._members = questions, frozenset(questions)
        seen = [(mark, question) for question, mark in marks.items() if question in self._members]
        self._queue = sorted([(mark.due, question) for mark, question in seen])
        self._known = sum([mark.score for mark, _ in seen])
        self._begun = Counter([mark.began for mark, _ in seen])

    def note(self, question: str, old: Mark | None, new: Mark) -> None:
        if question not in self._members:
            return
        if old:
            del self._queue[bisect_left(self._queue, (old.due, question))]
        insort(self._queue, (new.due, question))
        self._known += new.score - (old.score if old else 0)
        if not old:
            self._begun[new.began] += 1

    def due(self, now: float) -> Iterator[str]:
        """The questions that are due today, the longest waiting first, bar those coming `soon`."""
        due, soon, today = self._ends(now, now + SOON, max(midnight(now, 1) - 1, now + SOON))
        places = chain(range(due), range(soon, today))
        return (self._queue[place][1] for place in places)

    def ahead(self, now: float) -> Iterator[str]:
        """Those that are not due yet, the soonest first."""
        return (self._queue[place][1] for place in range(*self._ends(now, _LATEST)))

    def _ends(self, *times: float) -> list[int]:
        return [bisect(self._queue, each, key=_DUE) for each in times]

    def progress(self, daily: int, now: float) -> SetProgress:
        size, seen = len(self._members), len(self._queue)
        nights = (max(midnight(now, days + 1) - 1, now + SOON) for days in range(_WEEK + 1))
        due, soon, *ends = self._ends(now, now + SOON, *nights, _LATEST)
        coming = [end - start for start, end in pairwise(ends)]
        new = max(min(daily - self._begun[day_of(now)], size - seen), 0)
        # Rounded, or the errors of many additions could leave a set just short of wholly known.
        return SetProgress(
            size, seen, round(self._known, 6), due + ends[0] - soon, soon - due, new, coming
        )
