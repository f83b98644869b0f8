"""Who is in the room: the pages that are open, and which of them may play as whom."""

import secrets
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct, field

from swipe_tui.phones.timing import PhoneClock
from swipe_tui.play.people import People
from swipe_tui.seats.player import MOST_PLAYERS, Player, name_key, name_problem

LOCKED = "The host has locked the room"
_MOST_RETURNING = 6


class Guest(Struct, eq=False):
    """Someone with a token. One who `wants_in` takes a seat as soon as a game allows."""

    player: Player
    token: str = field(default_factory=secrets.token_urlsafe)
    line: "PhoneLine | None" = None
    wants_in: bool = True
    made_seat: bool = False
    """Their seat was added for them, so it goes if they turn out to be someone else."""
    left: bool = False
    """They lost their seat in a game, as when the host said that they had gone home."""
    kept_out: str = ""
    """Why they have no seat yet."""


class PhoneLine(Struct, eq=False):
    """One open page. `changed` tells whoever sends it that there is a new `screen`."""

    changed: Callable[[], object]
    clock: PhoneClock = field(default_factory=PhoneClock)
    screen: str = ""
    guest: Guest | None = None
    watching: bool = False
    asks_for: Guest | None = None
    """Whose seat it wants back, once the host agrees."""
    ousted: bool = False
    news: str = ""
    """What the host has done to it."""
    heard: int = 0
    refusal: str = ""
    """Why the tap numbered `heard` did nothing."""


class Guests:
    """A method that returns text returns why not, which is empty if it was done."""

    def __init__(self, people: People) -> None:
        self.lines: list[PhoneLine] = []
        self.locked = False
        self.watchers_token = secrets.token_urlsafe()
        """It lets a television that was let in reconnect after the room has been locked."""
        self._people = people
        self._guests: list[Guest] = []
        self._removed: list[str] = []
        self._were_known = {each.id for each in people.known()}

    def __iter__(self) -> Iterator[Guest]:
        return iter(self._guests)

    def __len__(self) -> int:
        return len(self._guests)

    def greet(self, line: PhoneLine, token: str) -> None:
        def holds(kept: str) -> bool:
            return secrets.compare_digest(kept.encode(), token.encode(errors="replace"))

        self.lines.append(line)
        line.watching = holds(self.watchers_token)
        if any(map(holds, self._removed)):
            line.news = "The host has removed this phone."
        for guest in self._guests:
            if holds(guest.token):
                self._seat(line, guest)

    def hang_up(self, line: PhoneLine) -> None:
        self.lines.remove(line)
        if line.guest:
            line.guest.line = None

    def on_offer(self, players: Sequence[Player]) -> list[Player]:
        """Free seats, those whose phone has gone, and people who have played here before."""
        known = self._people.known() if len(players) < MOST_PLAYERS else []
        returning = [each for each in known if not name_problem(each.name, players)]
        gone = [guest.player for guest in self._guests if not guest.line]
        names = {each.id: each for each in (*players, *gone, *returning[:_MOST_RETURNING])}
        taken = {guest.player.id for guest in self._guests if guest.line}
        return [each for each in names.values() if not (each.bot or each.id in taken)]

    def claim(self, line: PhoneLine, name: str, players: Sequence[Player], guarded: bool) -> str:
        """While seats are `guarded`, one is taken back only if the host agrees."""
        if self.locked:
            return LOCKED
        name = " ".join(name.split())
        guest = next((g for g in self._guests if name_key(g.player.name) == name_key(name)), None)
        if guest and guest.line:
            return f"{guest.player.name} is already playing on another phone. Choose another name."
        if guest and guarded:
            line.asks_for = guest
        elif guest:
            self._hand_over(line, guest)
        else:
            return self._welcome(line, name, players)
        return ""

    @property
    def request(self) -> PhoneLine | None:
        """The first that waits for the host's answer."""
        return next((line for line in self.lines if line.asks_for), None)

    def answer(self, line: PhoneLine, agreed: bool) -> None:
        guest, line.asks_for = line.asks_for, None
        if agreed and guest and guest in self._guests and not guest.line:
            self._hand_over(line, guest)
        else:
            line.news = "That seat was not handed over."

    def remove(self, guest: Guest) -> None:
        """At the host's word, of which the phone is told now or when it next connects."""
        self._removed.append(guest.token)
        if guest.line:
            guest.line.news = "The host has removed this phone."
        self.forget(guest)

    def forget(self, guest: Guest) -> None:
        """Its token is worth nothing from now on, and its seat is free."""
        self._guests.remove(guest)
        if guest.line:
            guest.line.guest = None

    def follow_the_roster(self) -> None:
        """A player may have been renamed, merged or removed, and their next game must not undo it.

        Someone who was never known has just not played yet, and stays.
        """
        known = {each.id: each for each in self._people.known()}
        for guest in list(self._guests):
            if guest.player.id in known:
                guest.player = known[guest.player.id]
            elif guest.player.id in self._were_known:
                self.forget(guest)
        self._were_known = set(known)

    def _welcome(self, line: PhoneLine, name: str, players: Sequence[Player]) -> str:
        humans = (each for each in players if not each.bot)
        seated = next((each for each in humans if name_key(each.name) == name_key(name)), None)
        if not seated and (problem := name_problem(name, players)):
            return problem
        if len(self._guests) >= 2 * MOST_PLAYERS or (not seated and len(players) >= MOST_PLAYERS):
            return f"All {MOST_PLAYERS} seats are taken"
        self._guests.append(Guest(seated or self._people.named(name)))
        self._seat(line, self._guests[-1])
        return ""

    def _hand_over(self, line: PhoneLine, guest: Guest) -> None:
        """With a new token, so that the browser that had the seat cannot take it again."""
        guest.token = secrets.token_urlsafe()
        self._seat(line, guest)

    def _seat(self, line: PhoneLine, guest: Guest) -> None:
        if older := guest.line:
            older.guest, older.ousted = None, True
        guest.line, line.guest, line.asks_for, line.news = line, guest, None, ""
