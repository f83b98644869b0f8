"""A run of drills: ten at leisure, or as many as will go into a sprint."""

from datetime import date
from math import inf

from swipe_tui.bots.plays import Play
from swipe_tui.errors import InputError
from swipe_tui.play.clock import Clock
from swipe_tui.play.practice.coach import Coach
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.drills import Drill, DrillKind, rivals_reply
from swipe_tui.practice.grades import GRADES
from swipe_tui.storage.journal import new_id
from swipe_tui.storage.progress import Score
from swipe_tui.text import span

ROUND = 10
DEFENCE_TIME = 30.0
SPRINT_TIME = 90.0
SKIP_COST, HINT_COST = 5.0, 3.0
_SOLVED_A_GRADE = 3
_MIXED = (DrillKind.STEAL, DrillKind.ANAGRAM, DrillKind.TABLE, DrillKind.STEAL, DrillKind.DEFEND)
_DUE_EVERY = 3


class Round:
    """Times are seconds on `clock`, which runs only while a drill is on show.

    The `kinds` of drill come in turn. If there are several, second chances that are due are mixed
    in. If there are none, the round is only second chances.

    Raises InputError if there is not even a first drill.
    """

    def __init__(self, coach: Coach, kinds: tuple[DrillKind, ...] = _MIXED) -> None:
        self.coach, self.kinds = coach, kinds
        self.clock = Clock()
        self.done: list[Attempt[Drill]] = []
        self.times: list[float] = []
        self.length = ROUND if kinds else min(coach.count_due(), ROUND)
        self.over = False
        self.ran_dry = False
        """Whether it ended early, because a small word list had no other drill."""
        self.returning = False
        """Whether the drill in hand is one that has come back."""
        self.reply: Play | None = None
        """After a defence, the commonest play that could still take the new word."""
        self.advance(0.0)
        if self.over:
            raise InputError(f"nothing is due: {_when(coach.next_due())}")

    @property
    def points(self) -> int:
        return sum(attempt.found.points for attempt in self.done if attempt.found)

    @property
    def level(self) -> int:
        return self.coach.level.number

    @property
    def deadline(self) -> float:
        """The rival takes a word that is not defended in time, unless a hint was asked for."""
        attempt = self.attempt
        timed = attempt.problem.puzzle.kind is DrillKind.DEFEND and not (
            attempt.hints or attempt.settled
        )
        return self._since + DEFENCE_TIME if timed else inf

    def again(self) -> "Round":
        return type(self)(self.coach, self.kinds)

    def answer(self, word: str, now: float) -> str | None:
        """Why it is refused, if it is."""
        refusal = self.attempt.answer(word)
        if refusal is None:
            self._settle(now)
        return refusal

    def hint(self) -> None:
        self.attempt.take_hint()

    def give_up(self, now: float) -> None:
        self._settle(now)

    def run_out(self) -> None:
        self._settle(self.deadline)

    def advance(self, now: float) -> None:
        """On to the next drill, or else the round is `over`."""
        drill = self._next() if len(self.done) < self.length else None
        if drill:
            self.attempt, self._since = Attempt(drill, self.coach.dictionary), now
        self.over = drill is None

    def _next(self) -> Drill | None:
        coach, number = self.coach, len(self.done)
        wants_due = not self.kinds or (len(self.kinds) > 1 and (number + 1) % _DUE_EVERY == 0)
        due = coach.due_drill() if wants_due else None
        self.returning = due is not None
        return due or (self._fresh() if self.kinds else None)

    def _fresh(self) -> Drill | None:
        turn = len(self.done) % len(self.kinds)
        kinds = dict.fromkeys(self.kinds[turn:] + self.kinds[:turn])
        try:
            return self.coach.new_drill(
                list(kinds), self.level, [each.problem for each in self.done]
            )
        except InputError:
            if not self.done:
                raise
            self.ran_dry = True
            return None

    def _settle(self, now: float) -> None:
        self._note(now, graded=not self.returning)
        attempt, self.reply = self.attempt, None
        if attempt.found and attempt.problem.puzzle.kind is DrillKind.DEFEND:
            self.reply = rivals_reply(attempt.after, attempt.dictionary)

    def _note(self, now: float, graded: bool) -> None:
        self.attempt.settled = True
        self.done.append(self.attempt)
        self.times.append(now - self._since)
        self.coach.record(self.attempt, self.times[-1], graded)


class Sprint(Round):
    """A round against the clock. Its level climbs alike for everyone, so that scores compare."""

    def __init__(
        self, coach: Coach, kinds: tuple[DrillKind, ...] = (DrillKind.STEAL, DrillKind.ANAGRAM)
    ) -> None:
        self._ends = SPRINT_TIME
        self.best = coach.best("sprint").points
        super().__init__(coach, kinds)

    @property
    def level(self) -> int:
        solved = sum(attempt.found is not None for attempt in self.done)
        return min(1 + solved // _SOLVED_A_GRADE, max(GRADES))

    @property
    def deadline(self) -> float:
        return inf if self.over else self._ends

    def hint(self) -> None:
        if self.attempt.hints_left:
            self._ends -= HINT_COST
        super().hint()

    def give_up(self, now: float) -> None:
        self._ends -= SKIP_COST
        super().give_up(now)

    def run_out(self) -> None:
        """The drill in hand is shown with the others, but is not held against the player."""
        if self._since < self._ends:
            self.done.append(self.attempt)
        self._finish()

    def _finish(self) -> None:
        self.over = True
        hints = sum(attempt.hints for attempt in self.done)
        score = Score("sprint", new_id(), date.today().isoformat(), self.points, hints=hints)
        self.coach.progress.post(score)

    def advance(self, now: float) -> None:
        if drill := self._fresh():
            self.attempt, self._since = Attempt(drill, self.coach.dictionary), now
        else:
            self._finish()

    def _settle(self, now: float) -> None:
        self._note(now, graded=False)
        self.advance(now)


def _when(wait: float | None) -> str:
    if wait is None or wait <= 0:
        return "what you miss in games and drills comes back here"
    return f"the next comes back in {span(wait)}"
