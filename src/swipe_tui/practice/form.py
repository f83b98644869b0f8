"""What a player's drills say about them: their form now, and how it has changed."""

from collections.abc import Sequence
from math import ceil
from random import Random
from statistics import median
from typing import NamedTuple

from swipe_tui.practice.patterns import STEALS, Pattern
from swipe_tui.text import counted

# Fewer drills of one pattern than this say nothing about it.
_ENOUGH = 3
_RECENT = 20
# A pattern that is always missed comes up this much more often than one that never is.
_FAVOUR = 5
_LEAST_WINDOW, _WINDOWS = 10, 10
_MOST_POINTS = 80
_FEWEST_TO_COMPARE = 5


class Outcome(NamedTuple):
    pattern: Pattern
    solved: bool
    hints: int
    seconds: float
    level: int = 0
    """0 for a sprint or a second chance, and for drills from before levels were kept."""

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
    """A random kind of steal. Those that the player misses more are likelier."""
    forms = by_pattern(outcomes)

    def weight(form: Form) -> float:
        missed = (form.drills * (1 - form.accuracy) + 0.5) / (form.drills + 1)
        return 1 + (_FAVOUR - 1) * missed

    return chance.choices(among, [weight(forms[pattern]) for pattern in among])[0]


def drills_per_point(drills: int) -> int:
    """How many drills a point covers: enough that it shows form, and not luck."""
    return max(drills // _WINDOWS, _LEAST_WINDOW)


def by_level(outcomes: Sequence[Outcome]) -> dict[int, list[int]]:
    """The places of each level's drills, since only those of one level can be compared."""
    places: dict[int, list[int]] = {}
    for place, outcome in enumerate(outcomes):
        places.setdefault(outcome.level, []).append(place)
    return places


def trend(outcomes: Sequence[Outcome]) -> dict[int, Form]:
    """By the number of the drill with which each window ends, oldest first."""
    count = len(outcomes)
    size = drills_per_point(len(outcomes))
    # The first points would rest on a drill or two, and swing from nothing to everything.
    ends = range(count, min(size, count // 4), -max(ceil(count / _MOST_POINTS), 1))
    return {end: form_of(outcomes[max(end - size, 0) : end]) for end in reversed(ends)}


def change(outcomes: Sequence[Outcome]) -> str:
    """In a sentence: the latest drills against the first, at the latest level that has enough."""
    levels = by_level(outcomes)
    enough = [level for level, places in levels.items() if len(places) >= 2 * _FEWEST_TO_COMPARE]
    level = max(enough, key=lambda each: (each > 0, levels[each][-1]), default=None)
    alike = [] if level is None else [outcomes[place] for place in levels[level]]
    size = min(drills_per_point(len(alike)), len(alike) // 2)
    if size < _FEWEST_TO_COMPARE:
        solved = sum(outcome.unaided for outcome in outcomes)
        so_far = f"You have solved {solved} of {counted(len(outcomes), 'drill')} with no hint."
        promise = f"After {2 * _FEWEST_TO_COMPARE} at one level, this says what has changed."
        return f"{so_far} {promise}" if outcomes else promise
    then, now = form_of(alike[:size]), form_of(alike[-size:])
    told = f"the share you solved {_moved(100 * then.accuracy, 100 * now.accuracy, '%')}"
    if then.seconds is not None and now.seconds is not None:
        told += f", and your time {_moved(then.seconds, now.seconds, ' s')}"
    where = f" at level {level}" if level else ""
    return f"From your first {size:,} drills{where} to your latest {size:,}, {told}."


def _moved(then: float, now: float, unit: str) -> str:
    then, now = round(then), round(now)
    if then == now:
        return f"stayed at {now}{unit}"
    return f"{'rose' if now > then else 'fell'} from {then}{unit} to {now}{unit}"
