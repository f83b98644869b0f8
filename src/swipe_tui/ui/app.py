"""The Textual app: it hands keys to the window, and paints the lines that changed.

Nothing ever has focus and no Textual screen is pushed, since either loses keys in a burst.
"""

import asyncio
import time
from collections.abc import Callable
from math import inf

from rich.console import Console
from rich.control import Control
from textual import events
from textual._compositor import CompositorUpdate
from textual.app import App
from textual.geometry import Region
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip

from swipe_tui.seats.keys import HeldKeys, Key
from swipe_tui.sound.speaker import Speaker
from swipe_tui.ui.bad_input import is_absurd
from swipe_tui.ui.kit.canvas import Span
from swipe_tui.ui.kit.themes import TRUE_COLOUR, Theme
from swipe_tui.ui.kit.window import ASLEEP, Window

# A timer waits this long, so that a key stamped just before it was due is handled first.
_GRACE = 0.004
# The speaker and the phones' server start this long after the first screen, so as not to slow it.
_SETTLED = 0.5
# How often an idle app looks at the clock, to notice a sleep.
_HEARTBEAT = 1.0
# Phones are told of a change just after the terminal, so that they add nothing to a key.
_PHONES_AFTER = 0.008
_RENAMED = {"ctrl+h": "backspace", "ctrl+j": "enter", "ctrl+m": "enter", "ctrl+i": "tab"}
_RENAMED |= {"ctrl+@": "space"}

_DEPTHS: dict[str | None, int] = {"standard": 16, "windows": 16, "256": 256}
_WHEEL = events.MouseScrollUp | events.MouseScrollDown
_INPUT = events.Key | events.Paste | events.MouseDown | _WHEEL | events.Resize


def key_name(event: events.Key) -> str:
    """Someone else's Shift, or an Escape just before, does not change what a key is."""
    if event.character and len(event.character) == 1 and event.is_printable:
        return "space" if event.character == " " else event.character
    name = event.key.replace("shift+", "").replace("alt+", "")
    return _RENAMED.get(name, name)


def deliver(window: Window, event: Message, at: float) -> None:
    if isinstance(event, events.Key):
        window.press(Key(key_name(event), at))
    elif isinstance(event, events.Paste):
        window.paste(event.text, at)
    elif isinstance(event, events.MouseDown):
        window.click(event.screen_x, event.screen_y, at)
    elif isinstance(event, _WHEEL):
        step = 1 if isinstance(event, events.MouseScrollDown) else -1
        window.wheel(event.screen_x, event.screen_y, step, at)
    elif isinstance(event, events.Resize):
        window.resize(*event.size, at)


class _Rows(CompositorUpdate):
    """Whole rows, by their number, to be written to the terminal as they are."""

    def __init__(self, strips: dict[int, Strip]) -> None:
        self._strips = strips

    def render_segments(self, console: Console) -> str:
        rows = self._strips.items()
        return "".join(f"{Control.move_to(0, y)}{strip.render(console)}" for y, strip in rows)


