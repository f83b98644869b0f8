"""Which phone has which seat. Taps wait in an inbox until the table's own thread takes them."""

import secrets
from collections import deque
from collections.abc import Callable
from math import inf

import msgspec
from msgspec import Struct, field

from swipe_tui.phones.protocol import Beat, Button, Hello, Message, Screen, Tap
from swipe_tui.phones.timing import PhoneClock
from swipe_tui.play.door import STALE, Command, Door
from swipe_tui.play.hall import Hall
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import newcomer
from swipe_tui.seats.player import MOST_PLAYERS, Player, name_key, name_problem
from swipe_tui.storage.roster import remembered

# However late these come, a word with some of them missing would be worse.
_SPELLING = ("letter", "backspace", "clear", "source", "enter")
_MOST_RETURNING = 6


class Guest(Struct, eq=False):
    """Someone with a token. One who `wants_in` takes a seat as soon as a game allows."""

    player: Player
    token: str = field(default_factory=secrets.token_urlsafe)
    line: "Line | None" = None
    wants_in: bool = False
    kept_out: str = ""


class Line(Struct, eq=False):
    """One open page. `changed` tells whoever sends it that there is a new `screen`."""

    changed: Callable[[], object]
    clock: PhoneClock = field(default_factory=PhoneClock)
    screen: str = ""
    guest: Guest | None = None
    ousted: bool = False
    heard: int = 0
    refusal: str = ""


