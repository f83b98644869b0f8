"""The stack of pages in the terminal, which every key goes through. It does not use Textual."""

from __future__ import annotations

import gc
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from typing import TYPE_CHECKING, Any

from swipe_tui.errors import InputError
from swipe_tui.languages import Language
from swipe_tui.play.evening import Evening
from swipe_tui.play.resources import Resources
from swipe_tui.seats.keys import Key
from swipe_tui.text import sentence
from swipe_tui.ui.kit.bars import Action, footer
from swipe_tui.ui.kit.canvas import Canvas, Clickable, Wheel
from swipe_tui.ui.kit.prose import wrap
from swipe_tui.ui.kit.themes import can_draw

if TYPE_CHECKING:
    from swipe_tui.phones.service import Phones

LEAST_WIDTH, LEAST_HEIGHT = 72, 20
_NOTICE_TIME = 8.0
_NOTICE_ROWS = 4
# A wake-up this late means that the machine was asleep, or the process stopped.
ASLEEP = 3.0
_REPEATING = ("backspace", "delete", "up", "down", "left", "right", "pageup", "pagedown")


class Page:
    """Only the top page draws, gets keys and sees time pass. Times are keys' stamps.

    A page is redrawn after every key and tick, and an InputError from either becomes a notice.
    """

    key_map = ""
    """The kind of page that it is in `BINDINGS`, if it has named actions."""

    takes_any_letter = False
    """Whether it has a field for a name or other free text."""
    scene: int | None = None
    """The number of the evening's scene that it draws, if it draws one."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.resources = window.resources

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def actions(self) -> list[Action]:
        """Most important first: a narrow footer drops them from the end."""
        return [Action("escape", "back", self.window.back)]

    def help(self) -> str:
        """What `?` shows, as `help_lines` reads it. With none, `?` is an ordinary key.

        `{keys}` stands for the rows of the page's key map, and `{undo}` for that action's key.
        """
        return ""

    def press(self, key: Key) -> None:
        """A key that no action has run for. One in the key map comes under its action's name."""

    def language(self) -> Language:
        """That of the words that are typed here."""
        return self.resources.language

    def muddle(self, key: Key) -> str:
        """What seems to be wrong with the keyboard, going by this key, which then does nothing."""
        if key.other_alphabet and not self.takes_any_letter:
            return (
                f"The keyboard is typing {key.other_alphabet} ({key.char}): switch it to English."
            )
        return ""

    def counts_once(self, key: Key) -> bool:
        """Whether holding the key is one press. If so, a second tap shows a little late."""
        return not (key.name.isascii() and key.letter) and key.name not in _REPEATING

    def paste(self, text: str) -> None:
        """Ignored, unless the page has a field for text: a paste never buzzes or flips."""

    @property
    def wake_at(self) -> float:
        """When `tick` is next wanted. A page with nothing moving must not wake."""
        return inf

    def tick(self, now: float) -> None:
        """Time has reached `wake_at`, or is past it."""

    def refresh(self) -> None:
        """What it shows may have changed, as when a phone has acted."""

    def shown(self, now: float) -> None:
        """It has come to the top, in a terminal that is large enough."""

    def hidden(self, now: float) -> None:
        """It is covered, or the terminal is too small: any clock must stop."""

    def new_day(self) -> None:
        """Midnight has passed while it was open."""

    def interrupted(self) -> None:
        """The machine has been asleep. The page has already been hidden for that time."""

    def guard_quit(self) -> bool:
        """Open a question and return True, if quitting here needs one."""
        return False

    def closed(self) -> None:
        """It has left the window for good."""


