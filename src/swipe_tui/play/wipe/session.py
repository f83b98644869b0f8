"""A game of Word Wipe in real time: what each command does."""

from math import inf

from swipe_tui.play.commands import Answer, Back, Command, Join, Kind, Pause, Tick, Undo, Viewer
from swipe_tui.play.refusals import Refusal, Why, refuse
from swipe_tui.play.seating import fitted, seat_refusal
from swipe_tui.play.session import Session
from swipe_tui.play.view import Prompt
from swipe_tui.play.wipe import commands, permissions
from swipe_tui.play.wipe.build_view import build_view
from swipe_tui.play.wipe.prompt import build_prompt
from swipe_tui.play.wipe.recorder import Recorder
from swipe_tui.play.wipe.secret import give_with
from swipe_tui.play.wipe.state import Choice, State
from swipe_tui.play.wipe.view import HAIR, GameView
from swipe_tui.seats.player import Player
from swipe_tui.wipe import moves
from swipe_tui.wipe.rules import next_lapse
from swipe_tui.wipe.secrets import is_among, is_one_word, tidy

ARROWS = ("left", "right", "up", "down")
"""They have jobs at this table, so no player's key can be one."""
PEEK = 2.0


class WipeSession(Session[GameView]):
    def __init__(self, recorder: Recorder, layout: str = "us") -> None:
        self._state, self._layout = State(recorder), layout
        super().__init__(recorder, self._state)

    @property
    def players(self) -> tuple[Player, ...]:
        return self._state.table.setup.players

    @property
    def people(self) -> list[int]:
        return self._state.people

    @property
    def over(self) -> bool:
        return self._state.table.over

    @property
    def wake_at(self) -> float:
        state = self._state
        lapse = next_lapse(state.table)
        peek = state.peek_ends if state.now < state.peek_ends else inf
        due = min(lapse.at if lapse else inf, state.teammate_due, state.choice_lapses, peek)
        return self.clock.stamp(max(due, state.now) + HAIR)

    def view(self, viewer: Viewer) -> GameView:
        return build_view(self._state, viewer)

    def prompt(self, view: GameView) -> Prompt:
        return build_prompt(view)

    def seat_phones(self, connected: frozenset[int], expected: frozenset[int]) -> None:
        state = self._state
        for seat in connected - state.phones:
            if choice := state.choice(seat):
                choice.phone = True
        state.recorder.turn_face_down(expected)
        super().seat_phones(connected, expected)

    @property
    def _running(self) -> bool:
        return not (self._state.paused or self._state.held or self.over)

    def _pass_time(self, now: float) -> None:
        if not (self.over or self._state.paused):
            self._state.pass_time(round(now, 3))

    def _commands(self, viewer: Viewer) -> list[Kind]:
        return permissions.commands(self._state, viewer)

    def _why_not(self, viewer: Viewer, kind: Kind, stamp: float) -> Refusal | None:
        return permissions.why_not(self._state, viewer, kind)

    def _do(self, viewer: Viewer, command: Command, stamp: float) -> Refusal | None:
        state, seat, teammate = self._state, viewer.seat, self._state.teammate
        match command:
            case Tick() if teammate and state.now >= state.teammate_due and self._running:
                if move := teammate.act(state.now):
                    state.play(move)
            case Pause() | commands.Hide():
                state.peek_ends = -inf
            case commands.Begin():
                state.held = False
                state.begin()
            case Undo():
                return state.play(moves.Undo())
            case commands.Note(word):
                return state.play(moves.Record(word))
            case commands.Guess(word):
                return self._guess(seat, word)
            case commands.Invite() if teammate:
                state.begin()
                return state.play(move) if (move := teammate.when_asked()) else None
            case Answer(word) if choice := state.choice(seat):
                choice.touched = state.now
                return give_with(state, choice, word)
            case Back() if choice := state.choice(seat):
                self._step_back(choice)
            case Join(player):
                seated = fitted(player, self.players, self._layout, ARROWS)
                return seat_refusal(player, self.players) or state.play(moves.Join(seated))
            case _ if seat is not None and isinstance(command, permissions.CHOOSING):
                return self._bad_card(seat, command) or self._choose(viewer, seat, command)
            case _ if seat is not None:
                return self._lead(seat, command)
        return None

    def _bad_card(self, seat: int, command: Command) -> Refusal | None:
        table = self._state.table
        match command:
            case commands.Pick(card) if card not in table.cards:
                return refuse(Why.NOT_ON_TABLE)
            case commands.Pick(card) if table.wipe_with(card):
                return refuse(Why.IN_A_WIPE, card)
            case commands.Hold(card) if card not in table.hands[seat]:
                return refuse(Why.NOT_IN_HAND)
        return None

    def _take_choice(self, seat: int, phone: bool) -> Choice:
        """At the keyboard, it takes the place of whoever was choosing there."""
        state = self._state
        if not phone:
            state.peek_ends = -inf
            if (other := state.choice(None)) and other.seat != seat:
                del state.choices[other.seat]
        choice = state.choices.setdefault(seat, Choice(seat, state.now))
        choice.touched, choice.phone = state.now, phone
        choice.reopen()
        if state.teammate:
            state.teammate.hold_back(state.now)
        return choice

    def _choose(self, viewer: Viewer, seat: int, command: Command) -> Refusal | None:
        state, table = self._state, self._state.table
        choice = self._take_choice(seat, viewer.browser)
        match command:
            case commands.Pick(card):
                choice.toggle(card)
            case commands.Hold(card):
                choice.held = table.hands[seat].index(card)
            case commands.Peek():
                state.peek_ends = state.now + PEEK
            case commands.Give() if state.rules.typed:
                choice.asking = True
            case commands.Give():
                state.begin()
                return state.play(choice.move(table))
            case commands.Swap():
                choice.cards.clear()
                # Only someone who must peek at what they drew stays at the keyboard.
                if choice.phone or not state.hides(seat):
                    del state.choices[seat]
                return state.play(moves.Cycle(seat))
        return None

    def _step_back(self, choice: Choice) -> None:
        choice.touched = self._state.now
        if choice.asking:
            choice.reopen()
        elif choice.cards:
            choice.cards.pop()
        else:
            del self._state.choices[choice.seat]

    def _lead(self, seat: int, command: Command) -> Refusal | None:
        """What a giver does while their sand runs."""
        state, wipe = self._state, self._state.wipe_to_end(seat)
        assert wipe
        match command:
            case commands.Tap(card) | commands.ToFront(card) if card not in wipe.clue:
                return refuse(Why.NOT_IN_WIPE)
            case commands.Tap(card):
                return state.play(moves.Tap(card))
            case commands.ToFront(card):
                return state.play(moves.Promote(card))
            case commands.Hint(hint):
                return state.play(moves.Hint(wipe.lane, hint))
            case commands.GiveUp():
                return state.play(moves.GiveUp(wipe.lane))
        return state.play(moves.Accept(wipe.lane))

    def _guess(self, seat: int | None, word: str) -> Refusal | None:
        state = self._state
        own = [wipe.secret for wipe in state.table.wipes if wipe.giver == seat]
        if is_one_word(tidy(word)) and is_among(tidy(word), own, state.recorder.language):
            return refuse(Why.OWN_WORD)
        return state.play(moves.Guess(word))
