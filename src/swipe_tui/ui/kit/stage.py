"""The stack of pages, and the one road that every key takes. It knows nothing of Textual."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf

from swipe_tui.errors import InputError
from swipe_tui.play.house import House
from swipe_tui.seats.keys import Key, key_label
from swipe_tui.ui.kit.canvas import Canvas, Link, width_of
from swipe_tui.ui.kit.page import Action, Page
from swipe_tui.ui.kit.prose import wrap

LEAST_WIDTH, LEAST_HEIGHT = 72, 20
_NOTICE_TIME = 8.0
_NOTICE_ROWS = 4
# A wake-up this late means that the machine was asleep, or the process stopped.
_ASLEEP = 3.0


class Stage:
    """A key goes to whichever page is on top at that moment, so none is lost between pages."""

    def __init__(self, house: House, width: int = 80, height: int = 24) -> None:
        self.house = house
        self.width, self.height = width, height
        self.pages: list[Page] = []
        self.now = 0.0
        self.rings = 0
        """Bells asked for and not yet rung."""
        self._showing: Page | None = None
        self._links: list[Link] = []
        self._notice, self._notice_ends = house.store.problem, inf
        house.store.on_problem = self.notify

    @property
    def blocks(self) -> bool:
        """Whether block letters may be drawn."""
        return not self.house.settings.ascii

    @property
    def motion(self) -> bool:
        return not self.house.settings.reduced_motion

    @property
    def too_small(self) -> bool:
        return self.width < LEAST_WIDTH or self.height < LEAST_HEIGHT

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

    def home(self) -> None:
        self._close_from(1)

    def quit(self) -> None:
        """With no pages left, the app ends."""
        self._close_from(0)

    def notify(self, message: str) -> None:
        """Show a warning above the page for a few seconds, without taking any key from it."""
        self._notice, self._notice_ends = message[:1].upper() + message[1:], inf

    def ring(self) -> None:
        self.rings += self.house.settings.bell

    def press(self, key: Key) -> None:
        with self._moment(key.at):
            if key.name == "ctrl+c":
                self.quit()
            elif page := self._showing:
                self._dispatch(page, key)
            elif key.name == "ctrl+q":
                self.quit()

    def paste(self, text: str, at: float) -> None:
        with self._moment(at):
            if self._showing:
                self._showing.paste(text)

    def click(self, x: int, y: int, at: float) -> None:
        links = [link for link in self._links if link.y == y and 0 <= x - link.x < link.width]
        if links:
            self.run(links[-1].run, at)

    def resize(self, width: int, height: int, at: float) -> None:
        with self._moment(at):
            self.width, self.height = width, height

    def run(self, job: Callable[[], object], at: float) -> None:
        with self._moment(at):
            job()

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
            self._draw_footer(canvas.area(0, canvas.height - 1), page)
        elif self.pages:
            need = f"{LEAST_WIDTH}x{LEAST_HEIGHT}, and this is {self.width}x{self.height}"
            lines = wrap(f"Terminal too small: paused. It needs {need}.", self.width, "accent bold")
            for y, line in enumerate(lines, max((self.height - len(lines)) // 2, 0)):
                canvas.centre(y, line)
        self._links = frame.links
        return frame

    def actions(self, page: Page) -> list[Action]:
        helps = [Action("?", "help", partial(self._open_help, page))] if page.help() else []
        return [*page.actions(), *helps]

    @contextmanager
    def _moment(self, at: float) -> Iterator[None]:
        page = self._showing
        if page and at - (slept := max(page.wake_at, self.now)) > _ASLEEP:
            page.hidden(slept)
            self._showing = None
            page.interrupted()
        self.now, self._links = at, []
        self._show_top()
        try:
            yield
        except InputError as error:
            self.notify(str(error))
        self._show_top()
        if self._notice and self._notice_ends == inf:
            self._notice_ends = at + _NOTICE_TIME

    @property
    def _top(self) -> Page | None:
        return None if self.too_small or not self.pages else self.pages[-1]

    def _show_top(self) -> None:
        # Showing a page may itself open another.
        while (top := self._top) is not self._showing:
            if self._showing:
                self._showing.hidden(self.now)
            self._showing = top
            if top:
                top.shown(self.now)

    def _close_from(self, place: int) -> None:
        while len(self.pages) > place:
            page = self.pages.pop()
            if page is self._showing:
                page.hidden(self.now)
                self._showing = None
            page.closed()

    def _dispatch(self, page: Page, key: Key) -> None:
        # A letter is the same action under Caps Lock.
        names = (key.name, key.letter.lower())
        for action in self.actions(page):
            if action.run and action.key in names:
                action.run()
                return
        if key.name != "ctrl+q":
            page.press(key)
        elif not any(under.guard_quit() for under in self.pages[::-1]):
            self.quit()

    def _click_key(self, page: Page, name: str) -> None:
        self._dispatch(page, Key(name, self.now))

    def _open_help(self, page: Page) -> None:
        from swipe_tui.ui.kit.dialogs import help_page

        self.open(help_page(page))

    def _draw_footer(self, canvas: Canvas, page: Page) -> None:
        shown = [(key_label(each.key), each) for each in self.actions(page) if each.label]
        while len(shown) > 1 and canvas.width < sum(
            width_of(f" {key} {each.label} ") for key, each in shown
        ):
            del shown[-2 if shown[-1][1].key == "?" else -1]
        canvas.fill("on panel")
        x = 0
        for key, action in shown:
            end = canvas.write(x, 0, [(f" {key} ", "accent bold"), (f"{action.label} ", "muted")])
            canvas.link(x, 0, end - x, partial(self._click_key, page, action.key))
            x = end
