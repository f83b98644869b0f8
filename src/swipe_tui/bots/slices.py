"""Long work in short slices, for the thread that also reads the keys.

Work is a generator that yields roughly how many microseconds its last step took. Those are
fixed estimates, not readings of a clock, so that a seeded game repeats on any machine.
"""

from collections.abc import Iterator

from swipe_tui.swipe.tiles import BLANK

Work = Iterator[int]

SLICE = 700
# The cost of one search of the letter index. Each blank adds that of several more.
SEARCH = 30
# The cost of asking the meaning judge about a word that it has not met before.
JUDGING = 120


def search_cost(pool: str) -> int:
    return SEARCH * (1 + 4 * pool.count(BLANK))


def run_slice(work: Work) -> bool:
    """Do about a millisecond of the work at most, and say whether it is all done."""
    spent = 0
    for cost in work:
        spent += cost
        if spent >= SLICE:
            return False
    return True
