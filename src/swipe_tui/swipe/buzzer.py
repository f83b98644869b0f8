"""Who has the floor: a state machine fed keys and their times, in seconds of play."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from swipe_tui.seats.player import Player
from swipe_tui.swipe.rules import LONGEST_SHOUT

_MOST_STRIKES = 4


@dataclass(frozen=True)
class Timing:
    tie: float = 0.05
    flip_guard: float = 0.25
    flip_gap: float = 0.7
    first_letter: float = 3.0
    next_letter: float = 2.0
    spoken_count: float = 3.0
    sit_out: float = 5.0
    head_start: float = 0.3
    last_chance: float = 10.0


@dataclass
class Entry:
    """One player's claim to the floor, and the word so far. `at` includes any handicap."""

    seat: int
    at: float
    letters: str = ""
    tabs: int = 0
    """How many times another source has been asked for."""
    longest: int = 0
    allowed: float = inf
    deadline: float = inf
    done: bool = False
    ran_out: bool = False

    def edit(self, key: str) -> None:
        """`key` is a capital, `backspace` or `tab`."""
        if key == "tab":
            self.tabs += 1
        elif key == "backspace":
            self.letters, self.tabs = self.letters[:-1], 0
        elif len(self.letters) < LONGEST_SHOUT:
            self.letters, self.tabs = self.letters + key, 0


class Buzzer:
    """Feed it `buzz` and `press`, and after each, and when `due`, ask `settle` for the shouts.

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
        self._typing = False
        self._early: list[str] = []
        self._held_until = -inf

    def delay(self, seat: int) -> float:
        """A junior's head start is everyone else's delay."""
        handicap = self.players[seat].handicap
        outrun = not handicap.junior and any(other.handicap.junior for other in self.players)
        return handicap.buzz_delay + (self.timing.head_start if outrun else 0.0)

    def too_soon(self, at: float) -> bool:
        return at - self._flipped < self.timing.flip_guard

    def sits_out(self, seat: int, at: float) -> bool:
        return at < self.out_until.get(seat, -inf)

    def may_flip(self, at: float) -> bool:
        return not self.floor and at - self._flipped >= self.timing.flip_gap

    def flipped(self, at: float) -> None:
        self._flipped = at

    @property
    def closes(self) -> float:
        """The latest time at which a buzz still counts."""
        if not self.floor:
            return inf
        return -inf if self._typing else self.floor[0].at + self.timing.tie

    @property
    def typist(self) -> Entry | None:
        return next((entry for entry in self.floor if not entry.done), None)

    def buzz(self, seat: int, at: float) -> bool:
        """Returns whether the buzz won the floor or a share of it."""
        if self.too_soon(at) or self.sits_out(seat, at):
            return False
        return self._claim(Entry(seat, at + self.delay(seat)))

    def shout(self, entry: Entry, hold: float = 0.0) -> bool:
        """Buzz with the word ready, as a bot or a lone typist does, keeping the floor a while."""
        entry.done = True
        if won := self._claim(entry):
            self._held_until = entry.at + hold
        return won

    def press(self, key: str, at: float) -> None:
        """`key` is a capital, `backspace`, `tab` or `enter`. With nobody typing it is dropped."""
        if (entry := self.typist) is None:
            return
        if at < self.floor[0].at:
            # Typing through a buzz delay neither closes the window nor loses the letters.
            self._early.append(key)
        elif key == "enter":
            self._finish(entry, at)
        else:
            entry.edit(key)
            self._typing = self._typing or bool(entry.letters)
            if len(entry.letters) > entry.longest:
                entry.longest = len(entry.letters)
                self._extend_clock(entry, at)

    @property
    def due(self) -> float:
        """When time alone will next change something."""
        if not self.floor:
            return inf
        if self._early:
            return self.floor[0].at
        return self.typist.deadline if self.typist else self._held_until

    def settle(self, at: float) -> list[Entry]:
        """Let time pass. Once every word is in, returns them and reopens the floor."""
        if self._early and at >= self.floor[0].at:
            early, self._early = self._early, []
            for key in early:
                self.press(key, self.floor[0].at)
        while (entry := self.typist) and at >= entry.deadline:
            entry.ran_out = True
            self._finish(entry, entry.deadline)
        if self.typist or (at < self._held_until and not self._typing):
            return []
        entries, self.floor = self.floor, []
        self._typing, self._held_until = False, -inf
        return entries

    def fault(self, seat: int, at: float) -> None:
        """Sit a player out, for longer each time in a row."""
        self._strikes[seat] = min(self._strikes[seat] + 1, _MOST_STRIKES)
        self.out_until[seat] = at + self.timing.sit_out * self._strikes[seat]

    def pardon(self, seat: int) -> None:
        self._strikes.pop(seat, None)
        self.out_until.pop(seat, None)

    def _claim(self, entry: Entry) -> bool:
        if self._typing or any(other.seat == entry.seat for other in self.floor):
            return False
        first, *rest = sorted([*self.floor, entry], key=lambda claim: claim.at)
        tie = self.timing.tie
        self.floor = [first, *(claim for claim in rest if tie and claim.at - first.at <= tie)]
        if first is entry:
            self._early.clear()
        if typist := self.typist:
            self._start_clock(typist, typist.at)
        return any(claim is entry for claim in self.floor)

    def _start_clock(self, entry: Entry, at: float) -> None:
        handicap = self.players[entry.seat].handicap
        if not (self.spoken or handicap.junior):
            entry.allowed = self.timing.first_letter + handicap.extra_time
            entry.deadline = at + entry.allowed

    def _extend_clock(self, entry: Entry, at: float) -> None:
        """Time in hand is capped, or a fistful of letters would buy a minute to think."""
        if entry.deadline < inf:
            extra = self.players[entry.seat].handicap.extra_time
            more = self.timing.next_letter + extra
            entry.allowed = self.timing.first_letter + extra + more
            entry.deadline = min(entry.deadline + more, at + entry.allowed)

    def _finish(self, entry: Entry, at: float) -> None:
        entry.done = self._typing = True
        if following := self.typist:
            self._start_clock(following, at)
