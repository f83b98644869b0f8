"""How the adaptive opponent follows a person, from game to game and within one."""

from collections.abc import Sequence

from swipe_tui.bots.levels import within_levels
from swipe_tui.swipe.table import Table

FIRST_STRENGTH = 2.5

# Levels moved for each unit of margin: far at first, then little, so that luck does not swing it.
_FIRST_STEP = 1.6
_LEAST_STEP = 0.5
_MOST_LEAN = 0.5
# Added to the points on the table, so that the first word of a game is not read as a rout.
_STEADYING_POINTS = 40


def margin(score: int, other: int) -> float:
    """From -1, for a game lost to nil, to 1."""
    return (score - other) / (score + other) if score + other else 0.0


def strength_after(margins: Sequence[float]) -> float:
    """The strength for a person's next game, from their `margin` over it in each, oldest first."""
    strength = FIRST_STRENGTH
    for played, result in enumerate(margins):
        step = max(_FIRST_STEP / (1 + played / 2), _LEAST_STEP)
        strength = within_levels(strength + step * result)
    return strength


def lean(table: Table, seat: int) -> float:
    """Strength to add while the seat trails its best rival, or to shed while it leads."""
    setup = table.setup
    own = table.score(seat)
    rivals = [table.score(side) for side in setup.sides if not setup.together(side, seat)]
    rival = max(rivals, default=own)
    behind = (rival - own) / (rival + own + _STEADYING_POINTS)
    return min(max(2 * behind, -_MOST_LEAN), _MOST_LEAN)
