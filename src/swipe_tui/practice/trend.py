"""How a player's drills have gone over time."""

from collections.abc import Sequence
from math import ceil

from swipe_tui.practice.form import Form, Outcome, form_of
from swipe_tui.text import counted

_LEAST_WINDOW, _WINDOWS = 10, 10
_MOST_POINTS = 80
_FEWEST_TO_COMPARE = 5


def window(drills: int) -> int:
    """How many drills a point covers: enough that it shows form, and not luck."""
    return max(drills // _WINDOWS, _LEAST_WINDOW)


def trend(outcomes: Sequence[Outcome]) -> dict[int, Form]:
    """By the number of the drill with which each window ends, oldest first."""
    count, size = len(outcomes), window(len(outcomes))
    # The first points would rest on a drill or two, and swing from nothing to everything.
    ends = range(count, min(size, count // 4), -max(ceil(count / _MOST_POINTS), 1))
    return {end: form_of(outcomes[max(end - size, 0) : end]) for end in reversed(ends)}


def change(outcomes: Sequence[Outcome]) -> str:
    """In a sentence: the latest drills against the first."""
    size = min(window(len(outcomes)), len(outcomes) // 2)
    if size < _FEWEST_TO_COMPARE:
        solved = sum(outcome.unaided for outcome in outcomes)
        so_far = f"You have solved {solved} of {counted(len(outcomes), 'drill')} with no hint. "
        return (
            f"{so_far * bool(outcomes)}After {2 * _FEWEST_TO_COMPARE}, this says what has changed."
        )
    then, now = form_of(outcomes[:size]), form_of(outcomes[-size:])
    told = f"the share you solved {_moved(100 * then.accuracy, 100 * now.accuracy, '%')}"
    if then.seconds is not None and now.seconds is not None:
        told += f", and your time {_moved(then.seconds, now.seconds, ' s')}"
    return f"From your first {size:,} drills to your latest {size:,}, {told}."


def _moved(then: float, now: float, unit: str) -> str:
    then, now = round(then), round(now)
    if then == now:
        return f"stayed at {now}{unit}"
    return f"{'rose' if now > then else 'fell'} from {then}{unit} to {now}{unit}"
