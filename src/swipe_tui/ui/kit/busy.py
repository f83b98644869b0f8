"""Slow work on another thread, which must not touch the store or run beside a game's clock."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from functools import partial
from math import inf
from threading import Thread
from typing import Generic, TypeVar

from swipe_tui.cache import OnProgress
from swipe_tui.languages import language_of
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.dialogs import panel
from swipe_tui.ui.kit.prose import meter
from swipe_tui.ui.kit.window import Page, Window

T = TypeVar("T")
THREAD = "background task"
_LOOK_EVERY = 0.05


class BackgroundTask(Generic[T]):
    """A page passes on `shown`, `tick` and `wake_at`, and takes the `result` once it is `done`.

    The work begins at the first tick, so that it does not slow the page's first frame.
    """

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._outcome: Future[T] = Future()
        self._thread = Thread(target=self._run, name=THREAD, daemon=True)
        self.wake_at = inf
        self.done = False

    def shown(self, now: float) -> None:
        self.wake_at = inf if self.done else now + _LOOK_EVERY

    def tick(self, now: float) -> None:
        self.done = self._outcome.done()
        self.shown(now)
        if self._thread.ident is None:
            self._thread.start()

    def result(self) -> T:
        """Raises whatever the work raised."""
        return self._outcome.result()

    def _run(self) -> None:
        try:
            self._outcome.set_result(self._work())
        except Exception as error:
            self._outcome.set_exception(error)


class Busy(Page, Generic[T]):
    """A progress bar over `work`. It closes before `then` is called."""

    def __init__(
        self,
        window: Window,
        title: str,
        work: Callable[[OnProgress], T],
        then: Callable[[T], object],
    ) -> None:
        super().__init__(window)
        self.title, self._then = title, then
        self._done, self._wanted = 0.0, True
        self._task = BackgroundTask(partial(work, self._hear))

    def draw(self, canvas: Canvas) -> None:
        inside = panel(canvas, self.title, 1, blocks=self.window.blocks)
        inside.write(0, 0, meter(self._done, inside.width - 5, "accent"))
        inside.right(0, [(f"{self._done:.0%}", "bold")])

    def actions(self) -> list[Action]:
        return [Action("escape", "cancel", self.window.back)]

    @property
    def wake_at(self) -> float:
        return self._task.wake_at

    def shown(self, now: float) -> None:
        self._task.shown(now)

    def tick(self, now: float) -> None:
        self._task.tick(now)
        if self._task.done:
            self.window.back()
            self._then(self._task.result())

    def closed(self) -> None:
        self._wanted = False

    def _hear(self, done: float) -> None:
        """Work that has been cancelled stops here, or it would slow the game that follows."""
        if not self._wanted:
            raise CancelledError
        self._done = done


def with_words(window: Window, language: str, then: Callable[[], object]) -> None:
    """Go on once the language's words are ready, which takes some seconds the first time."""
    if window.resources.has_read(language):
        then()
    else:
        title = f"Gathering the {language_of(language).name} words"
        work = partial(window.resources.dictionary, "standard", language)
        window.open(Busy(window, title, work, lambda _: then()))
