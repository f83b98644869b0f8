"""One go at one drill."""

from swipe_tui.bots.plays import Play, Pricing
from swipe_tui.bots.solver import solve
from swipe_tui.practice.drills import RIVAL, YOU, Drill, Kind
from swipe_tui.practice.hints import hint_steps
from swipe_tui.swipe.effects import apply_ruling
from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.shouts import rule_on
from swipe_tui.words.commonness import commonest_first
from swipe_tui.words.dictionary import Dictionary

# Of `hint_steps`: there is a play; which word; which tiles; the first letter.
_WHICH_WORD, _WHICH_TILES, _FIRST_LETTER = 1, 2, 3


class Attempt:
    """A wrong word costs nothing and bars nothing."""

    def __init__(self, drill: Drill, dictionary: Dictionary) -> None:
        self.drill, self.dictionary = drill, dictionary
        self.found: Play | None = None
        self.threat: Play | None = None
        """After a defence, the commonest play that could still take the new one."""
        self.hints = 0
        self._first_step = _first_step(drill)
        steps, word = hint_steps(drill.target), drill.target.word
        further = [steps[-1] + word[1:known] for known in range(2, len(word) // 2 + 2)]
        self._steps = [*steps[self._first_step :], *further]

    def answer(self, word: str) -> str | None:
        """Why the rules refuse these capitals, or None once they are `found`."""
        table = self.drill.table
        ruling = rule_on(table, Shout(YOU, word), self.dictionary, 0.0)
        if ruling.reason:
            return ruling.why.removesuffix(" (open to a vote)")
        self.found = Pricing(table, YOU, tuple(map(table.word, ruling.taken))).play(word)
        if self.drill.puzzle.kind is Kind.DEFEND:
            plays = solve(
                apply_ruling(table, ruling, 0.0), RIVAL, self.dictionary, polite=True
            ).plays
            self.threat = min(plays, key=lambda play: commonest_first(play.word), default=None)
        return None

    @property
    def shown(self) -> Play:
        """The answer to show: the player's own, or else the easiest."""
        return self.found or self.drill.target

    @property
    def hints_left(self) -> int:
        return len(self._steps) - self.hints

    def take_hint(self) -> None:
        self.hints += bool(self.hints_left)

    @property
    def hint(self) -> str:
        return self._steps[self.hints - 1] if self.hints else ""

    @property
    def knows_the_tiles(self) -> bool:
        """Whether a hint has said which tiles of the pool the target needs."""
        return self.hints > 0 and self._first_step + self.hints > _WHICH_TILES


def _first_step(drill: Drill) -> int:
    """Steps that the drill itself gives away are passed over."""
    table = drill.table
    if len(table.words) > 1:
        return _WHICH_WORD
    tiles = len(table.pool) + sum(len(word.text) for word in table.words)
    return _WHICH_TILES if tiles > len(drill.target.word) else _FIRST_LETTER
