"""A game of SWIPE in real time, behind the one door: commands go in, and views come out."""

from collections.abc import Callable
from dataclasses import replace
from math import floor, inf
from typing import TYPE_CHECKING

from swipe_tui.play.clock import Clock
from swipe_tui.play.door import LONGEST_LAG, Command
from swipe_tui.play.news import News
from swipe_tui.play.resources import Resources
from swipe_tui.play.swipe.dispute import Dispute
from swipe_tui.play.swipe.floor import FreeFloor, Race
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.play.swipe.rights import EDITS, ROOM_ACTIONS, SEAT_ACTIONS, why_not
from swipe_tui.play.swipe.state import State
from swipe_tui.play.swipe.table_view import table_view
from swipe_tui.play.swipe.view import View
from swipe_tui.play.swipe.viewing import MOMENT, view_of
from swipe_tui.seats.player import Player
from swipe_tui.swipe.buzzer import Buzzer
from swipe_tui.swipe.events import (
    Event,
    Flipped,
    Hinted,
    Joined,
    Overruled,
    Passed,
    Shouted,
    Undone,
)
from swipe_tui.swipe.moves import (
    End,
    EndNow,
    Flip,
    HostMove,
    Join,
    Leave,
    Move,
    Overrule,
    Pass,
    Shout,
    TakeHint,
    Tie,
    Undo,
)
from swipe_tui.swipe.refusals import Refusal
from swipe_tui.swipe.rules import LONGEST_SHOUT
from swipe_tui.swipe.table import RefusedShout, Table
from swipe_tui.text import is_word

if TYPE_CHECKING:
    from swipe_tui.play.swipe.computer import Computer

COUNT_IN = 3.0
# Whoever runs out of time is often still typing, and their Enter is not the next player's.
_TOO_LATE = 2.0
_COUNTDOWN_STEP, _LISTEN_EVERY = 0.25, 0.015
_EXPLAINED = ("flip", "end", "hint", "challenge", "overrule", "undo")


