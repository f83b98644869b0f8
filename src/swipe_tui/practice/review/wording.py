"""What a review says, on the screen and as text alike."""

from collections import Counter
from collections.abc import Sequence

from swipe_tui.bots.plays import Play
from swipe_tui.practice.review.analysis import Review
from swipe_tui.practice.review.misses import Missed, needs
from swipe_tui.swipe.commentary import result
from swipe_tui.swipe.table import Table, Word
from swipe_tui.text import counted, listed

NONE_MISSED = "No play lay there for long and went unseen."
HIDDEN = "What can be made now stays hidden until the game is over."
THREATS = "Now", "+1 letter", "+2 letters"
"""A label for each field of `Threats`."""


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 100 else f"{seconds / 60:.0f} min"


def headline(table: Table) -> str:
    setup = table.setup
    if not table.over:
        return f"Unfinished, with {table.flipped} of {counted(len(setup.bag), 'tile')} turned"
    if len(setup.sides) > 1:
        return result(table)
    par = f", against a par of {setup.terms.par}" if setup.terms.par else ""
    return f"{setup.side_name(0)} scored {table.score(0)}{par}"


def ingredients(play: Play) -> str:
    """`DEAR + M`, or `the pool`."""
    parts = [old.text for old in play.source] + [" ".join(sorted(needs(play)))]
    return " + ".join(filter(None, parts)) if play.source else "the pool"


def chance(missed: Missed) -> list[str]:
    """How long it lay there, who could have had it, and what it was worth."""
    setup = missed.table.setup
    anyone = len(missed.seats) == len(missed.table.present)
    who = "" if anyone else f", for {listed([setup.name(seat) for seat in missed.seats], 'or')}"
    also = [f"Also {', '.join(missed.variants)}"] * bool(missed.variants)
    return [f"Lay there {duration(missed.lay)}{who}", _worth(missed), *also]


def at_risk(review: Review) -> str:
    if not review.game.table.over:
        return HIDDEN
    if not review.threats:
        return "No words were left on the table."
    exposed = sum(bool(threats.now) for threats in review.threats.values())
    verb = "taken" if len(review.sides) > 1 else "changed"
    return f"Final words that could still be {verb}: {exposed} of {len(review.threats)}."


def additions(merged: Sequence[str], letters: str) -> str:
    """`+(ONE)+D`: a whole word is in brackets, to tell it from loose tiles."""
    return "".join(f"+({word})" for word in merged) + (f"+{letters}" if letters else "")


def way_to_take(word: Word, play: Play) -> str:
    """`+M `, to go before the play's word. It is empty for an anagram."""
    others = [old.text for old in play.source]
    others.remove(word.text)
    return f"{additions(others, ''.join(sorted(needs(play))))} ".lstrip()


def _worth(missed: Missed) -> str:
    table, play, seat = missed.table, missed.play, missed.seats[0]
    setup = table.setup
    if not play.source:
        return f"Worth {counted(play.points, 'point')}"
    losses: Counter[int] = Counter()
    for old in play.source:
        losses[seat if setup.together(old.holder, seat) else old.holder] += table.points(old)
    costs = (
        f"gives up {points}" if loser == seat else f"takes {points} from {setup.name(loser)}"
        for loser, points in losses.items()
    )
    whom = f" to {setup.name(seat)}" * (len(setup.sides) > 1)
    return f"Worth {play.gain}{whom}: scores {play.points}, {', '.join(costs)}"
