"""What keeps a game of SWIPE moving: its clocks, its floor and its bots."""

from dataclasses import replace
from math import floor, inf
from typing import TYPE_CHECKING

from swipe_tui.play.clock import LONGEST_LAG, Clock
from swipe_tui.play.resources import Resources
from swipe_tui.play.swipe.build_view import MOMENT
from swipe_tui.play.swipe.floor import FreeFloor, Race
from swipe_tui.play.swipe.state import State
from swipe_tui.play.swipe.table_view import RackView, table_view
from swipe_tui.play.view import News
from swipe_tui.swipe.buzzer import Buzzer
from swipe_tui.swipe.events import (
    Event,
    Flipped,
    Handicapped,
    Hinted,
    Joined,
    Overruled,
    Passed,
    Retimed,
    Shouted,
    Undone,
)
from swipe_tui.swipe.moves import (
    End,
    Flip,
    Move,
    Pass,
    Shout,
    TakeHint,
    Tie,
)
from swipe_tui.swipe.refusals import Refusal
from swipe_tui.swipe.table import RefusedShout, Table

if TYPE_CHECKING:
    from swipe_tui.play.swipe.computer import Computer

_COUNTDOWN_STEP, _LISTEN_EVERY = 0.25, 0.015
_SHOWN_FIRST = 0.15