class Session:
    """It starts paused. With `count_in`, the room is counted in before play goes live."""

    def __init__(
        self, resources: Resources, recorder: Recorder, title: str = "", count_in: bool = False
    ) -> None:
        self.recorder, self._resources = recorder, resources
        self.heard: Callable[[], float] = lambda: inf
        self._state = state = State(recorder, title)
        self._clock = Clock(recorder.now)
        self._buzzer = Buzzer((), resources.timing)
        self._computer: Computer | None = None
        self._timed_out = -inf
        self._seat_people()
        self._start_turn()
        self._take_stock()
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
        self._pass_time(stamp)
        refusal = ""
        if action == "tick":
            self._let_computer_think()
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
        self._pass_time(stamp)
        return refusal

    @property
    def wake_at(self) -> float:
        """Also when the view will next change by itself."""
        state, now = self._state, self.recorder.now
        if state.phase == "counting-in":
            return state.live_at - floor(state.live_at - state.stamp - 1e-3) + 1e-6
        buzzer, latest = self._buzzer, self.recorder.latest
        ends = [doubt.ends for doubt in state.floor.doubts[:1]]
        # A floor that is overdue is waiting to hear from the phones.
        ends.append(buzzer.due if buzzer.due > now else now + _LISTEN_EVERY)
        if not state.floor.held:
            ends += [state.last_call, state.turn_ends]
        counts = [*ends, *buzzer.out_until.values(), *state.shields.values()]
        counts += [e.at + buzzer.timing.spoken_count * buzzer.spoken for e in buzzer.floor[:1]]
        if any(now < end < inf for end in counts):
            ends.append((floor(now / _COUNTDOWN_STEP) + 1) * _COUNTDOWN_STEP)
        if latest and now < latest.event.at + MOMENT:
            ends.append(latest.event.at + MOMENT)
        ends += [self._bots_due, self._computer.hint_due] if self._computer else []
        # A hair later, so that rounding cannot leave the clock just short of what is due.
        return self._clock.stamp(min([*ends, self._auto_flip_due])) + 1e-6

    def close(self) -> None:
        self.recorder.close()

    def _do(self, command: Command) -> str:
        state, (seat, action, stamp, value, phone) = self._state, command
        # A phone's stamp may be from a moment ago.
        at = self._clock.read(stamp)
        match action:
            case "buzz":
                assert seat is not None
                state.floor.buzz(seat, at, phone)
            case "letter":
                if not (_is_capitals(value) and len(letter := str(value)) == 1):
                    return "A letter is one capital, from A to Z"
                state.floor.press(seat, letter, at)
            case "enter" if state.mode == "turns" and not state.floor.entries:
                self._play(Pass())
            case _ if action in EDITS:
                state.floor.press(seat, EDITS[action], at)
            case "flip":
                if self._buzzer.may_flip(state.now):
                    self._play(Flip())
            case "start_turn":
                if phone or state.now >= self._timed_out + _TOO_LATE:
                    state.handing_over, state.timed_out = False, ""
                    state.turn_ends = state.now + self.table.setup.terms.turn_clock
            case "end":
                self._call_the_end()
            case "hint":
                self._load_computer().ask_for_hint(self.table, self._hinted()[0], state.now)
            case "overrule" if seat is None:
                self._play(Overrule())
            case "challenge" | "overrule":
                state.dispute = dispute = Dispute(self.recorder, self._play, seat)
                (dispute.challenge if action == "challenge" else dispute.call_vote)()
            case "answer":
                return self._answer(seat, value)
            case "back":
                assert state.dispute
                state.dispute.back()
            case "undo":
                self._play(Undo())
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
        outcome = self._play(move)
        return outcome.message if isinstance(outcome, Refusal) else ""

    def _connect(self, seat: int, connected: bool) -> None:
        state = self._state
        state.phones = state.phones | {seat} if connected else state.phones - {seat}
        if not connected:
            state.phones_gone.add(seat)
            self._buzzer.to_keyboard(seat, state.now)

    def _pass_time(self, stamp: float) -> None:
        state = self._state
        state.stamp = stamp = max(stamp, state.stamp)
        if state.phase in ("playing", "handing-over"):
            self._clock.resume(stamp)
        else:
            self._clock.pause(stamp)
        self.recorder.now = now = self._clock.read(stamp)
        if any(until <= now for until in state.shields.values()):
            state.shields = {seat: until for seat, until in state.shields.items() if until > now}
            self.recorder.keep_time()
        if state.phase != "playing":
            return
        self._hear_floor()
        if not state.floor.held and now >= min(state.last_call, state.turn_ends):
            state.floor.time_up()
            self._hear_floor()
        if state.floor.held:
            return
        if now >= state.last_call:
            self._call_the_end()
        elif now >= state.turn_ends:
            name = self.players[self.table.turn].name
            self._timed_out, state.timed_out = now, f"{name}'s time ran out"
            self.recorder.tell(News(state.timed_out))
            self._play(Pass())
        elif now >= self._auto_flip_due:
            self._play(Flip())

    def _hear_floor(self) -> None:
        state = self._state
        heard = max(self.heard(), state.stamp - LONGEST_LAG)
        if state.phones or any(entry.phone for entry in self._buzzer.floor):
            heard = min(heard, state.stamp)
        since = next((entry.at for entry in state.floor.entries), state.now)
        while (shouts := state.floor.hear(self._clock.read(heard))) is not None:
            # Time spent with the floor must not use up the others' last chance.
            state.last_call += (state.now - since) * (state.mode == "race")
            self.recorder.latest = None
            outcome = self._play(Tie(shouts)) if shouts else None
            if isinstance(outcome, Shouted):
                state.floor.ruled(outcome)
            self._watch()

    def _call_the_end(self) -> None:
        """Calling it twice skips the rest of the last chance."""
        state, table = self._state, self.table
        if state.last_call < inf:
            state.last_call, last = inf, table.last_flipper
            self._play(End(last if last is not None and last in table.present else state.people[0]))
        else:
            state.last_call = state.now + self._buzzer.timing.last_chance

    def _play(self, move: Move) -> Event | Refusal:
        state, before, mode = self._state, self.table, self._state.mode
        outcome = self.recorder.play(move)
        if isinstance(outcome, Refusal | Hinted):
            return outcome
        table = self.table
        if isinstance(outcome, Flipped):
            self._buzzer.flipped(state.now)
        if isinstance(outcome, Overruled | Undone) and isinstance(before.appeal, RefusedShout):
            self._buzzer.pardon(before.appeal.ruling.seat)
        new_turn = state.mode == "turns" and (
            table.turn != before.turn or isinstance(outcome, Passed)
        )
        if (table.setup, table.left, table.over) != (before.setup, before.left, before.over):
            self._seat_people()
            # Someone who joins from the sofa must not cost a typist their word.
            new_turn = not isinstance(outcome, Joined) or state.mode != mode
        if new_turn:
            self._start_turn()
        if (table.pool, table.words) != (before.pool, before.words):
            state.floor.changed, state.last_call = state.now, inf
            if self._computer:
                self._computer.forget_hints()
        self._take_stock()
        return outcome

    def _seat_people(self) -> None:
        """Who is here, or how they play, has changed."""
        state, setup, buzzer = self._state, self.table.setup, self._buzzer
        timing = replace(self._resources.timing, **dict(setup.terms.timers))
        buzzer.timing = timing if setup.rules.ties else replace(timing, tie=0.0)
        buzzer.players, buzzer.spoken = setup.players, setup.terms.spoken
        for seat in setup.juniors:
            buzzer.pardon(seat)
        state.ready, self._computer = set(), None
        if any(player.bot for player in setup.players):
            self._load_computer()

    def _load_computer(self) -> "Computer":
        """It is slow to load, so a game without bots leaves it until a hint is asked for."""
        from swipe_tui.play.swipe.computer import Computer

        self._computer = self._computer or Computer(self.table.setup, self.recorder.dictionary)
        return self._computer

    def _start_turn(self) -> None:
        """With a fresh floor, so a word half typed is dropped."""
        state, table = self._state, self.table
        turns, people, state.last_call = state.mode == "turns", state.people, inf
        if state.mode == "race":
            state.floor = Race(self.recorder, self._buzzer, self._resources.settings.whose_word)
        else:
            alone = people[0] if len(people) == 1 else None
            state.floor = FreeFloor(self.recorder, self._buzzer, table.turn if turns else alone)
        timed = turns and table.setup.terms.turn_clock > 0 and table.turn not in table.setup.juniors
        state.turn_ends, state.handing_over = inf, timed and table.turn in people
        if self._computer:
            self._computer.forget_hints()

    def _take_stock(self) -> None:
        state, table = self._state, self.table
        state.tiles = table_view(table)
        safe = ((word.holder, table.safe_until(word)) for word in table.words)
        state.shields = {seat: until for seat, until in safe if until > state.now}
        self._watch()

    def _watch(self) -> None:
        self._quiet_since = self.recorder.now
        if self._computer:
            self._computer.bots.watch(self.table, self.recorder.now)

    @property
    def _auto_flip_due(self) -> float:
        state, gap = self._state, self.table.setup.terms.auto_flip
        wanted = gap and self.table.face_down and state.mode != "turns" and not state.floor.held
        return self._quiet_since + gap if wanted else inf

    @property
    def _bots_due(self) -> float:
        due = self._computer.bots.due if self._computer and not self._state.floor.doubts else None
        return inf if due is None or due > self._buzzer.closes else due

    def _hinted(self) -> list[int]:
        """In a race everyone sees a hint, so everyone has had it."""
        return [self.table.turn] if self._state.mode == "turns" else self._state.people

    def _let_computer_think(self) -> None:
        state, computer = self._state, self._computer
        if computer is None or state.phase != "playing":
            return
        if state.now >= computer.hint_due and (hint := computer.hint(state.now)):
            for seat in self._hinted() if hint[1] else ():
                self._play(TakeHint(seat))
            self.recorder.tell(News(f"Hint: {hint[0]}"))
        if state.now < (due := self._bots_due):
            return
        move = computer.bots.act(state.now)
        if isinstance(move, Shout):
            state.floor.bot_shouts(move, due)
        elif move and not state.floor.held:
            if not isinstance(move, End):
                self._play(move)
            elif state.last_call == inf:
                self._call_the_end()
            self._watch()


def _is_capitals(value: object) -> bool:
    text = value if isinstance(value, str) else ""
    return is_word(text) and text.isupper() and len(text) <= LONGEST_SHOUT
