"""A game of SWIPE in real time, behind the one door: commands go in, and views come out."""

from collections.abc import Callable
from math import inf

from swipe_tui.play.door import Command
from swipe_tui.play.news import News
from swipe_tui.play.resources import Resources
from swipe_tui.play.swipe.conductor import Conductor
from swipe_tui.play.swipe.dispute import Dispute
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.play.swipe.rights import EDITS, ROOM_ACTIONS, SEAT_ACTIONS, why_not
from swipe_tui.play.swipe.state import State
from swipe_tui.play.swipe.view import View
from swipe_tui.play.swipe.viewing import view_of
from swipe_tui.seats.player import Player
from swipe_tui.swipe.moves import (
    EndNow,
    Flip,
    HostMove,
    Join,
    Leave,
    Overrule,
    Pass,
    Undo,
)
from swipe_tui.swipe.refusals import Refusal
from swipe_tui.swipe.setup import LONGEST_SHOUT
from swipe_tui.swipe.table import Table
from swipe_tui.text import is_word

COUNT_IN = 3.0
# Whoever runs out of time is often still typing, and their keys are not the next player's.
_TOO_LATE = 2.0
_EXPLAINED = ("flip", "end", "hint", "challenge", "overrule", "undo")


class Session:
    """It starts paused. With `count_in`, the room is counted in before play goes live."""

    def __init__(
        self, resources: Resources, recorder: Recorder, title: str = "", count_in: bool = False
    ) -> None:
        self.recorder, self._resources = recorder, resources
        self.heard: Callable[[], float] = lambda: inf
        self._state = state = State(recorder, title)
        self._conductor = Conductor(resources, state)
        if count_in and state.mode != "turns" and len(self.players) > 1:
            state.live_at = inf

    @property
    def table(self) -> Table:
        """For analysis and the record. Screens draw a `view`, since this holds the bag."""
        return self.recorder.game.table

    @property
    def players(self) -> tuple[Player, ...]:
        return self.table.setup.players

    def is_playing(self, seat: int) -> bool:
        return seat in self._state.people

    def view(self, seat: int | None) -> View:
        return view_of(self._state, seat)

    def available(self, seat: int | None) -> dict[str, str]:
        actions = ROOM_ACTIONS if seat is None else SEAT_ACTIONS
        return {action: why_not(self._state, seat, action) for action in actions}

    def handle(self, command: Command) -> str:
        """Bots are given time only on a `tick`, so that a key never waits for them."""
        state, (seat, action, stamp, _, phone) = self._state, command
        self._conductor.pass_time(stamp, self.heard())
        refusal = ""
        if action == "tick":
            self._conductor.let_computer_think()
        elif action == "par" and seat is None and isinstance(command.value, int):
            self.recorder.set_par(command.value)
        elif action in ("connect", "disconnect") and seat is not None:
            self._connect(seat, action == "connect")
        else:
            refusal = why_not(state, seat, action) or self._do(command)
        # Outside a race, a seat's key is only a stray key.
        explained = state.mode == "race" if action == "buzz" else action in _EXPLAINED
        if refusal and explained and not (phone or state.floor.held):
            self.recorder.tell(News(refusal, "note" if action == "buzz" else "refusal"))
        if state.dispute and not state.dispute.question:
            state.dispute = None
        self._conductor.pass_time(stamp, self.heard())
        return refusal

    @property
    def wake_at(self) -> float:
        return self._conductor.wake_at

    def close(self) -> None:
        self.recorder.close()

    def _do(self, command: Command) -> str:
        state, (seat, action, stamp, value, phone) = self._state, command
        # A phone's stamp may be from a moment ago.
        at = self._conductor.clock.read(stamp)
        too_late = not phone and state.now < state.timed_out_at + _TOO_LATE
        match action:
            case "letter" | "enter" | "start_turn" if too_late:
                pass
            case "buzz":
                assert seat is not None
                state.floor.buzz(seat, at, phone)
            case "letter":
                if not (_is_capitals(value) and len(letter := str(value)) == 1):
                    return "A letter is one capital, from A to Z"
                state.floor.press(seat, letter, at)
            case "enter" if state.mode == "turns" and not state.floor.entries:
                state.timed_out = ""
                self._conductor.play(Pass())
            case _ if action in EDITS:
                state.floor.press(seat, EDITS[action], at)
            case "flip":
                if state.buzzer.may_flip(state.now):
                    self._conductor.play(Flip())
            case "start_turn":
                state.handing_over, state.timed_out = False, ""
                state.turn_ends = state.now + self.table.setup.terms.turn_clock
            case "end":
                self._conductor.call_the_end()
            case "hint":
                self._conductor.ask_for_hint()
            case "overrule" if seat is None:
                self._conductor.play(Overrule())
            case "challenge" | "overrule":
                state.dispute = dispute = Dispute(self.recorder, self._conductor.play, seat)
                (dispute.challenge if action == "challenge" else dispute.call_vote)()
            case "answer":
                return self._answer(seat, value)
            case "back":
                assert state.dispute
                state.dispute.back()
            case "undo":
                self._conductor.play(Undo())
            case "remember":
                lesson, self.recorder.lesson = self.recorder.lesson, None
                assert lesson
                self.recorder.tell(News(f"Remembered: {lesson}"))
                self._resources.rule(*lesson)
            case "host":
                return self._host(value)
            case "join":
                return self._host(Join(value) if isinstance(value, Player) else None)
            case "ready":
                assert seat is not None
                state.ready ^= {seat}
            case "pause":
                state.paused = True
                self.recorder.keep_time()
            case "resume":
                state.paused = False
                if stamp < state.live_at:
                    state.live_at = stamp + COUNT_IN
            case "abandon":
                self.recorder.abandoned = True
        return ""

    def _answer(self, seat: int | None, choice: object) -> str:
        state, question = self._state, self._state.question
        assert question
        offered = any(option.id == choice for option in question.options)
        if not (offered or (question.typed and _is_capitals(choice))):
            return "That is not one of the answers"
        if state.dispute:
            state.dispute.answer(seat, str(choice))
        else:
            state.floor.answer(str(choice))
        return ""

    def _host(self, move: object) -> str:
        if not isinstance(move, HostMove):
            return "That is not one of the host's moves"
        if self.table.setup.rules.pool_cap and not isinstance(move, EndNow):
            return "Solitaire is played alone, and by the same rules for everyone"
        if isinstance(move, Leave) and self._state.people == [move.seat]:
            return "The last person cannot leave"
        outcome = self._conductor.play(move)
        return outcome.message if isinstance(outcome, Refusal) else ""

    def _connect(self, seat: int, connected: bool) -> None:
        state = self._state
        state.phones = state.phones | {seat} if connected else state.phones - {seat}
        if not connected and seat in state.people:
            state.phones_gone.add(seat)
            state.buzzer.to_keyboard(seat, state.now)


def _is_capitals(value: object) -> bool:
    text = value if isinstance(value, str) else ""
    return is_word(text) and text.isupper() and len(text) <= LONGEST_SHOUT
