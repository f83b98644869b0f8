"""A game of SWIPE in real time: keys and the clock go in, moves come out."""

from dataclasses import replace
from math import inf
from random import getrandbits
from typing import TYPE_CHECKING

from swipe_tui.play.clock import Clock
from swipe_tui.play.news import News
from swipe_tui.play.swipe.aim import as_shout
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.seats.keys import Debounce, Key, Keyboard
from swipe_tui.seats.player import people
from swipe_tui.swipe.buzzer import Buzzer, Entry, Timing
from swipe_tui.swipe.events import Event, Flipped, Hinted, Overruled, Shouted, Undone
from swipe_tui.swipe.moves import End, Flip, Move, Pass, Shout, TakeHint, Tie
from swipe_tui.swipe.refusals import Reason, Refusal
from swipe_tui.swipe.rules import decide
from swipe_tui.swipe.shouts import rule_on
from swipe_tui.swipe.table import RefusedShout, Table

if TYPE_CHECKING:
    from swipe_tui.bots.opponents import Bots
    from swipe_tui.play.swipe.hinter import Hinter

# Long enough for people to see that a bot has the floor and keep their hands off.
_BOT_VOICE = 0.9
# Whoever runs out of time is often still typing, and their Enter is not the next player's.
_TOO_LATE = 2.0
# Whoever loses a race, or buzzes in vain, goes on typing for a while.
_STILL_TYPING = 3.0
_BLAMELESS = (Reason.SIMULTANEOUS, Reason.BEATEN)


