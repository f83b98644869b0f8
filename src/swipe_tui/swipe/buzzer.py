"""Who has the floor: a state machine fed keys and their times, in seconds of play."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import LONGEST_SHOUT

_MOST_STRIKES = 4
_WAIT_FOR_GONE = 10.0
_WITHDRAW_WITHIN, _WITHDRAW_EVERY = 1.0, 60.0


@dataclass(frozen=True)
class Timing:
    """The buzzer's times, in seconds."""

    tie: float = 0.05
    """Buzzes this close together share the floor."""
    flip_guard: float = 0.25
    """A buzz this soon after a flip is ignored: nobody could have read the tile."""
    flip_gap: float = 0.7
    """The least time between two flips."""
    first_letter: float = 3.0
    next_letter: float = 2.0
    spoken_count: float = 3.0
    sit_out: float = 5.0
    head_start: float = 0.3
    last_chance: float = 10.0
    """From the call to end the game until it ends, unless someone makes a word."""


@dataclass
class Entry:
    """One player's claim to the floor, and the word so far. `at` includes any handicap."""

    seat: int
    at: float
    letters: str = ""
    tabs: int = 0
    """How many times another source has been asked for."""
    longest: int = 0
    """The most letters that it has had. Only a letter beyond that earns more time."""
    allowed: float = inf
    """How many seconds the countdown's bar shows when it is full."""
    deadline: float = inf
    done: bool = False
    ran_out: bool = False
    phone: bool = False
    """Whether it is typed on a phone, and so need not wait for the keyboard to be free."""

    def edit(self, key: str) -> None:
        """`key` is a capital, `backspace`, `clear` or `tab`."""
        if key == "tab":
            self.tabs += 1
        elif key == "clear":
            self.letters, self.tabs = "", 0
        elif key == "backspace":
            self.letters, self.tabs = self.letters[:-1], 0
        elif len(self.letters) < LONGEST_SHOUT:
            self.letters, self.tabs = self.letters + key, 0


