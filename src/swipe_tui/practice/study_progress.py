"""How far a player has got with a study set.

The figures are updated with each answer. Counting them afresh would put a pause between the quizzes
of a large set.
"""

from bisect import bisect, bisect_left, insort
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import islice, pairwise
from operator import itemgetter
from typing import NamedTuple

_DAY = 86_400
_WEEK = 7
_DUE = itemgetter(0)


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
    new: int
    """How many may still be begun today."""
    coming: list[int]
    """How many more fall due on each of the next seven days, and how many later."""


def day_of(now: float) -> str:
    return date.fromtimestamp(now).isoformat()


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
        """The questions that are due, starting with the one that has waited longest."""
        return (question for _, question in islice(self._queue, bisect(self._queue, now, key=_DUE)))

    def progress(self, daily: int, now: float) -> SetProgress:
        size, seen = len(self._members), len(self._queue)
        ends = [bisect(self._queue, now + days * _DAY, key=_DUE) for days in range(_WEEK + 1)]
        coming = [end - start for start, end in pairwise([*ends, seen])]
        new = max(min(daily - self._begun[day_of(now)], size - seen), 0)
        # Rounded, or the errors of many additions could leave a set just short of wholly known.
        return SetProgress(size, seen, round(self._known, 6), ends[0], new, coming)
