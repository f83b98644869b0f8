"""How far a player has got with a study set, and which of its questions are due."""

from bisect import bisect
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from itertools import pairwise
from typing import NamedTuple

_DAY = 86_400
_WEEK = 7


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


def due_questions(questions: Iterable[str], marks: Mapping[str, Mark], now: float) -> list[str]:
    """The one that has waited longest comes first."""
    due = (question for question in questions if question in marks and marks[question].due <= now)
    return sorted(due, key=lambda question: marks[question].due)


def set_progress(
    questions: Collection[str], marks: Mapping[str, Mark], daily: int, now: float
) -> SetProgress:
    """`daily` is how many new questions may be begun in a day."""
    seen = [marks[question] for question in questions if question in marks]
    times = sorted(mark.due for mark in seen)
    due_by_day = [bisect(times, now + days * _DAY) for days in range(_WEEK + 1)]
    coming = [later - earlier for earlier, later in pairwise([*due_by_day, len(seen)])]
    begun_today = [mark.began for mark in seen].count(day_of(now))
    new = max(min(daily - begun_today, len(questions) - len(seen)), 0)
    known = sum(mark.score for mark in seen)
    return SetProgress(len(questions), len(seen), known, due_by_day[0], new, coming)