class GameLoop:
    """It lets time pass and plays moves, and keeps the state in step with what comes of them."""

    def __init__(self, resources: Resources, state: State, clock: Clock) -> None:
        self.recorder, self._resources, self._state = state.recorder, resources, state
        self.clock = clock
        self._buzzer = Buzzer((), resources.timing)
        self._computer: Computer | None = None
        self._seat_people()
        self._start_turn()
        self._take_stock()

    @property
    def table(self) -> Table:
        return self._state.table

    @property
    def wake_at(self) -> float:
        """When something is next due, or the view will next change by itself."""
        state, now = self._state, self.recorder.now
        if state.phase == "counting-in":
            return state.live_at - floor(state.live_at - state.stamp - 1e-3) + 1e-6
        buzzer, latest = self._buzzer, self.recorder.latest
        ends = [doubt.ends for doubt in state.floor.doubts[:1]]
        dues = [buzzer.due] if state.floor.held else [state.last_call, state.turn_ends]
        # Whatever is overdue is waiting to hear from the phones.
        ends += [due if due > now else now + _LISTEN_EVERY for due in dues]
        counts = [*ends, *buzzer.out_until.values(), *state.shields.values()]
        for first in buzzer.floor[:1]:
            counts.append(first.at + (buzzer.timing.spoken_count if buzzer.spoken else 0))
        if any(now < end < inf for end in counts):
            ends.append((floor(now / _COUNTDOWN_STEP) + 1) * _COUNTDOWN_STEP)
        ends += [end for end in (buzzer.closes, *buzzer.flip_guards) if now < end]
        if latest and now < latest.event.at + MOMENT:
            ends.append(latest.event.at + MOMENT)
        ends += [self._bots_due, self._computer.hint_due] if self._computer else []
        # A hair later, so that rounding cannot leave the clock just short of what is due.
        return self.clock.stamp(min([*ends, self._auto_flip_due, self._bots_load])) + 1e-6

    def ask_for_hint(self) -> None:
        self._load_computer().ask_for_hint(self.table, self._hinted()[0], self._state.now)

    def pass_time(self, now: float) -> None:
        state, stamp = self._state, self._state.stamp
        self.recorder.now = now
        if any(until <= now for until in state.shields.values()):
            state.shields = {seat: until for seat, until in state.shields.items() if until > now}
            self.recorder.save_clock()
        if state.phase != "playing":
            return
        heard = max(state.heard, stamp - LONGEST_LAG)
        self._hear_floor(heard)
        # A tap that beat the clock may still be on its way.
        settled = self.clock.read(min(heard, stamp))
        if not state.floor.held and settled >= min(state.last_call, state.turn_ends):
            state.floor.time_up()
            self._hear_floor(heard)
        if state.floor.held:
            return
        if settled >= state.last_call:
            self.call_the_end()
        elif settled >= state.turn_ends:
            name = self.table.setup.name(self.table.turn)
            state.timed_out_at, state.timed_out = now, f"{name}'s time ran out"
            self.recorder.tell(News(state.timed_out))
            self.play(Pass())
        elif now >= self._auto_flip_due:
            self.play(Flip())

    def _hear_floor(self, heard: float) -> None:
        state = self._state
        if state.phones or any(entry.phone for entry in self._buzzer.floor):
            heard = min(heard, state.stamp)
        since = next((entry.at for entry in state.floor.entries), state.now)
        while (shouts := state.floor.hear(self.clock.read(heard))) is not None:
            if state.mode == "race":
                # Time spent with the floor must not use up the others' last chance.
                state.last_call += state.now - since
            self.recorder.latest = None
            outcome = self.play(Tie(shouts)) if shouts else None
            if isinstance(outcome, Shouted):
                state.floor.ruled(outcome)
            self._watch()

    def call_the_end(self) -> None:
        """Calling it twice skips the rest of the last chance."""
        state, table = self._state, self.table
        if state.last_call < inf:
            state.last_call, last = inf, table.last_flipper
            self.play(End(last if last is not None and last in table.present else state.people[0]))
        else:
            state.last_call = state.now + self._buzzer.timing.last_chance

    def play(self, move: Move) -> Event | Refusal:
        state, before, mode = self._state, self.table, self._state.mode
        outcome = self.recorder.play(move)
        if isinstance(outcome, Refusal | Hinted):
            return outcome
        table = self.table
        if isinstance(outcome, Flipped):
            self._buzzer.flipped(state.now)
        if isinstance(outcome, Flipped | Handicapped):
            state.floor.ran_out = None
        if isinstance(outcome, Overruled | Undone) and isinstance(before.appeal, RefusedShout):
            self._buzzer.pardon(before.appeal.ruling.seat)
        new_turn = state.mode == "turns" and (
            table.turn != before.turn or isinstance(outcome, Passed)
        )
        if (table.setup, table.left, table.over) != (before.setup, before.left, before.over):
            self._seat_people()
            # A newcomer must not cost a typist their word, nor must new terms for a race.
            harmless = Joined if mode == "turns" else Joined | Handicapped | Retimed
            new_turn = not isinstance(outcome, harmless) or state.mode != mode
        if new_turn:
            self._start_turn()
        if (table.pool, table.words) != (before.pool, before.words):
            state.floor.changed, state.last_call = state.now, inf
            if self._computer:
                self._computer.forget_hints()
        self._take_stock(state.tiles.racks if isinstance(outcome, Flipped) else ())
        return outcome

    def _seat_people(self) -> None:
        """Who is here, or how they play, has changed."""
        state, setup, buzzer = self._state, self.table.setup, self._buzzer
        timing = replace(self._resources.timing, **dict(setup.terms.timers))
        buzzer.timing = timing if setup.rules.ties else replace(timing, tie=0.0)
        buzzer.players, buzzer.spoken = setup.players, setup.terms.spoken
        for seat in setup.juniors:
            buzzer.pardon(seat)
        self._computer = None
        with_bots = any(player.bot for player in setup.players)
        self._bots_load = state.now + _SHOWN_FIRST if with_bots else inf

    def _load_computer(self) -> "Computer":
        """It is slow to load, so bots wait until the table is shown, and hints until asked for."""
        from swipe_tui.play.swipe.computer import Computer

        if self._computer is None:
            self._computer = Computer(self.table.setup, self.recorder.dictionary)
            self._computer.bots.watch(self.table, self._state.now)
            self._bots_load = inf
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

    def _take_stock(self, racks: tuple[RackView, ...] = ()) -> None:
        state, table = self._state, self.table
        state.tiles = table_view(table, racks)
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

    def let_computer_think(self) -> None:
        if self._state.now >= self._bots_load:
            self._load_computer()
        state, computer = self._state, self._computer
        if computer is None or state.phase != "playing":
            return
        if state.now >= computer.hint_due and (hint := computer.hint(state.now)):
            for seat in self._hinted() if hint[1] else ():
                self.play(TakeHint(seat))
            self.recorder.tell(News(f"Hint: {hint[0]}"))
        if state.now < (due := self._bots_due):
            return
        move = computer.bots.act(state.now)
        if isinstance(move, Shout):
            state.floor.bot_shouts(move, due)
        elif move and not state.floor.held:
            if not isinstance(move, End):
                self.play(move)
            elif state.last_call == inf:
                self.call_the_end()
            self._watch()
