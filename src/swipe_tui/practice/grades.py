"""How hard a drill is, and how a player's level follows their results."""

from math import inf
from typing import NamedTuple


class Grade(NamedTuple):
    """`easiest` and `hardest` bound the spotting difficulty of a drill's easiest common answer."""

    name: str
    lengths: range
    easiest: float
    hardest: float
    adds: int
    """The most tiles that the answer takes from the pool."""
    decoys: int
    """Tiles in the pool that the answer does not need."""
    crowd: int
    """Words on a full table."""


GRADES = {
    1: Grade("Warm-up", range(3, 6), 0.0, 2.2, adds=1, decoys=1, crowd=4),
    2: Grade("Easy", range(4, 7), 2.2, 2.7, adds=2, decoys=1, crowd=5),
    3: Grade("Tricky", range(5, 8), 2.7, 3.3, adds=2, decoys=2, crowd=7),
    4: Grade("Hard", range(6, 9), 3.3, 4.0, adds=3, decoys=2, crowd=8),
    5: Grade("Fiendish", range(7, 10), 4.0, inf, adds=3, decoys=3, crowd=10),
}
ANY_GRADE = Grade("", range(3, 13), 0.0, inf, adds=3, decoys=1, crowd=4)

# A drill adds to the run or takes from it, and the level moves when the run is `_MOVES_AT` either
# way. So a player settles where they solve two drills unaided for each that they fail.
_SOLVED, _FAILED, _MOVES_AT = 1, -2, 4


class Level(NamedTuple):
    """`run` is how the drills at this grade have gone. A `fixed` level ignores results."""

    number: int = 1
    run: int = 0
    fixed: bool = False

    @property
    def to_climb(self) -> int | None:
        """How many drills, solved unaided, lead to the next level, if any do."""
        return None if self.fixed or self.number == max(GRADES) else _MOVES_AT - self.run

    def after(self, solved: bool, hints: int) -> "Level":
        if self.fixed or (solved and hints):
            return self
        run = self.run + (_SOLVED if solved else _FAILED)
        if self.number == min(GRADES):
            # There is no lower level, so failures here would only delay the climb.
            run = max(run, 0)
        if abs(run) < _MOVES_AT:
            return self._replace(run=run)
        number = self.number + (1 if solved else -1)
        return Level(number if number in GRADES else self.number)
