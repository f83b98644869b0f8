"""The Textual app: it hands keys to the stage, and paints the lines that changed.

Nothing ever has focus and no Textual screen is pushed, since either loses keys in a burst.
"""

import asyncio
from collections.abc import Callable
from math import inf

from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from swipe_tui.seats.keys import Key
from swipe_tui.sound.speaker import Speaker
from swipe_tui.ui.bad_input import is_absurd
from swipe_tui.ui.kit.canvas import Span
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.kit.themes import Theme

# A timer waits this long, so that a key stamped just before it was due is handled first.
_GRACE = 0.004
# The speaker's process starts this long after the first screen, so as not to slow that.
_SETTLED = 0.5
_RENAMED = {"ctrl+h": "backspace", "ctrl+j": "enter", "ctrl+m": "enter", "ctrl+@": "space"}


def key_name(event: events.Key) -> str:
    """Someone else's Shift, or an Escape just before, does not change what a key is."""
    if event.character and len(event.character) == 1 and event.is_printable:
        return "space" if event.character == " " else event.character
    name = event.key.replace("shift+", "").replace("alt+", "")
    return _RENAMED.get(name, name)


def deliver(stage: Stage, event: Message, at: float) -> bool:
    """Returns whether it was an event that the stage cares about."""
    if isinstance(event, events.Key):
        stage.press(Key(key_name(event), at))
    elif isinstance(event, events.Paste):
        stage.paste(event.text, at)
    elif isinstance(event, events.MouseDown):
        stage.click(event.screen_x, event.screen_y, at)
    elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
        step = 1 if isinstance(event, events.MouseScrollDown) else -1
        stage.wheel(event.screen_x, event.screen_y, step, at)
    elif isinstance(event, events.Resize):
        stage.resize(*event.size, at)
    else:
        return False
    return True


class Glass(Widget):
    """The whole terminal, as rows of spans."""

    DEFAULT_CSS = "Glass { width: 100%; height: 100%; }"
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
            self.refresh(*(Region(0, y, width, 1) for y in changed))
        self._rows = rows

    def render_lines(self, crop: Region) -> list[Strip]:
        # The strips are final: Textual's own pass for borders, padding and filters is skipped.
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)


class SwipeApp(App[None], inherit_bindings=False):
    TITLE = "SWIPE"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, stage: Stage, clock: Callable[[], float] | None = None) -> None:
        """`clock` replaces real time, for keys too, so that a picture can be taken of a moment."""
        super().__init__(ansi_color=True)
        self.stage = stage
        self._fixed_clock = clock
        self._glass = Glass()
        self._speaker = Speaker()
        self._themes: dict[tuple[str, bool], Theme] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._stale = self.leaving = False

    def compose(self) -> ComposeResult:
        yield self._glass

    def on_mount(self) -> None:
        self.stage.resize(*self.size, self._now())
        self._paint()
        if self.stage.resources.settings.volume and not self.is_headless:
            asyncio.get_running_loop().call_later(_SETTLED, self._speaker.switch_on)

    def on_unmount(self) -> None:
        self._speaker.close()

    async def on_event(self, event: events.Event) -> None:
        at = self._fixed_clock() if self._fixed_clock else event.time
        if is_absurd(event):
            return
        if not isinstance(event, events.Key | events.Paste | events.MouseEvent):
            await super().on_event(event)
        if deliver(self.stage, event, at):
            self._changed()

    def leave(self) -> None:
        """End the app from a signal handler, which may have interrupted anything."""
        self.leaving = True
        if self._loop:
            self._loop.call_soon_threadsafe(self.exit)

    def _changed(self) -> None:
        """A burst of keys is painted once, after the last of them."""
        if not self._stale:
            self._stale = True
            self.call_later(self._paint)

    def _paint(self) -> None:
        self._stale = False
        stage = self.stage
        if self._alarm:
            self._alarm.cancel()
        if self.leaving or not stage.pages:
            self.exit()
            return
        look = stage.resources.settings.theme, stage.resources.settings.ascii
        if look not in self._themes:
            self._themes[look] = Theme(look[0], not self.no_color, look[1])
        self._glass.show(stage.frame().rows, stage.width, self._themes[look])
        while stage.cues:
            self._sound(*stage.cues.popleft())
        if stage.wake_at < inf and not self._fixed_clock:
            delay = stage.wake_at + _GRACE - self._now()
            # The tick joins the queue behind any keys that are waiting.
            self._alarm = asyncio.get_running_loop().call_later(delay, self.call_later, self._tick)

    def _sound(self, cue: str, seat: int) -> None:
        settings = self.stage.resources.settings
        if settings.volume and not self.is_headless:
            self._speaker.play(cue, seat, settings.volume)
        if settings.bell and cue in ("buzz", "win"):
            self.bell()

    def _tick(self) -> None:
        self.stage.tick(max(self._now() - _GRACE, self.stage.now))
        self._paint()

    def _now(self) -> float:
        # A new message bears the time by the clock that stamps the keys.
        return self._fixed_clock() if self._fixed_clock else Message().time
