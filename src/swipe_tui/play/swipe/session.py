"""A game of SWIPE in real time: what each command does."""

from math import inf

from swipe_tui.play.commands import (
    Answer,
    Back,
    Buzz,
    Command,
    FreeSeat,
    Join,
    Kind,
    Resume,
    Tick,
    Undo,
    Viewer,
)
from swipe_tui.play.refusals import Refusal, Why, refuse
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import fitted
from swipe_tui.play.session import Session
from swipe_tui.play.swipe import commands, permissions
from swipe_tui.play.swipe.build_view import build_view
from swipe_tui.play.swipe.dispute import Dispute
from swipe_tui.play.swipe.game_loop import GameLoop
from swipe_tui.play.swipe.prompt import build_prompt
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.play.swipe.state import State
from swipe_tui.play.swipe.view import GameView
from swipe_tui.play.view import News, Prompt
from swipe_tui.seats.player import Player
from swipe_tui.swipe import moves, refusals
from swipe_tui.swipe.events import Joined
from swipe_tui.swipe.setup import LONGEST_SHOUT
from swipe_tui.swipe.table import Table

COUNT_IN = 3.0


class SwipeSession(Session[GameView]):
    """With `count_in`, the room is counted in before a race goes live."""

    def __init__(
        self, resources: Resources, recorder: Recorder, title: str = "", count_in: bool = False
    ) -> None:
        self.recorder, self._resources = recorder, resources
        self._state = state = State(recorder, title)
        super().__init__(recorder, state)
        self._loop = GameLoop(resources, state, self.clock)
        if count_in and state.mode != "turns" and len(self.players) > 1:
            state.live_at = inf

    @property
    def table(self) -> Table:
        """For analysis and the record. Screens draw a view, since this holds the bag."""
        return self.recorder.game.table

    @property
    def players(self) -> tuple[Player, ...]:
        return self.table.setup.players

    @property
    def people(self) -> list[int]:
        return self._state.people

    @property
    def over(self) -> bool:
        return self.table.over

    @property
    def in_dispute(self) -> bool:
        return self._state.dispute is not None

    @property
    def wake_at(self) -> float:
        return self._loop.wake_at

    def is_present(self, seat: int) -> bool:
        return seat in self.table.present

    def view(self, viewer: Viewer) -> GameView:
        return build_view(self._state, viewer.seat)

    def prompt(self, view: GameView) -> Prompt:
        return build_prompt(view)

    def seat_phones(self, connected: frozenset[int], expected: frozenset[int]) -> None:
        for gone in self._state.phones - connected:
            self._state.buzzer.phone_gone(gone, self._state.now)
        super().seat_phones(connected, expected)
        if self._state.dispute:
            self._state.dispute.count_if_complete()
            self._close_settled_dispute()

    @property
    def _running(self) -> bool:
        return self._state.phase in ("playing", "handing-over")

    def _pass_time(self, now: float) -> None:
        self._loop.pass_time(now)

    def _commands(self, viewer: Viewer) -> list[Kind]:
        return permissions.commands(self._state, viewer)

    def _why_not(self, viewer: Viewer, kind: Kind, stamp: float) -> Refusal | None:
        return permissions.why_not(self._state, viewer, kind, self.clock.read(stamp))

    def _refused(self, viewer: Viewer, command: Command, stamp: float) -> None:
        floor, at = self._state.floor, self.clock.read(stamp)
        if isinstance(command, Buzz) and viewer.seat is not None:
            floor.buzzed_in_vain(viewer.seat, at, viewer.browser)
        elif isinstance(command, commands.Letter) and viewer.seat is not None:
            floor.tapped_in_vain(viewer.seat)

    def _do(self, viewer: Viewer, command: Command, stamp: float) -> Refusal | None:
        state, loop, seat, at = self._state, self._loop, viewer.seat, self.clock.read(stamp)
        match command:
            case Tick():
                loop.let_computer_think()
            case Resume() if stamp < state.live_at:
                state.live_at = stamp + COUNT_IN
            case Buzz() if seat is not None:
                state.floor.buzz(seat, at, viewer.browser)
            case commands.Letter(letter) if len(letter) == 1 and self._is_capitals(letter):
                state.floor.press(seat, letter, at)
            case commands.Letter():
                return refuse(Why.NOT_A_LETTER)
            case _ if type(command) in permissions.EDITS:
                state.floor.press(seat, permissions.EDITS[type(command)], at)
            case commands.Flip():
                loop.play(moves.Flip())
            case commands.Pass():
                state.timed_out = ""
                loop.play(moves.Pass())
            case commands.StartTurn():
                state.handing_over, state.timed_out = False, ""
                state.turn_ends = state.now + self.table.setup.terms.turn_clock
            case commands.CallEnd():
                loop.call_the_end()
            case commands.Hint():
                loop.ask_for_hint()
            case commands.Overrule() if seat is None:
                loop.play(moves.Overrule())
            case commands.Overrule():
                self._open_dispute(seat).call_vote()
            case commands.Challenge():
                self._open_dispute(seat).challenge()
            case commands.GiveWord():
                self._open_dispute(seat).give_word()
            case Answer(choice):
                return self._answer(seat, choice)
            case Back() if state.dispute:
                state.dispute.back()
                self._close_settled_dispute()
            case commands.CountVotes() if state.dispute:
                state.dispute.count()
                self._close_settled_dispute()
            case FreeSeat(player_id):
                return self._free_seat(player_id)
            case Undo():
                loop.play(moves.Undo())
            case commands.Remember() if ruling := self.recorder.to_remember:
                self.recorder.to_remember = None
                self.recorder.tell(News(f"Remembered: {ruling}"))
                self._resources.rule(*ruling, self.table.setup.rules.language)
            case commands.Host(move):
                return self._host(move)
            case Join(player):
                present = [self.players[seat] for seat in self.table.present]
                layout = self._resources.settings.layout
                return self._host(moves.Join(fitted(player, present, layout)))
        return None

    def _open_dispute(self, seat: int | None) -> Dispute:
        self._state.dispute = Dispute(self.recorder, self._state, self._loop.play, seat)
        return self._state.dispute

    def _close_settled_dispute(self) -> None:
        if self._state.dispute and not self._state.dispute.question:
            self._state.dispute = None

    def _answer(self, seat: int | None, choice: str) -> Refusal | None:
        state, question = self._state, self._state.question
        assert question
        offered = any(option.id == choice for option in question.options)
        if not (offered or (question.typed and self._is_capitals(choice))):
            return refuse(Why.NOT_AN_ANSWER)
        if state.dispute:
            state.dispute.answer(seat, choice)
            self._close_settled_dispute()
        else:
            state.floor.answer(choice)
        return None

    def _free_seat(self, player_id: str) -> Refusal | None:
        """A seat that has only just been taken goes altogether, and leaves no empty rack."""
        seat = next((seat for seat in self.people if self.players[seat].id == player_id), None)
        if seat is None:
            return refuse(Why.NO_SUCH_PLAYER)
        step = self.recorder.game.undoable
        just_joined = step and isinstance(step.event, Joined) and step.event.seat == seat
        if just_joined and not isinstance(self._loop.play(moves.Undo()), refusals.Refusal):
            return None
        return self._host(moves.Leave(seat))

    def _host(self, move: moves.HostMove) -> Refusal | None:
        if self.table.setup.rules.pool_cap and not isinstance(move, moves.EndNow):
            return refuse(Why.NO_HOST)
        if isinstance(move, moves.Leave) and self.people == [move.seat]:
            return refuse(Why.LAST_PERSON)
        outcome = self._loop.play(move)
        return outcome if isinstance(outcome, refusals.Refusal) else None

    def _is_capitals(self, text: str) -> bool:
        return self.table.setup.language.spells(text) and len(text) <= LONGEST_SHOUT