class Buzzer:
    """Tell it of keys with `buzz` and `press`. Call `settle` after each, and when `due` comes.

    Races are judged on the times given, never on the order or moment of the calls.
    """

    def __init__(self, players: Sequence[Player], timing: Timing, spoken: bool = False) -> None:
        self.players = players
        self.timing = timing
        self.spoken = spoken
        self.floor: list[Entry] = []
        """In buzz order. More than one is a tie."""
        self.out_until: dict[int, float] = {}
        self._strikes: Counter[int] = Counter()
        self._flipped = -inf
        self._withdrawn: dict[int, float] = {}
        self._typing_began = inf
        """When typing began on the keyboard. No later buzz can share the floor."""
        self._early: list[str] = []
        """Keys typed while the first buzzer's handicap delay was still running."""
        self._held_until = -inf

    def delay(self, seat: int) -> float:
        """A junior's head start is everyone else's delay."""
        handicap = self.players[seat].handicap
        outrun = not handicap.junior and any(other.handicap.junior for other in self.players)
        return handicap.buzz_delay + (self.timing.head_start if outrun else 0.0)

    def too_soon(self, at: float) -> bool:
        return 0 <= at - self._flipped < self.timing.flip_guard

    def sits_out(self, seat: int, at: float) -> bool:
        return at < self.out_until.get(seat, -inf)

    def may_flip(self, at: float) -> bool:
        return not self.floor and at - self._flipped >= self.timing.flip_gap

    def flipped(self, at: float) -> None:
        self._flipped = at

    @property
    def flip_guards(self) -> tuple[float, float]:
        """When the latest flip stops being too recent for a buzz, and for another flip."""
        return self._flipped + self.timing.flip_guard, self._flipped + self.timing.flip_gap

    @property
    def closes(self) -> float:
        """The latest time at which a buzz still counts."""
        if not self.floor:
            return inf
        return -inf if self._typing_began < inf else self.floor[0].at + self.timing.tie

    @property
    def typist(self) -> Entry | None:
        """Whose word the keyboard types. A spoken word may be typed for someone with a phone."""
        waiting = (entry for entry in self.floor if not entry.done)
        return next((entry for entry in waiting if self.spoken or not entry.phone), None)

    def buzz(self, seat: int, at: float, phone: bool = False) -> bool:
        """Returns whether the buzz won the floor or a share of it."""
        if self.too_soon(at) or self.sits_out(seat, at):
            return False
        return self._claim(Entry(seat, at + self.delay(seat), phone=phone))

    def would_win(self, seat: int, at: float, phone: bool = False) -> bool:
        """Whether a buzz then is early enough for the floor, or a share of it."""
        return self._admits(Entry(seat, at + self.delay(seat), phone=phone))

    def entry_for(self, seat: int | None) -> Entry | None:
        """The word that a seat's phone is typing, or with None the keyboard."""
        if seat is None:
            return self.typist
        return next((each for each in self.floor if each.seat == seat and not each.done), None)

    def withdraw(self, entry: Entry, at: float) -> bool:
        """Take back an accidental buzz, with no sit-out. Returns whether that is allowed."""
        late = at - entry.at + self.delay(entry.seat) > _WITHDRAW_WITHIN
        again = at - self._withdrawn.get(entry.seat, -inf) < _WITHDRAW_EVERY
        if late or again or entry.longest or self._early:
            return False
        self._withdrawn[entry.seat] = at
        self.floor = [other for other in self.floor if other is not entry]
        if not self.floor:
            self.reopen()
        self._start_typists_clock(at)
        return True

    def to_keyboard(self, seat: int, at: float) -> None:
        """Let the keyboard finish the word that the seat began on its phone."""
        if entry := self.entry_for(seat):
            entry.phone, entry.deadline = False, inf
            self._start_typists_clock(at)

    def phone_gone(self, seat: int, at: float) -> None:
        """Even an untimed word now lapses, unless someone goes on with it."""
        self.to_keyboard(seat, at)
        if (entry := self.entry_for(seat)) and entry.deadline == inf and not self._is_timed(entry):
            entry.allowed, entry.deadline = _WAIT_FOR_GONE, at + _WAIT_FOR_GONE

    def shout(self, entry: Entry, hold: float = 0.0) -> bool:
        """Buzz with a finished word, as a bot does. It keeps the floor for `hold` seconds."""
        entry.done = True
        if won := self._claim(entry):
            self._held_until = entry.at + hold
        return won

    def press(self, key: str, at: float, seat: int | None = None) -> None:
        """`key` is `enter`, or as for `Entry.edit`. With nobody typing it is dropped.

        `seat` is given for a key on that seat's phone.
        """
        if (entry := self.entry_for(seat)) is None:
            return
        if seat is None and at < self.floor[0].at:
            # A buzz delay is still running. The key waits, so that a rival can still buzz first.
            self._early.append(key)
            return
        if key == "enter":
            self._finish(entry, at)
        else:
            entry.edit(key)
            if len(entry.letters) > entry.longest:
                entry.longest = len(entry.letters)
                self._extend_clock(entry, max(at, entry.at))
        if seat is None and (entry.letters or entry.done):
            self._typing_began = min(self._typing_began, at)

    @property
    def due(self) -> float:
        """When time alone will next change something."""
        if not self.floor:
            return inf
        if self._early:
            return self.floor[0].at
        deadlines = (entry.deadline for entry in self.floor if not entry.done)
        return min(deadlines, default=self._held_until)

    def settle(self, at: float, heard: float = inf) -> list[Entry]:
        """Let time pass. Once every word is in, returns them and reopens the floor.

        `heard` is the time up to which everything pressed on a phone has arrived.
        """
        if self._early and at >= self.floor[0].at:
            early, self._early = self._early, []
            for key in early:
                self.press(key, self.floor[0].at)
        for entry in self.floor:
            if not entry.done and min(at, heard if entry.phone else inf) >= entry.deadline:
                entry.ran_out = True
                self._finish(entry, entry.deadline)
                self._typing_began = min(self._typing_began, entry.deadline)
        if not self.floor or not all(entry.done for entry in self.floor):
            return []
        held = at < self._held_until and self._typing_began == inf
        if held or heard < min(self.floor[0].at + self.timing.tie, self._typing_began):
            return []
        entries = self.floor
        self.reopen()
        return entries

    def reopen(self) -> None:
        self.floor, self._early, self._typing_began, self._held_until = [], [], inf, -inf

    def hand_back(self, entries: list[Entry], at: float) -> None:
        """Give the floor back to those who have just had it, so that a word can be mended."""
        self.floor, self._typing_began = entries, at

    def fault(self, seat: int, at: float) -> None:
        """Sit a player out, for longer each time in a row. A junior never sits out."""
        if self.players[seat].handicap.junior:
            return
        self._strikes[seat] = min(self._strikes[seat] + 1, _MOST_STRIKES)
        self.out_until[seat] = at + self.timing.sit_out * self._strikes[seat]

    def pardon(self, seat: int) -> None:
        self._strikes.pop(seat, None)
        self.out_until.pop(seat, None)

    def _admits(self, entry: Entry) -> bool:
        # A phone's buzz may arrive after letters that were typed later than it was pressed.
        shut = self._typing_began < inf and not (entry.phone and entry.at < self._typing_began)
        if shut or any(other.seat == entry.seat for other in self.floor):
            return False
        behind, tie = entry.at - self.floor[0].at if self.floor else -inf, self.timing.tie
        return behind < 0 or (tie > 0 and behind <= tie)

    def _claim(self, entry: Entry) -> bool:
        if not self._admits(entry):
            return False
        first, *rest = sorted([*self.floor, entry], key=lambda claim: claim.at)
        tie = self.timing.tie
        self.floor = [first, *(claim for claim in rest if tie and claim.at - first.at <= tie)]
        if first is entry:
            self._early.clear()
        if entry.phone:
            self._start_clock(entry, entry.at)
        if typist := self.typist:
            self._start_typists_clock(typist.at)
        return True

    def _start_typists_clock(self, at: float) -> None:
        if (typist := self.typist) and typist.deadline == inf:
            self._start_clock(typist, max(at, typist.at))

    def _is_timed(self, entry: Entry) -> bool:
        return not (self.spoken or self.players[entry.seat].handicap.junior)

    def _start_clock(self, entry: Entry, at: float) -> None:
        handicap = self.players[entry.seat].handicap
        if self._is_timed(entry):
            entry.allowed = self.timing.first_letter + handicap.extra_time
            entry.deadline = at + entry.allowed

    def _extend_clock(self, entry: Entry, at: float) -> None:
        """Each letter adds time, up to a cap: otherwise random letters would buy a long think."""
        if not self._is_timed(entry):
            entry.deadline = inf
        elif entry.deadline < inf:
            extra = self.players[entry.seat].handicap.extra_time
            more = self.timing.next_letter + extra
            entry.allowed = self.timing.first_letter + extra + more
            entry.deadline = min(entry.deadline + more, at + entry.allowed)

    def _finish(self, entry: Entry, at: float) -> None:
        entry.done = True
        if not entry.phone and (following := self.typist):
            self._start_clock(following, at)
