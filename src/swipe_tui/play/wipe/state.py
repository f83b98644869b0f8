"""All that a game in progress holds beside the rules' table. Only its session changes it."""

from collections.abc import Iterable
from math import inf

from swipe_tui.play.wipe.choice import Choice
from swipe_tui.play.wipe.recorder import Recorder
from swipe_tui.play.wipe.teammate import Teammate
from swipe_tui.seats.player import people
from swipe_tui.wipe.events import Promoted, Tapped
from swipe_tui.wipe.moves import Begin, Move
from swipe_tui.wipe.refusals import Refusal
from swipe_tui.wipe.table import Table, Wipe

IDLE = 6.0
"""After this long, a choice that has not been touched is no longer in anyone's way."""


class State:
    """Times are seconds of play."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.rules = self.table.setup.rules
        self.paused, self.closed = True, False
        self.held = self.table.began is not None
        """A saved game that has been taken up waits to be started again."""
        self.choices: dict[int, Choice] = {}
        self.phones: set[int] = set()
        self.face_down: set[int] = set()
        """Seats that have had a phone. One that falls asleep must not turn its card over."""
        self.ready: set[int] = set()
        self.peek_ends = -inf
        self.tapped: dict[str, float] = {}
        """When each card was last tapped."""
        self.teammate = Teammate(1, self.table, self.now) if len(self.people) == 1 else None

    @property
    def table(self) -> Table:
        return self.recorder.game.table

    @property
    def now(self) -> float:
        return self.recorder.now

    @property
    def people(self) -> list[int]:
        return people(self.table.setup.players)

    def choice(self, seat: int | None) -> Choice | None:
        """A seat's own, or else the one being made at the keyboard."""
        if seat is None:
            return next((choice for choice in self.choices.values() if not choice.phone), None)
        return self.choices.get(seat)

    def hides(self, seat: int) -> bool:
        """Whether its hand lies face down. Someone alone has only a phone to hide it for."""
        if self.teammate and seat != self.teammate.seat:
            return seat in self.phones
        return self.rules.hidden or seat in self.face_down

    def wipe_to_end(self, seat: int) -> Wipe | None:
        """Their own, or the teammate's, which never gives up by itself."""
        return next(iter(self.table.wipes), None) if self.teammate else self.table.wipe_by(seat)

    @property
    def teammate_due(self) -> float:
        """It never takes the table from someone who has picked cards."""
        picking = any(choice.cards for choice in self.choices.values()) and not self.table.wipes
        late = self.now >= self.table.deadline
        return self.teammate.due if self.teammate and not (picking or late) else inf

    @property
    def choice_lapses(self) -> float:
        """A seat key pressed by mistake must not keep the letters from a wipe that is running."""
        choice = self.choice(None)
        return choice.touched + IDLE if choice and not choice.cards and self.table.wipes else inf

    def pass_time(self, now: float) -> None:
        self.recorder.pass_time(now)
        if self.now >= self.choice_lapses:
            self.drop([self.choice(None)])
        self._settle()

    def play(self, move: Move) -> str:
        """Returns why it was refused, or nothing."""
        outcome = self.recorder.play(move)
        if isinstance(outcome, Tapped | Promoted):
            self.tapped[outcome.card] = self.now
        self._settle()
        return outcome.message if isinstance(outcome, Refusal) else ""

    def begin(self) -> None:
        if self.table.began is None:
            self.play(Begin())

    def drop(self, choices: Iterable[Choice | None]) -> None:
        for choice in filter(None, choices):
            del self.choices[choice.seat]

    def _settle(self) -> None:
        """Drop whatever the table no longer allows."""
        table = self.table
        self.drop([each for each in self.choices.values() if table.wipe_by(each.seat)])
        for choice in self.choices.values():
            free = [each for each in choice.cards if each in table.spread]
            free = [each for each in free if not table.wipe_with(each)]
            if free != choice.cards or table.over:
                choice.cards = free
                choice.reopen()
        if not table.over:
            self.ready.clear()
        if self.teammate:
            self.teammate.watch(table, self.now)