class Window:
    """A key goes to whichever page is on top at that moment, so none is lost between pages."""

    def __init__(
        self,
        resources: Resources,
        common: Callable[[Page], list[Action]],
        width: int = 80,
        height: int = 24,
    ) -> None:
        """`common` gives the actions that every page has."""
        self._common = common
        self._last_key = Key("")
        self.resources = resources
        self.width, self.height = width, height
        self.pages: list[Page] = []
        self.now = 0.0
        self.cues: deque[tuple[str, int]] = deque(maxlen=16)
        """The sounds asked for and not yet played, each with its seat."""
        self.muted = False
        self.to_copy = self.shared = ""
        self.encoding = "utf-8"
        """The terminal's."""
        self.phones: Phones | None = None
        self.evening: Evening[Any, Any] | None = None
        self._page_for: Callable[[], Page] | None = None
        self.clock = time.perf_counter if sys.platform == "win32" else time.monotonic
        """The one with which Textual stamps the keys."""
        self.wake: Callable[[], object] = lambda: None
        """Asks, from any thread, for `hear_phones` to be called."""
        self._day = _today()
        self._showing: Page | None = None
        self._links: list[Clickable] = []
        self._wheels: list[Wheel] = []
        self._notice, self._notice_ends = resources.store.problem, inf
        resources.store.on_problem = self.notify

    @property
    def ascii_only(self) -> bool:
        return self.resources.settings.ascii or not can_draw(self.encoding)

    @property
    def blocks(self) -> bool:
        """Whether block letters may be drawn."""
        return not self.ascii_only

    @property
    def motion(self) -> bool:
        return not self.resources.settings.reduced_motion

    @property
    def too_small(self) -> bool:
        return self.width < LEAST_WIDTH or self.height < LEAST_HEIGHT

    @property
    def day_has_turned(self) -> bool:
        return self._day != _today()

    def open(self, page: Page) -> None:
        self.pages.append(page)

    def back(self) -> None:
        self._close_from(len(self.pages) - 1)

    def back_to(self, page: Page) -> None:
        self._close_from(self.pages.index(page) + 1)

    def swap(self, page: Page) -> None:
        """Put a page in the top one's place."""
        self.back()
        self.open(page)

    def host(self, evening: Evening[Any, Any], page_for: Callable[[], Page]) -> None:
        """Show an evening above the home page. `page_for` makes the page for its present stage."""
        self.home()
        self.evening, self._page_for = evening, page_for
        self._follow_evening()

    def home(self) -> None:
        self._close_from(1)
        self._end_evening()

    def quit(self) -> None:
        """With no pages left, the app ends."""
        self._close_from(0)
        self._end_evening()

    def ask_to_quit(self) -> None:
        if not any(page.guard_quit() for page in self.pages[::-1]):
            self.quit()

    def perform(self, name: str) -> None:
        """Do an action of the top page, as its key would."""
        self._show_top()
        if self._showing:
            self._dispatch(self._showing, Key(self.resources.keys.key(name), self.now))

    def notify(self, message: str) -> None:
        """Show a warning above the page for a few seconds, without taking any key from it."""
        self._notice, self._notice_ends = sentence(message), inf

    def sound(self, cue: str, seat: int = 0) -> None:
        """Play a buzz, flip, word, swipe, refusal, countdown or win. Each seat has its own buzz."""
        if not self.muted:
            self.cues.append((cue, seat))

    def share(self, text: str) -> None:
        """Copy it by OSC 52. Some terminals ignore that, so it is also printed on leaving."""
        self.to_copy = self.shared = text

    def mute(self) -> None:
        """Turn the sound off, or on again with a chime to show it."""
        self.muted = not self.muted
        self.sound("word")

    def press(self, key: Key) -> None:
        with self._moment(key.at):
            if key.name == "ctrl+c":
                self.quit()
            elif page := self._showing:
                self._type(page, key._replace(kept=page.language().accented))
            elif key.name == self.resources.keys.key("quit"):
                self.quit()

    def paste(self, text: str, at: float) -> None:
        with self._moment(at):
            if self._showing:
                self._showing.paste(text)

    def click(self, x: int, y: int, at: float) -> None:
        links = [link for link in self._links if link.y == y and 0 <= x - link.x < link.width]
        if links:
            self.run(links[-1].run, at)

    def wheel(self, x: int, y: int, step: int, at: float) -> None:
        """Scroll whatever is nearest the pointer. The wheel is never a key, so it cannot buzz."""

        def distance(wheel: Wheel) -> int:
            spans = (x, wheel.columns), (y, wheel.rows)
            return sum(max(span.start - place, place + 1 - span.stop, 0) for place, span in spans)

        with self._moment(at):
            if self._wheels:
                min(reversed(self._wheels), key=distance).turn(step)

    def resize(self, width: int, height: int, at: float) -> None:
        with self._moment(at):
            self.width, self.height = width, height

    def run(self, job: Callable[[], object], at: float) -> None:
        with self._moment(at):
            job()

    def hear_phones(self, at: float) -> None:
        with self._moment(at):
            if self.phones:
                self.phones.room.pump(at)
            self._follow_evening()
            if self._showing:
                self._showing.refresh()

    def woke(self, since: float, at: float) -> None:
        """The machine fell asleep at `since`, so no page's clock may count the time after it."""
        self._interrupt(max(since, self.now))
        self.run(lambda: None, at)

    def tick(self, now: float) -> None:
        with self._moment(now):
            if now >= self._notice_ends:
                self._notice, self._notice_ends = "", inf
            if self._showing and now >= self._showing.wake_at:
                self._showing.tick(now)

    @property
    def wake_at(self) -> float:
        return min(self._showing.wake_at if self._showing else inf, self._notice_ends)

    def frame(self) -> Canvas:
        frame = canvas = Canvas(self.width, self.height)
        if page := self._showing:
            if self._notice:
                notice = wrap(self._notice, self.width - 2, "ink bold")[:_NOTICE_ROWS]
                canvas.area(0, 0, height=len(notice)).fill("on bad")
                canvas.area(1, 0).lines(notice)
                canvas = canvas.area(0, len(notice))
            page.draw(canvas.area(0, 0, height=canvas.height - 1))
            bar = canvas.area(0, canvas.height - 1)
            footer(bar, self.actions(page), self.resources.keys, self.perform)
        elif self.pages:
            need = f"{LEAST_WIDTH}x{LEAST_HEIGHT}, and this is {self.width}x{self.height}"
            lines = wrap(f"Terminal too small: paused. It needs {need}.", self.width, "accent bold")
            canvas.centre_lines(max((self.height - len(lines)) // 2, 0), lines)
        self._links, self._wheels = frame.links, frame.wheels
        return frame

    def actions(self, page: Page) -> list[Action]:
        return [*page.actions(), *self._common(page)]

    @contextmanager
    def _moment(self, at: float) -> Iterator[None]:
        if self._showing and at - (due := max(self._showing.wake_at, self.now)) > ASLEEP:
            self._interrupt(due)
        self.now, self._links = at, []
        if self.day_has_turned:
            self._day = _today()
            for page in self.pages:
                page.new_day()
        self._show_top()
        try:
            yield
        except InputError as error:
            self.notify(str(error))
        if self.phones:
            self.phones.room.attend(self.evening, at)
        self._show_top()
        if self._notice and self._notice_ends == inf:
            self._notice_ends = at + _NOTICE_TIME

    def _interrupt(self, since: float) -> None:
        if page := self._showing:
            page.hidden(since)
            self._showing = None
            page.interrupted()

    @property
    def _top(self) -> Page | None:
        return None if self.too_small or not self.pages else self.pages[-1]

    def _show_top(self) -> None:
        # Showing a page may itself open another.
        self._follow_evening()
        while (top := self._top) is not self._showing:
            if self._showing:
                self._showing.hidden(self.now)
            self._showing, self._wheels = top, []
            if top:
                top.shown(self.now)
            self._follow_evening()

    def _follow_evening(self) -> None:
        """Keep one page open for each scene in the evening's trail."""
        if not (self.evening and self._page_for):
            return
        trail = self.evening.trail
        scenes = [page.scene for page in self.pages]
        if past := [place for place, scene in enumerate(scenes) if scene and scene not in trail]:
            self._close_from(past[0])
        if trail[-1] in scenes:
            return
        self.open(self._page_for())
        if self.evening.notice:
            self.notify(self.evening.notice)
        if past and self.evening.stage == "game":
            # Otherwise finished games pile up, and Python frees them in the middle of a race.
            gc.collect()

    def _end_evening(self) -> None:
        if self.evening:
            self.evening.close()
            self.evening = self._page_for = None
            gc.collect()

    def _close_from(self, place: int) -> None:
        while len(self.pages) > place:
            page = self.pages.pop()
            if page is self._showing:
                page.hidden(self.now)
                self._showing = None
            page.closed()

    def _type(self, page: Page, key: Key) -> None:
        last, self._last_key = self._last_key, key
        if not page.takes_any_letter and (accented := key.accenting(last)):
            self._dispatch(page, key._replace(name="backspace"))
            key = key._replace(name=accented)
        self._dispatch(page, key)

    def _dispatch(self, page: Page, key: Key) -> None:
        if muddle := page.muddle(key):
            self.notify(muddle)
            return
        # A letter is the same action under Caps Lock.
        keys, pressed = self.resources.keys, (key.name, key.letter.lower())
        for action in self.actions(page):
            if action.run and keys.key(action.name) in pressed:
                action.run()
                return
        page.press(key._replace(name=keys.action(page.key_map, key.name)))


def _today() -> tuple[int, ...]:
    return time.localtime(time.time())[:3]
