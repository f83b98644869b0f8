"""A game: its setup and its events."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from swipe_tui.wipe.effects import apply
from swipe_tui.wipe.events import Cycled, Event, Failed, Given, Guessed, Joined, TableEvent, Undone
from swipe_tui.wipe.moves import Move
from swipe_tui.wipe.refusals import Reason, Refusal
from swipe_tui.wipe.rules import decide, next_lapse
from swipe_tui.wipe.secrets import WordJudge
from swipe_tui.wipe.setup import Setup
from swipe_tui.wipe.table import Table, Wipe

LEAST_SAND = 5.0
"""A wipe that an undo brings back gets at least this many seconds, to end it the right way."""


class Step(NamedTuple):
    before: Table
    event: TableEvent
    after: Table


class Game:
    """`events` lists everything that happened, undos too. `steps` leaves out what was undone.

    `setup` is how it began. `table.setup` also has those who have joined since.
    """

    def __init__(self, setup: Setup, events: Iterable[Event] = ()) -> None:
        self.setup = setup
        self.table = Table.opening(setup)
        self.events: list[Event] = []
        self.steps: list[Step] = []
        self.seen: set[str] = set()
        """Every card that has been dealt, even if an undo put it back."""
        self._note_cards_seen()
        for event in events:
            self.record(event)

    def pass_time(self, now: float) -> bool:
        """Record each timer that has run out by now. Returns whether any had."""
        count = len(self.events)
        while (lapse := next_lapse(self.table)) and lapse.at <= now:
            self.record(lapse)
        return len(self.events) > count

    def play(self, move: Move, language: WordJudge, now: float) -> Event | Refusal:
        self.pass_time(now)
        outcome = self.rule(move, language, now)
        if not isinstance(outcome, Refusal):
            self.record(outcome)
        return outcome

    def rule(self, move: Move, language: WordJudge, now: float) -> Event | Refusal:
        """The event or refusal that the move would lead to, without playing it."""
        outcome = decide(self.table, move, language, now)
        if isinstance(outcome, Undone) and self.undoable is None:
            return Refusal(Reason.NOTHING_TO_UNDO, "There is nothing to undo")
        return outcome

    @property
    def undoable(self) -> Step | None:
        """The latest step that moved cards. Undoing it also drops later taps, hints and guesses."""
        moved = Given | Guessed | Failed | Cycled
        return next((step for step in reversed(self.steps) if isinstance(step.event, moved)), None)

    def record(self, event: Event) -> None:
        """Raises ValueError for an undo with nothing to undo."""
        if isinstance(event, Undone):
            self._undo(event.at)
        else:
            self._step(event)
        self.events.append(event)

    def _step(self, event: TableEvent) -> None:
        self.steps.append(Step(self.table, event, apply(self.table, event)))
        self.table = self.steps[-1].after
        self._note_cards_seen()

    def _undo(self, now: float) -> None:
        """The main clock runs on, and so does the timer of any wipe that is still running."""
        undone = self.undoable
        if undone is None:
            raise ValueError("there is nothing to undo")
        joins: list[Step] = []
        while (step := self.steps.pop()) is not undone:
            if isinstance(step.event, Joined):
                joins.insert(0, step)

        def retimed(wipe: Wipe) -> Wipe:
            running = self.table.wipe_in(wipe.lane)
            sand = max(wipe.ends - undone.event.at, LEAST_SAND)
            return replace(wipe, ends=running.ends if running else now + sand)

        wipes = tuple(map(retimed, undone.before.wipes))
        self.table = replace(undone.before, wipes=wipes, began=self.table.began)
        # Whoever joined meanwhile stays, and is dealt the same card again.
        for _, joined, after in joins:
            self.table = replace(self.table, hand_deck=self.table.hand_deck.topped(after.hands[-1]))
            self._step(joined)

    def _note_cards_seen(self) -> None:
        self.seen.update(self.table.cards, *self.table.hands)