class Session:
    """Call `tick` when `wake_at` comes. Times given are keys' stamps; `now` is seconds of play."""

    def __init__(self, recorder: Recorder, timing: Timing, layout: str = "us") -> None:
        self.recorder = recorder
        self.setup = setup = recorder.game.setup
        self.now = max((event.at for event in recorder.game.events), default=0.0)
        self.clock = Clock(self.now)
        timing = timing if setup.rules.ties else replace(timing, tie=0.0)
        self.buzzer = Buzzer(setup.players, timing, setup.terms.spoken)
        self.people = people(setup.players)
        self.draft: Entry | None = None
        """The word of someone who types without buzzing."""
        self.last_call = inf
        self.turn_ends = inf
        self.handing_over = False
        """Under a turn clock, the next player has yet to say that they are ready."""
        self._keyboard = Keyboard(setup.players, layout)
        self._debounce = Debounce()
        self._changed = self._quiet_since = self.now
        self._timed_out = self._raced = -inf
        self._drafted_on = self.table
        self._bot_shouts: dict[int, Shout] = {}
        self._hinter: Hinter | None = None
        self._bots: Bots | None = None
        if self.offers_hints:
            from swipe_tui.play.swipe import hinter

            hinter.prepare(recorder.dictionary)
        if len(self.people) < len(setup.players):
            from swipe_tui.bots import opponents

            self._bots = opponents.Bots(
                setup, recorder.dictionary, getrandbits(32), setup.terms.strength
            )
        self._start_turn()
        self._reopen()

    @property
    def table(self) -> Table:
        return self.recorder.game.table

    @property
    def free_seat(self) -> int | None:
        """Who types with no buzzer: a lone person, or in pass-and-play the one whose turn it is."""
        if self.setup.rules.turns:
            return self.table.turn if self.table.turn in self.people else None
        return self.people[0] if len(self.people) == 1 else None

    @property
    def racing(self) -> bool:
        return len(self.people) > 1 and not self.setup.rules.turns

    @property
    def offers_hints(self) -> bool:
        return len(self.people) < len(self.setup.players) or len(self.setup.players) == 1

    def press(self, key: Key) -> None:
        """A buzz, a flip or part of a word. Bots are not given time here: a key never waits."""
        self.pass_time(key.at)
        held = self._debounce.is_repeat(key)
        seat = self._keyboard.seat(key) if self.racing else None
        typed = key.letter or (key.name if key.name in ("backspace", "tab", "enter") else "")
        if self.table.over:
            return
        if self.handing_over:
            too_late = self.now < self._timed_out + _TOO_LATE
            if key.name in ("enter", "flip") and not (held or too_late):
                self.handing_over, self.turn_ends = False, self.now + self.setup.terms.turn_clock
        elif seat is not None:
            if not held:
                self._buzz(seat)
        elif key.name == "flip":
            waiting = self.setup.rules.turns and self.free_seat is None
            if not (held or waiting) and self.buzzer.may_flip(self.now):
                self.play(Flip())
        elif typed and self.racing:
            if key.letter and not self.buzzer.floor:
                self._remind_to_buzz()
            self.buzzer.press(typed, self.now)
        elif typed and self.free_seat is not None and not (held and typed == "enter"):
            self._type_freely(self.free_seat, typed)
        self._hear_floor()

    def tick(self, stamp: float) -> None:
        self.pass_time(stamp)
        if self._hinter and self.now >= self._hinter.due:
            self._give_hint(self._hinter)
        if self._bots and self.now >= self._bots_due:
            self._let_bots_act(self._bots)

    @property
    def wake_at(self) -> float:
        due = min(self.buzzer.due, self._bots_due, self._hinter.due if self._hinter else inf)
        if not self.buzzer.floor:
            due = min(due, self.last_call, self.turn_ends, self._auto_flip_due)
        return self.clock.stamp(due)

    def play(self, move: Move) -> Event | Refusal:
        before = self.table
        outcome = self.recorder.play(move, self.now)
        if isinstance(outcome, Refusal | Hinted):
            return outcome
        table = self.table
        if isinstance(outcome, Flipped):
            self.buzzer.flipped(self.now)
        if isinstance(outcome, Overruled | Undone) and isinstance(before.appeal, RefusedShout):
            self.buzzer.pardon(before.appeal.ruling.seat)
        if (table.pool, table.words) != (before.pool, before.words):
            self._changed, self._hinter, self.last_call = self.now, None, inf
        if table.turn != before.turn or table.over != before.over:
            self._start_turn()
        self._reopen()
        return outcome

    def call_the_end(self) -> None:
        """For whoever turned the last tile. Calling it twice skips the rest of the last chance."""
        ending = End(self.table.last_flipper or 0)
        refused = isinstance(decide(self.table, ending, self.recorder.dictionary), Refusal)
        if refused or self.last_call < inf:
            self.play(ending)
        else:
            self.last_call = self.now + self.buzzer.timing.last_chance

    def ask_for_hint(self) -> None:
        from swipe_tui.play.swipe import hinter

        seat = self.people[0] if self.free_seat is None else self.free_seat
        if self._hinter is None:
            self._hinter = hinter.Hinter(self.table, seat, self.recorder.dictionary, self.now)
        self._hinter.ask(self.now)

    def _give_hint(self, hinter: "Hinter") -> None:
        nothing_new = hinter.exhausted
        if (hint := hinter.think(self.now)) is None:
            return
        # In a race everyone sees the hint, so everyone has had it.
        for seat in self.people if self.free_seat is None else [self.free_seat]:
            if not nothing_new:
                self.play(TakeHint(seat))
        self.recorder.tell(News(f"Hint: {hint}"))

    def pass_time(self, stamp: float) -> None:
        """Bring `now` up to date. `press` and `tick` do it themselves."""
        self.now = self.clock.read(stamp)
        self._hear_floor()
        if self.buzzer.floor:
            return
        if self.now >= self.last_call:
            self.call_the_end()
        elif self.now >= self.turn_ends:
            self.recorder.tell(News(f"{self.setup.name(self.table.turn)}'s time is up"))
            self._timed_out = self.now
            self._pass()
        elif self.now >= self._auto_flip_due:
            self.play(Flip())

    @property
    def _auto_flip_due(self) -> float:
        gap = self.setup.terms.auto_flip
        wanted = gap and self.table.face_down and not self.setup.rules.turns
        return self._quiet_since + gap if wanted else inf

    def _buzz(self, seat: int) -> None:
        buzzer, name = self.buzzer, self.setup.name(seat)
        if not buzzer.floor and buzzer.sits_out(seat, self.now):
            self.recorder.tell(News(f"{name} is sitting out, and cannot buzz yet", seat=seat))
        elif not buzzer.floor and buzzer.too_soon(self.now):
            self.recorder.tell(News(f"Too soon after the flip, {name}", seat=seat))
        buzzer.buzz(seat, self.now)
        self._raced = self.now

    def _remind_to_buzz(self) -> None:
        if self.now >= self._raced + _STILL_TYPING:
            self.recorder.tell(News("Buzz first: press the key shown on your rack, then type"))

    def _type_freely(self, seat: int, typed: str) -> None:
        if self.draft is None:
            self.draft, self._drafted_on = Entry(seat, self.now), self.table
        draft = self.draft
        if typed != "enter":
            draft.edit(typed)
            self.draft = draft if draft.letters else None
            return
        self.draft, draft.at = None, self.now
        if not draft.letters:
            if self.setup.rules.turns:
                self._pass()
            return
        in_time = self.buzzer.shout(draft)
        self._hear_floor(inf)
        if not in_time:
            self._hear([draft])

    def _pass(self) -> None:
        self.play(Pass())
        self._start_turn()

    def _start_turn(self) -> None:
        if self.setup.rules.turns or self.table.over:
            self.draft, self._hinter, self.turn_ends, self.last_call = None, None, inf, inf
            timed = self.setup.terms.turn_clock > 0 and self.setup.rules.turns
            self.handing_over = timed and self.free_seat is not None and not self.table.over

    def _reopen(self) -> None:
        self._quiet_since = self.now
        self._bot_shouts.clear()
        if self._bots:
            self._bots.watch(self.table, self.now)

    @property
    def _bots_due(self) -> float:
        due = self._bots.due if self._bots else None
        return inf if due is None or due > self.buzzer.closes else due

    def _let_bots_act(self, bots: "Bots") -> None:
        due = self._bots_due
        move = bots.act(self.now)
        if isinstance(move, Shout):
            self._bot_shouts[move.seat] = move
            hold = _BOT_VOICE if self.racing else self.buzzer.timing.tie
            self.buzzer.shout(Entry(move.seat, due + self.buzzer.delay(move.seat), move.word), hold)
        elif move and not self.buzzer.floor:
            if isinstance(move, End):
                self.last_call = min(self.last_call, self.now + self.buzzer.timing.last_chance)
            else:
                self.play(move)
            self._reopen()

    def _hear_floor(self, at: float | None = None) -> None:
        if entries := self.buzzer.settle(self.now if at is None else at):
            self._hear(entries)

    def _hear(self, entries: list[Entry]) -> None:
        # Whatever comes of this floor, the last word's moment is over.
        self.recorder.latest, self._raced = None, self.now
        shouts = tuple(filter(None, map(self._shout_of, entries)))
        outcome = self.play(Tie(shouts)) if shouts else None
        for ruling in outcome.rulings if isinstance(outcome, Shouted) else ():
            if ruling.reason is None:
                self.buzzer.pardon(ruling.seat)
            elif self.racing and ruling.reason not in _BLAMELESS:
                self.buzzer.fault(ruling.seat, self.now)
        # Time spent with the floor must not use up the others' last chance.
        if self.racing and self.last_call < inf:
            self.last_call += self.now - entries[0].at
        self._reopen()

    def _shout_of(self, entry: Entry) -> Shout | None:
        seat, name = entry.seat, self.setup.name(entry.seat)
        if seat not in self.people:
            return self._bot_shouts.get(seat)
        if entry.ran_out or not entry.letters:
            fault = "ran out of time" if entry.ran_out else "had no word"
            self.recorder.tell(News(f"{name} {fault}, and sits out", "refusal", seat))
            self.buzzer.fault(seat, self.now)
            return None
        reaction = entry.at - self.buzzer.delay(seat) - self._changed if self.racing else None
        shout = as_shout(self.table, entry, self.now, reaction and round(max(reaction, 0), 3))
        if not self.racing and self._overtaken(shout):
            self.recorder.tell(News(f"{name} is beaten to the tiles for {shout.word}", seat=seat))
            return None
        return shout

    def _overtaken(self, shout: Shout) -> bool:
        """A lone typist is not barred for a word that was there when they began to type it."""
        if self._drafted_on is self.table:
            return False
        then, now = (
            rule_on(table, shout, self.recorder.dictionary, self.now).reason
            for table in (self._drafted_on, self.table)
        )
        return then is None and now is not None
