"""The phones at an evening. Their taps wait in an inbox until the table's own thread takes them."""

from collections import deque
from collections.abc import Callable, Sequence
from math import inf
from typing import Any

import msgspec
from msgspec.structs import replace

from swipe_tui.phones import screens
from swipe_tui.phones.guests import LOCKED, Guest, Guests, PhoneLine
from swipe_tui.phones.protocol import Beat, Button, Hello, Message, Screen, Tap, command_of
from swipe_tui.phones.screens import code_rows
from swipe_tui.play.clock import STALE
from swipe_tui.play.commands import SCREEN, WATCHER, FreeSeat, Join, Viewer
from swipe_tui.play.evening import Evening
from swipe_tui.play.people import People
from swipe_tui.play.refusals import STRAY, Why, refuse
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_refusal
from swipe_tui.seats.player import Player

# These count however late they come, as a word with some of them missing would be worse.
_SPELLING = ("letter", "backspace", "clear", "nextsource", "enter")


class Room:
    """`receive` may be called from any thread, and calls `wake` when there is work for `pump`."""

    def __init__(
        self,
        resources: Resources,
        wake: Callable[[], object] = lambda: None,
        notify: Callable[[str], object] = lambda _: None,
    ) -> None:
        """`notify` shows a line to the host."""
        self.resources, self.wake, self._notify = resources, wake, notify
        self.guests = Guests(People(resources))
        self.url = ""
        self.evening: Evening[Any, Any] | None = None
        self._inbox: deque[tuple[PhoneLine, Message | None, float, float]] = deque()

    @property
    def players(self) -> Sequence[Player]:
        return self.evening.players if self.evening else ()

    def receive(self, line: PhoneLine, message: Message | None, arrival: float) -> None:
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
        if is_new:
            self.guests.follow_the_roster()
        if evening is None:
            return
        if is_new:
            evening.heard = self.heard
            for guest in self.guests:
                guest.made_seat = False
                if guest.line and evening.stage == "gathering" and not self._shuts_out(guest):
                    guest.wants_in = True
        # First, since a phone that has gone may be all that the next deal was waiting for.
        evening.connect(
            frozenset(guest.player.id for guest in self.guests if guest.line),
            frozenset(guest.player.id for guest in self.guests),
        )
        for guest in self.guests:
            if guest.wants_in:
                _let_in(guest, evening, now)
            guest.left = self._seat_of(guest) is None and any(
                each.id == guest.player.id for each in evening.players
            )

    def pump(self, now: float) -> None:
        while self._inbox:
            line, message, at, lateness = self._inbox.popleft()
            if message is None:
                self.guests.hang_up(line)
            elif isinstance(message, Hello):
                self.guests.greet(line, message.token)
            elif isinstance(message, Tap):
                line.heard = message.number
                line.refusal = self._act(line, message, at - self._touch, lateness)
            self.attend(self.evening, now)

    def publish(self) -> None:
        """Send each phone its screen, if that has changed."""
        settings, guests = self.resources.settings, self.guests
        joining = watching = None
        for line in guests.lines:
            if line.ousted:
                screen = Screen("Playing in another tab", ousted=True)
            elif line.guest:
                screen = self._screen_of(line.guest)
            elif line.watching:
                screen = watching = watching or self._watching()
            elif line.asks_for:
                screen = screens.asking(line.asks_for.player)
            else:
                screen = joining = joining or screens.joining(guests, self.players)
                screen = replace(screen, last_try=line.news)
            screen.theme, screen.layout = settings.theme, settings.layout
            screen.letters = self.evening.language.accented if self.evening else ""
            screen.heard, screen.refusal = line.heard, line.refusal
            if screen.last_try == line.refusal:
                screen.last_try = ""
            if (text := msgspec.json.encode(screen).decode()) != line.screen:
                line.screen = text
                line.changed()

    @property
    def _touch(self) -> float:
        return self.resources.settings.touch_ms / 1000

    def _seat_of(self, guest: Guest) -> int | None:
        return self.evening.seat_of(guest.player.id) if self.evening else None

    def _shuts_out(self, guest: Guest) -> bool:
        return self.guests.locked and guest.left

    def _act(self, line: PhoneLine, tap: Tap, at: float, lateness: float) -> str:
        guest = line.guest
        if guest is None:
            return self._choose(line, tap)
        if tap.action == "unclaim":
            self._leave(guest, at)
            return ""
        seat = self._seat_of(guest)
        if self.evening is None or seat is None:
            if self._shuts_out(guest):
                return LOCKED
            guest.wants_in = guest.wants_in or tap.action == "join"
            return ""
        if lateness > STALE and tap.action not in _SPELLING:
            return "The Wi-Fi held that up for too long"
        if lateness > STALE and tap.action == "letter":
            # With its true date, a late letter can go on with a word but cannot buzz.
            at -= lateness
        viewer = Viewer(seat, browser=True)
        prompt = self.evening.view(viewer).prompt
        if (command := command_of(tap, prompt.permissions)) is None:
            return refuse(Why.NOT_HERE if tap.prompt == prompt.id else Why.TOO_LATE).message
        refusal = self.evening.handle(viewer, command, at, tap.prompt)
        return refusal.message if refusal and refusal.reason not in STRAY else ""

    def _choose(self, line: PhoneLine, tap: Tap) -> str:
        """For a page that has no seat."""
        evening, guests = self.evening, self.guests
        if tap.action == "unclaim":
            line.watching, line.asks_for = False, None
            return ""
        if line.watching or line.ousted or line.asks_for or tap.action not in ("claim", "watch"):
            return Why.NOT_HERE.value
        if tap.action == "watch":
            line.watching = not guests.locked
            return "" if line.watching else LOCKED
        guarded = bool(evening and evening.private_hands and evening.stage == "game")
        refusal = guests.claim(line, tap.value, self.players, guarded)
        if asked := line.asks_for:
            key = self.resources.keys["phones"]
            self._notify(f"A phone asks for {asked.player.name}'s seat. Press {key} to answer.")
        return refusal

    def _leave(self, guest: Guest, now: float) -> None:
        evening, seated = self.evening, self._seat_of(guest) is not None
        self.guests.forget(guest)
        if evening and seated and guest.made_seat and not evening.why_not(SCREEN, FreeSeat):
            evening.handle(SCREEN, FreeSeat(guest.player.id), now)

    def _watching(self) -> Screen:
        evening = self.evening
        screen = screens.of_view(evening.view(WATCHER), evening.kind) if evening else None
        screen = screen or Screen("No game is on")
        screen.watching, screen.token = True, self.guests.watchers_token
        screen.corner = (Button("Stop watching", "unclaim"),)
        if not self.guests.locked:
            screen.address, screen.code = self.url, code_rows(self.url)
        return screen

    def _screen_of(self, guest: Guest) -> Screen:
        evening, seat = self.evening, self._seat_of(guest)
        if evening and seat is not None:
            guest.player = evening.players[seat]
            screen = screens.of_view(evening.view(Viewer(seat, browser=True)), evening.kind)
        else:
            why = guest.kept_out if evening else ""
            screen = Screen("You are in the next game", why)
            if not guest.wants_in:
                screen.headline = "You are not in this game" if evening else "No game is on"
                screen.buttons = (Button("Join in", "join", main=True),)
        screen.corner = screen.corner or (Button("Not me", "unclaim"),)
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
        guest.made_seat = not refusal
    guest.wants_in, guest.kept_out = False, refusal.message if refusal else ""