class Glass(Screen[None], inherit_css=False):
    """The whole terminal, as rows of spans. It paints every cell, so it has no styles to parse."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[list[Span]] = []
        self._strips: list[Strip] = []
        self._look: tuple[Theme, int, int] | None = None

    def show(self, rows: list[list[Span]], width: int, theme: Theme) -> None:
        if self._look != (theme, width, len(rows)):
            self._look = theme, width, len(rows)
            self._strips = [Strip(theme.segments(row, width), width) for row in rows]
            self.refresh()
        elif changed := [y for y, row in enumerate(rows) if row != self._rows[y]]:
            for y in changed:
                self._strips[y] = Strip(theme.segments(rows[y], width), width)
            # `refresh` would wait for Textual's next frame, up to 31 ms, and then lay it all out.
            update = _Rows({y: self._strips[y] for y in changed})
            self.app._display(self, update)  # type: ignore[arg-type]
        self._rows = rows

    def render_lines(self, crop: Region) -> list[Strip]:
        # The strips are final: Textual's own pass for borders, padding and filters is skipped.
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)


class SwipeApp(App[None], inherit_bindings=False, inherit_css=False):
    TITLE = "SWIPE"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, window: Window, clock: Callable[[], float] | None = None) -> None:
        """`clock` replaces real time, for keys too, so that a picture can be taken of a moment."""
        super().__init__(ansi_color=True)
        self._disable_tooltips = self._disable_notifications = True
        self.window = window
        self._fixed_clock = clock
        self._glass = Glass()
        self._speaker = Speaker()
        self._themes: dict[tuple[str, bool], Theme] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._stale = self.leaving = False
        self._held_keys = HeldKeys()
        self._telling = self._hearing = False
        self._note_awake()

    def get_default_screen(self) -> Screen[None]:
        return self._glass

    def get_css_variables(self) -> dict[str, str]:
        """No style uses Textual's theme, whose colours are slow to work out."""
        return {}

    def on_mount(self) -> None:
        self.window.resize(*self.size, self._now())
        self.window.wake, self._settled = self._wake, self._now() + _SETTLED
        if self.window.phones:
            self.window.hear_phones(self._now())
        self._paint()
        self._heartbeat()
        if self.window.resources.settings.volume and not self.is_headless:
            asyncio.get_running_loop().call_later(_SETTLED, self._speaker.switch_on)

    def on_unmount(self) -> None:
        self._speaker.close()
        self.window.wake = lambda: None

    async def on_event(self, event: events.Event) -> None:
        at = self._fixed_clock() if self._fixed_clock else event.time
        if is_absurd(event):
            return
        if not isinstance(event, events.Key | events.Paste | events.MouseEvent):
            await super().on_event(event)
        if isinstance(event, events.Resize) and event.size == (
            self.window.width,
            self.window.height,
        ):
            return
        if isinstance(event, _INPUT):
            self._notice_sleep(at)
        if isinstance(event, events.Key) and self.window.pages:
            key = Key(key_name(event), at)
            self._press(self._held_keys.press(key, self.window.pages[-1].counts_once(key)))
        elif isinstance(event, _INPUT):
            self._press(self._held_keys.release())
            deliver(self.window, event, at)
            self._changed()

    def leave(self) -> None:
        """End the app from a signal handler, which may have interrupted anything."""
        self.leaving = True
        if self._loop:
            self._loop.call_soon_threadsafe(self.exit)

    def _wake(self) -> None:
        """From the phones' thread. Their taps join the queue behind any keys that are waiting."""
        if self._loop and not self._hearing:
            self._hearing = True
            self._loop.call_soon_threadsafe(self.call_later, self._hear_phones)

    def _hear_phones(self) -> None:
        self._hearing = False
        self._notice_sleep(now := self._now())
        self.window.hear_phones(now)
        self._paint()

    def _tell_phones(self) -> None:
        self._telling = False
        if self.window.phones and self.window.pages:
            self.window.phones.serve()
            self.window.phones.room.publish()

    def _press(self, keys: list[Key]) -> None:
        for key in keys:
            self.window.press(key)
        self._changed()

    def _heartbeat(self) -> None:
        self._notice_sleep(self._now())
        if self.window.day_has_turned:
            self.call_later(self._tick)
        asyncio.get_running_loop().call_later(_HEARTBEAT, self._heartbeat)

    def _notice_sleep(self, at: float) -> None:
        """The keys' clock stops in a sleep on Linux and macOS, but the time of day never does."""
        then, stamp = self._awake
        if time.time() - then > ASLEEP and not self._fixed_clock:
            self._press(self._held_keys.release())
            self.window.woke(stamp, at)
        self._note_awake()

    def _note_awake(self) -> None:
        """Also called after our own work, which may be slow but is no sleep."""
        self._awake = time.time(), self._now()

    def _changed(self) -> None:
        """A burst of keys is painted once, after the last of them."""
        self._note_awake()
        if not self._stale:
            self._stale = True
            self.call_later(self._paint)

    def _paint(self) -> None:
        self._stale = False
        window = self.window
        if self._alarm:
            self._alarm.cancel()
        if self.leaving or not window.pages:
            self.exit()
            return
        look = window.resources.settings.theme, window.ascii_only
        if look not in self._themes:
            depth = _DEPTHS.get(
                None if self.is_headless else self.console.color_system, TRUE_COLOUR
            )
            self._themes[look] = Theme(look[0], not self.no_color, look[1], depth, window.encoding)
        self._glass.show(window.frame().rows, window.width, self._themes[look])
        if window.to_copy:
            self.copy_to_clipboard(window.to_copy)
            window.to_copy = ""
        while window.cues:
            self._sound(*window.cues.popleft())
        if window.phones and not self._telling:
            self._telling, loop = True, asyncio.get_running_loop()
            loop.call_later(max(_PHONES_AFTER, self._settled - self._now()), self._tell_phones)
        self._note_awake()
        # Time waits for a key that is kept back, whose stamp is earlier.
        due = self._held_keys.due if self._held_keys.due < inf else window.wake_at
        if due < inf and not self._fixed_clock:
            delay = due + _GRACE - self._now()
            # The tick joins the queue behind any keys that are waiting.
            self._alarm = asyncio.get_running_loop().call_later(delay, self.call_later, self._tick)

    def _sound(self, cue: str, seat: int) -> None:
        settings = self.window.resources.settings
        if settings.volume and not self.is_headless:
            self._speaker.play(cue, seat, settings.volume)
        if settings.bell and cue in ("buzz", "win"):
            self.bell()

    def _tick(self) -> None:
        now = self._now() - _GRACE
        self._notice_sleep(now)
        if now >= self._held_keys.due:
            self._press(self._held_keys.release())
        if self._held_keys.due == inf:
            self.window.tick(max(now, self.window.now))
        self._paint()

    def _now(self) -> float:
        # A new message bears the time by the clock that stamps the keys.
        return self._fixed_clock() if self._fixed_clock else Message().time
