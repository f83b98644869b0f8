"""A game of Word Wipe in real time. Commands are the only way in, and views the only way out."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from math import inf
from typing import cast

from swipe_tui.play.clock import Clock
from swipe_tui.play.door import Command
from swipe_tui.play.wipe.available import available
from swipe_tui.play.wipe.choice import Choice
from swipe_tui.play.wipe.controls import ARROWS
from swipe_tui.play.wipe.recorder import Recorder
from swipe_tui.play.wipe.secret import give_with
from swipe_tui.play.wipe.showing import show
from swipe_tui.play.wipe.state import IDLE, State
from swipe_tui.play.wipe.view import View
from swipe_tui.seats.keys import free_key
from swipe_tui.seats.player import MOST_PLAYERS, Player, free_colour, name_problem
from swipe_tui.wipe import moves
from swipe_tui.wipe.rules import next_lapse
from swipe_tui.wipe.secrets import is_among, is_one_word, tidy
from swipe_tui.wipe.table import HintCard

PEEK = 2.0
HAIR = 0.001
"""Wake this much late, so that rounding cannot leave the clock short of what is due."""
_LONGEST_VALUE = 100


class Session:
    """A Door, which starts paused. `available.py` lists its actions.

    The server of the phones also sends a seat's `connect` and `disconnect`.
    """

    def __init__(self, recorder: Recorder, layout: str = "us") -> None:
        self._state, self._layout = State(recorder), layout
        self._clock = Clock(recorder.now)
        self._stamp = 0.0
        self.heard: Callable[[], float] = lambda: inf
        self._views: dict[int | None, View] = {}

    @property
    def players(self) -> tuple[Player, ...]:
        return self._state.table.setup.players

    @property
    def wake_at(self) -> float:
        state = self._state
        lapse = next_lapse(state.table)
        peek = state.peek_ends if state.now < state.peek_ends else inf
        due = min(lapse.at if lapse else inf, state.teammate_due, state.choice_lapses, peek)
        return self._clock.stamp(max(due, state.now) + HAIR)

    def is_playing(self, seat: int) -> bool:
        return seat in self._state.people

    def available(self, seat: int | None) -> Mapping[str, str]:
        return available(self._state, seat)

    def view(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = show(self._state, seat, self._stamp)
        return self._views[seat]

    def handle(self, command: Command) -> str:
        seat, action, stamp, value, phone = command
        state = self._state
        if state.closed:
            return "The game has been put away"
        self._views.clear()
        self._stamp = max(self._stamp, stamp)
        if not (state.table.over or state.paused):
            state.pass_time(round(self._clock.read(self._stamp), 3))
        if action in ("connect", "disconnect") and seat in state.people and not phone:
            return self._connect(seat, action == "connect")
        why_not = self.available(seat).get(action, "That cannot be done here")
        if seat is None and action == "join" and isinstance(value, Player):
            return why_not or self._join(value)
        if not isinstance(value, str) or len(value) > _LONGEST_VALUE:
            return "That is not a word"
        if phone and (seat is None or action == "peek"):
            return "That is done at the keyboard"
        why_not = why_not or self._do(seat, action, value, phone)
        if state.paused or state.held or state.table.over:
            self._clock.pause(self._stamp)
        else:
            self._clock.resume(self._stamp)
        return why_not

    def _do(self, seat: int | None, action: str, value: str, phone: bool) -> str:
        state = self._state
        match action:
            case "tick":
                # The teammate acts only here: a key never waits for it.
                due = state.now >= state.teammate_due and self._clock.running
                if state.teammate and due and (move := state.teammate.act(state.now)):
                    state.play(move)
            case "pause":
                state.paused, state.peek_ends = True, -inf
                state.recorder.save()
            case "resume":
                state.paused = False
            case "abandon":
                state.recorder.abandoned = state.paused = True
                state.recorder.save()
            case "close":
                state.paused = state.closed = True
                state.recorder.close()
            case "hide":
                state.peek_ends = -inf
            case "begin":
                state.held = False
                state.begin()
            case "ready":
                state.ready.update(state.people if seat is None else [seat])
            case "undo":
                return state.play(moves.Undo())
            case "note":
                return state.play(moves.Record(value))
            case "guess":
                return self._guess(seat, value)
            case "invite":
                state.begin()
                if state.teammate and (move := state.teammate.when_asked()):
                    return state.play(move)
            case "answer" | "back":
                return self._reply(seat, action, value, phone)
            case "choose" | "pick" | "hold" | "give" | "swap" | "peek" if seat is not None:
                return self._claim(seat, phone) or self._choose(state.choices[seat], action, value)
            case _ if seat is not None:
                return self._lead(seat, action, value)
            case _:
                return "Only a player can join"
        return ""

    def _claim(self, seat: int, phone: bool) -> str:
        """Every phone has a choice of its own. The keyboard has one at a time."""
        state, name = self._state, self._state.table.setup.name
        if not phone and seat in state.phones:
            return f"{name(seat)} is playing on a phone"
        if not phone and (other := state.choice(None)) and other.seat != seat:
            if other.cards and state.now < other.touched + IDLE:
                return f"One at a time: {name(other.seat)} is choosing"
            state.drop([other])
        if not phone:
            state.peek_ends = -inf
        choice = state.choices.setdefault(seat, Choice(seat, state.now))
        choice.touched, choice.phone = state.now, phone
        choice.reopen()
        if state.teammate:
            state.teammate.hold_back(state.now)
        return ""

    def _choose(self, choice: Choice, action: str, card: str) -> str:
        state, table = self._state, self._state.table
        match action:
            case "pick" if card not in table.cards:
                return "That card is not on the table"
            case "pick" if table.wipe_with(card):
                return f"{card} is in a wipe"
            case "pick":
                choice.toggle(card)
            case "hold" if card not in table.hands[choice.seat]:
                return "That card is not in your hand"
            case "hold":
                choice.held = table.hands[choice.seat].index(card)
            case "peek":
                state.peek_ends = state.now + PEEK
            case "give" if state.rules.typed:
                choice.asking = True
            case "give":
                state.begin()
                return state.play(choice.move(table))
            case "swap":
                # They stay at the keyboard only to peek at what they drew.
                choice.cards.clear()
                state.drop([choice] * (choice.phone or not state.hides(choice.seat)))
                return state.play(moves.Cycle(choice.seat))
        return ""

    def _reply(self, seat: int | None, action: str, word: str, phone: bool) -> str:
        state, choice = self._state, self._state.choice(seat)
        assert choice
        if choice.phone != phone:
            return "Those cards are being chosen elsewhere"
        choice.touched = state.now
        if action == "answer":
            return give_with(state, choice, word)
        if choice.asking:
            choice.reopen()
        elif choice.cards:
            choice.cards.pop()
        else:
            state.drop([choice])
        return ""

    def _lead(self, seat: int, action: str, value: str) -> str:
        """What a giver does while their sand runs."""
        state, wipe = self._state, self._state.wipe_to_end(seat)
        assert wipe
        match action:
            case "tap" | "to_front" if value not in wipe.clue:
                return "That card is not in your wipe"
            case "tap":
                return state.play(moves.Tap(value))
            case "to_front":
                return state.play(moves.Promote(value))
            case "hint":
                return state.play(moves.Hint(wipe.lane, cast(HintCard, value)))
            case "give_up":
                return state.play(moves.GiveUp(wipe.lane))
        return state.play(moves.Accept(wipe.lane))

    def _guess(self, seat: int | None, word: str) -> str:
        state = self._state
        own = [wipe.secret for wipe in state.table.wipes if wipe.giver == seat]
        if is_one_word(tidy(word)) and is_among(tidy(word), own, state.recorder.language):
            return "That is your own word"
        return state.play(moves.Guess(word))

    def _connect(self, seat: int, live: bool) -> str:
        state = self._state
        state.phones.discard(seat)
        if live:
            state.phones.add(seat)
            state.face_down.add(seat)
            if choice := state.choice(seat):
                choice.phone = True
        return ""

    def _join(self, player: Player) -> str:
        """They keep their key and colour, if those are free."""
        players = self.players
        if len(players) == MOST_PLAYERS:
            return f"The table is full, with {MOST_PLAYERS} players"
        key = free_key(players, self._layout, player.key, ARROWS)
        player = replace(player, key=key, colour=free_colour(players, player.colour))
        return name_problem(player.name, players) or self._state.play(moves.Join(player))