class Room:
    """`receive` may be called from any thread, and calls `wake` when there is work for `pump`."""

    def __init__(self, resources: Resources, wake: Callable[[], object] = lambda: None) -> None:
        self.resources, self.wake = resources, wake
        self.guests: list[Guest] = []
        self.locked = False
        self.venue: Door | None = None
        self._lines: list[Line] = []
        self._inbox: deque[tuple[Line, Message | None, float, float]] = deque()
        self._connected: set[int] = set()

    def receive(self, line: Line, message: Message | None, arrival: float) -> None:
        """None says that the line has closed."""
        at = line.clock.date(message.at / 1000, arrival) if message else arrival
        if not isinstance(message, Beat):
            self._inbox.append((line, message, at, line.clock.lateness))
            self.wake()
        # Only now, so that `heard` never passes a tap that is not yet in the inbox.
        line.clock.heard = at

    def heard(self) -> float:
        """The stamp up to which every seated phone's taps have been acted on."""
        times = [
            guest.line.clock.heard for guest in self.guests if guest.line and self._sits(guest)
        ]
        times += [at for _, _, at, _ in self._inbox.copy()]
        return min(times, default=inf) - self._touch

    def attend(self, venue: Door | None, now: float) -> None:
        """Follow the table to a lobby or a game, and seat whoever is waiting."""
        if arrived := venue is not self.venue:
            self.venue, self._connected = venue, set()
            if venue:
                venue.heard = self.heard
            if isinstance(venue, Hall) and venue.first_visit():
                for guest in self.guests:
                    guest.wants_in = guest.wants_in or bool(guest.line)
        if venue is None:
            return
        for guest in self.guests:
            if guest.wants_in and self.seat_of(guest) is None:
                player = newcomer(self.resources, guest.player.name, venue.players, guest.player)
                guest.kept_out = venue.handle(Command(None, "join", now, player))
            guest.wants_in = guest.wants_in and self.seat_of(guest) is None
        if arrived:
            # A phone that sleeps through the deal is still expected, and its hand stays hidden.
            self._announce(venue, self.guests, now)
        self._announce(venue, [guest for guest in self.guests if guest.line], now)

    def pump(self, now: float) -> None:
        while self._inbox:
            line, message, at, lateness = self._inbox.popleft()
            if message is None:
                self._lines.remove(line)
                self._unseat(line)
            elif isinstance(message, Hello):
                self._lines.append(line)
                token = message.token.encode(errors="replace")
                for guest in self.guests:
                    if secrets.compare_digest(guest.token.encode(), token):
                        self._seat(line, guest)
            elif isinstance(message, Tap):
                line.heard = message.number
                line.refusal = self._act(line, message, at - self._touch, lateness)
            self.attend(self.venue, now)

    def publish(self) -> None:
        """Send each phone its screen, if that has changed."""
        joining = None
        for line in self._lines:
            if line.ousted:
                screen = Screen("Playing in another tab", ousted=True)
            elif line.guest:
                screen = self._screen_of(line.guest)
            else:
                screen = joining = joining or self._joining()
            screen.heard, screen.refusal = line.heard, line.refusal
            if (text := msgspec.json.encode(screen).decode()) != line.screen:
                line.screen = text
                line.changed()

    def remove(self, guest: Guest) -> None:
        """Its token is worth nothing from now on, and its seat is free."""
        self.guests.remove(guest)
        if guest.line:
            self._unseat(guest.line)

    def seat_of(self, guest: Guest) -> int | None:
        """None too for someone who has left the game."""
        venue = self.venue
        for seat, player in enumerate(venue.players if venue else ()):
            if venue and player.id == guest.player.id and venue.is_playing(seat):
                return seat
        return None

    @property
    def _touch(self) -> float:
        return self.resources.settings.touch_ms / 1000

    def _announce(self, venue: Door, guests: list[Guest], now: float) -> None:
        live = {seat for seat in map(self.seat_of, guests) if seat is not None}
        changes, self._connected = live ^ self._connected, live
        for seat in sorted(changes):
            venue.handle(Command(seat, "connect" if seat in live else "disconnect", now))

    def _sits(self, guest: Guest) -> bool:
        return self.seat_of(guest) is not None

    def _seat(self, line: Line, guest: Guest) -> None:
        if older := guest.line:
            older.guest, older.ousted = None, True
        guest.line, line.guest = line, guest

    def _unseat(self, line: Line) -> None:
        if line.guest:
            line.guest.line = None
        line.guest = None

    def _act(self, line: Line, tap: Tap, at: float, lateness: float) -> str:
        guest = line.guest
        if guest is None:
            return self._claim(line, tap.value) if tap.action == "claim" else "Choose a seat first"
        if tap.action == "unclaim":
            self.remove(guest)
            return ""
        seat = self.seat_of(guest)
        if self.venue is None or seat is None:
            guest.wants_in = guest.wants_in or tap.action == "join"
            return ""
        if lateness > STALE and tap.action not in _SPELLING:
            return "The Wi-Fi held that up for too long"
        if lateness > STALE and tap.action == "letter":
            # Dated truly, it can go on with a word but cannot buzz.
            at -= lateness
        why_not = self.venue.available(seat).get(tap.action, "That cannot be done from a phone")
        return why_not or self.venue.handle(Command(seat, tap.action, at, tap.value, phone=True))

    def _claim(self, line: Line, name: str) -> str:
        if self.locked or line.ousted:
            return "The host has locked the room"
        name, players = " ".join(name.split()), self.venue.players if self.venue else ()
        taken = [guest.player for guest in self.guests] + [each for each in players if each.bot]
        seated = next((each for each in players if name_key(each.name) == name_key(name)), None)
        if any(name_key(each.player.name) == name_key(name) for each in self.guests):
            return f"{name} is on another phone. If that is you, ask the host to remove it."
        if problem := name_problem(name, taken if seated else [*taken, *players]):
            return problem
        if len(self.guests) >= 2 * MOST_PLAYERS or (not seated and len(players) >= MOST_PLAYERS):
            return f"All {MOST_PLAYERS} seats are taken"
        self.guests.append(Guest(seated or newcomer(self.resources, name, players), wants_in=True))
        self._seat(line, self.guests[-1])
        return ""

    def _joining(self) -> Screen:
        if self.locked:
            return Screen("The room is locked", "Ask the host to unlock it.")
        players = self.venue.players if self.venue else ()
        known = remembered(self.resources.store) if len(players) < MOST_PLAYERS else []
        returning = [each for each in known if not name_problem(each.name, players)]
        taken = {guest.player.id for guest in self.guests}
        free = [each for each in (*players, *returning[:_MOST_RETURNING]) if not each.bot]
        choices = (
            Button(each.name, "claim", each.name, main=each in players)
            for each in free
            if each.id not in taken
        )
        return Screen("Who are you?", choices=tuple(choices), ask_name=True)

    def _screen_of(self, guest: Guest) -> Screen:
        # Both games' screens load with the first guest, so as not to delay the code to scan.
        from swipe_tui.phones.screens import seat_screen

        player, seat = guest.player, self.seat_of(guest)
        if self.venue and seat is not None:
            guest.player = player = self.venue.players[seat]
            screen = seat_screen(self.venue, seat)
        elif guest.wants_in:
            screen = Screen("You are in the next game", guest.kept_out * bool(self.venue))
        else:
            join = Button("Join in", "join", main=True)
            headline = "You are not in this game" if self.venue else "No game is on"
            screen = Screen(headline, buttons=(join, Button("Not me", "unclaim")))
        screen.name, screen.colour, screen.token = player.name, player.colour, guest.token
        return screen
