"""Which phone has which seat. Taps wait in an inbox until the table's own thread takes them."""

import secrets
from collections import deque
from collections.abc import Callable, Sequence
from math import inf
from typing import Any

import msgspec
from msgspec import Struct, field

from swipe_tui.phones.protocol import Beat, Button, Hello, Message, Screen, Tap, command_of
from swipe_tui.phones.screens import NOT_ME, seat_screen
from swipe_tui.phones.timing import PhoneClock
from swipe_tui.play.clock import STALE
from swipe_tui.play.commands import SCREEN, Join, Viewer
from swipe_tui.play.evening import Evening
from swipe_tui.play.people import People
from swipe_tui.play.refusals import STRAY, Why
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_refusal
from swipe_tui.seats.player import MOST_PLAYERS, Player, name_key, name_problem

# These count however late they come, as a word with some of them missing would be worse.
_SPELLING = ("letter", "backspace", "clear", "nextsource", "enter")
_MOST_RETURNING = 6


class Guest(Struct, eq=False):
    """Someone with a token. One who `wants_in` takes a seat as soon as a game allows."""

    player: Player
    token: str = field(default_factory=secrets.token_urlsafe)
    line: "Line | None" = None
    wants_in: bool = False
    kept_out: str = ""
    """Why they have no seat yet."""


class Line(Struct, eq=False):
    """One open page. `changed` tells whoever sends it that there is a new `screen`."""

    changed: Callable[[], object]
    clock: PhoneClock = field(default_factory=PhoneClock)
    screen: str = ""
    guest: Guest | None = None
    ousted: bool = False
    heard: int = 0
    refusal: str = ""
    """Why the tap numbered `heard` did nothing."""


class Room:
    """`receive` may be called from any thread, and calls `wake` when there is work for `pump`."""

    def __init__(self, resources: Resources, wake: Callable[[], object] = lambda: None) -> None:
        self.resources, self.wake = resources, wake
        self.guests: list[Guest] = []
        self.locked = False
        self.evening: Evening[Any, Any] | None = None
        self._people = People(resources)
        self._lines: list[Line] = []
        self._inbox: deque[tuple[Line, Message | None, float, float]] = deque()

    @property
    def players(self) -> Sequence[Player]:
        return self.evening.players if self.evening else ()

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
        seated = (guest for guest in self.guests if self._seat_of(guest) is not None)
        times = [guest.line.clock.heard for guest in seated if guest.line]
        times += [at for _, _, at, _ in self._inbox.copy()]
        return min(times, default=inf) - self._touch

    def attend(self, evening: Evening[Any, Any] | None, now: float) -> None:
        """Follow the evening on show: seat whoever is waiting, and tell it who has a phone."""
        is_new, self.evening = evening is not self.evening, evening
        if evening is None:
            return
        if is_new:
            evening.heard = self.heard
            for guest in self.guests:
                if guest.line and evening.stage == "gathering":
                    guest.wants_in = True
        # First, since a phone that has gone may be all that the next deal was waiting for.
        evening.connect(
            frozenset(guest.player.id for guest in self.guests if guest.line),
            frozenset(guest.player.id for guest in self.guests),
        )
        for guest in self.guests:
            if guest.wants_in:
                _let_in(guest, evening, now)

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
            self.attend(self.evening, now)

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
            if screen.last_try == line.refusal:
                screen.last_try = ""
            if (text := msgspec.json.encode(screen).decode()) != line.screen:
                line.screen = text
                line.changed()

    def remove(self, guest: Guest) -> None:
        """Its token is worth nothing from now on, and its seat is free."""
        self.guests.remove(guest)
        if guest.line:
            self._unseat(guest.line)

    @property
    def _touch(self) -> float:
        return self.resources.settings.touch_ms / 1000

    def _seat_of(self, guest: Guest) -> int | None:
        return self.evening.seat_of(guest.player.id) if self.evening else None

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
        seat = self._seat_of(guest)
        if self.evening is None or seat is None:
            guest.wants_in = guest.wants_in or tap.action == "join"
            return ""
        if lateness > STALE and tap.action not in _SPELLING:
            return "The Wi-Fi held that up for too long"
        if lateness > STALE and tap.action == "letter":
            # With its true date, a late letter can go on with a word but cannot buzz.
            at -= lateness
        viewer = Viewer(seat, browser=True)
        command = command_of(tap, self.evening.view(viewer).prompt.permissions)
        if command is None:
            return Why.NOT_HERE.value
        refusal = self.evening.handle(viewer, command, at)
        return refusal.message if refusal and refusal.reason not in STRAY else ""

    def _claim(self, line: Line, name: str) -> str:
        if self.locked or line.ousted:
            return "The host has locked the room"
        name, players = " ".join(name.split()), self.players
        taken = [guest.player for guest in self.guests] + [each for each in players if each.bot]
        seated = next((each for each in players if name_key(each.name) == name_key(name)), None)
        if any(name_key(each.player.name) == name_key(name) for each in self.guests):
            return f"{name} is on another phone. If that is you, ask the host to remove it."
        if problem := name_problem(name, taken if seated else [*taken, *players]):
            return problem
        if len(self.guests) >= 2 * MOST_PLAYERS or (not seated and len(players) >= MOST_PLAYERS):
            return f"All {MOST_PLAYERS} seats are taken"
        self.guests.append(Guest(seated or self._people.named(name), wants_in=True))
        self._seat(line, self.guests[-1])
        return ""

    def _joining(self) -> Screen:
        if self.locked:
            return Screen("The room is locked", "Ask the host to unlock it.")
        players = self.players
        known = self._people.known() if len(players) < MOST_PLAYERS else []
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
        evening, seat = self.evening, self._seat_of(guest)
        if evening and seat is not None:
            guest.player = evening.players[seat]
            screen = seat_screen(evening.view(Viewer(seat, browser=True)), evening.kind)
        else:
            why = guest.kept_out if evening else ""
            screen = Screen("You are in the next game", why)
            if not guest.wants_in:
                screen.headline = "You are not in this game" if evening else "No game is on"
                screen.buttons = Button("Join in", "join", main=True), NOT_ME
        player = guest.player
        screen.name, screen.colour, screen.token = player.name, player.colour, guest.token
        return screen


def _let_in(guest: Guest, evening: Evening[Any, Any], now: float) -> None:
    """It asks before it sends `Join`, since a refused command is shown on the shared screen."""
    player, refusal = guest.player, None
    if evening.seat_of(player.id) is None:
        others = [each for each in evening.players if each.id != player.id]
        if wait := seat_refusal(player, others) or evening.why_not(SCREEN, Join):
            guest.kept_out = "" if wait.reason is Why.NOT_HERE else wait.message
            return
        refusal = evening.handle(SCREEN, Join(player), now)
    guest.wants_in, guest.kept_out = False, refusal.message if refusal else ""
