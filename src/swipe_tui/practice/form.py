"""What a player's recent drills say about them."""

from collections.abc import Sequence
from random import Random
from statistics import median
from typing import NamedTuple

from swipe_tui.practice.patterns import STEALS, Pattern

# Fewer drills of one pattern than this say nothing about it.
_ENOUGH = 3
_RECENT = 20
# A pattern that is always missed comes up this much more often than one that never is.
_FAVOUR = 5


class Outcome(NamedTuple):
    pattern: Pattern
    solved: bool
    hints: int
    seconds: float

    @property
    def unaided(self) -> bool:
        return self.solved and not self.hints


class Form(NamedTuple):
    """`accuracy` is the share solved with no hint, and `seconds` is the median time of those."""

    drills: int
    accuracy: float
    seconds: float | None


def form_of(outcomes: Sequence[Outcome]) -> Form:
    times = [outcome.seconds for outcome in outcomes if outcome.unaided]
    return Form(len(outcomes), len(times) / max(len(outcomes), 1), median(times) if times else None)


def by_pattern(outcomes: Sequence[Outcome]) -> dict[Pattern, Form]:
    """Each kind of steal, over its latest drills."""
    return {
        pattern: form_of([each for each in outcomes if each.pattern is pattern][-_RECENT:])
        for pattern in STEALS
    }


def weakest(outcomes: Sequence[Outcome]) -> Pattern | None:
    """None until some kind of steal has been tried a few times, and missed."""
    forms = by_pattern(outcomes)
    known = [each for each, form in forms.items() if form.drills >= _ENOUGH and form.accuracy < 1]
    return min(known, key=lambda pattern: forms[pattern].accuracy, default=None)


def favoured(outcomes: Sequence[Outcome], among: Sequence[Pattern], chance: Random) -> Pattern:
    """Drawn at random, the more often the more it has been missed."""
    forms = by_pattern(outcomes)

    def weight(form: Form) -> float:
        missed = (form.drills * (1 - form.accuracy) + 0.5) / (form.drills + 1)
        return 1 + (_FAVOUR - 1) * missed

    return chance.choices(among, [weight(forms[pattern]) for pattern in among])[0]
