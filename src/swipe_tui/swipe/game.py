"""A game: its setup and its events."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from swipe_tui.swipe.effects import apply
from swipe_tui.swipe.events import Event, TableEvent, Undone
from swipe_tui.swipe.moves import Move
from swipe_tui.swipe.refusals import Reason, Refusal
from swipe_tui.swipe.rules import decide
from swipe_tui.swipe.setup import Setup
from swipe_tui.swipe.shouts import Authority
from swipe_tui.swipe.table import Table


class Step(NamedTuple):
    before: Table
    event: TableEvent
    after: Table

    @property
    def changes_the_game(self) -> bool:
        """False for a failed challenge, a hint, or a refused shout that bars nothing."""
        return replace(self.after, appeal=None, hints=()) != replace(
            self.before, appeal=None, hints=()
        )


class Game:
    """`events` lists everything that happened, undos too. `steps` leaves out what was undone.

    `setup` is how it began. `table.setup` also has later joiners and the host's changes.
    """

    def __init__(self, setup: Setup, events: Iterable[Event] = ()) -> None:
        self.setup = setup
        self.table = Table.opening(setup)
        self.events: list[Event] = []
        self.steps: list[Step] = []
        for event in events:
            self.record(event)

    def play(self, move: Move, dictionary: Authority, now: float = 0.0) -> Event | Refusal:
        outcome = decide(self.table, move, dictionary, now)
        if isinstance(outcome, Undone) and self.undoable is None:
            return Refusal(Reason.NOTHING_TO_UNDO, "There is nothing to undo")
        if not isinstance(outcome, Refusal):
            self.record(outcome)
        return outcome

    @property
    def undoable(self) -> Step | None:
        """The step that an undo would take back."""
        return next((step for step in reversed(self.steps) if step.changes_the_game), None)

    def record(self, event: Event) -> None:
        """Raises ValueError or LookupError for an event that cannot have happened here."""
        if isinstance(event, Undone):
            undone = self.undoable
            if undone is None:
                raise ValueError("there is nothing to undo")
            while self.steps.pop() is not undone:
                pass
            # A hint once seen cannot be taken back.
            self.table = replace(undone.before, hints=self.table.hints)
        else:
            self.steps.append(Step(self.table, event, apply(self.table, event)))
            self.table = self.steps[-1].after
        self.events.append(event)
