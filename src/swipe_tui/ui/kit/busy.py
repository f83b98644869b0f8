"""A progress bar over work that takes seconds. Never for use while a game's clock runs."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from functools import partial
from threading import Thread
from typing import Generic, TypeVar

from swipe_tui.languages import language_of
from swipe_tui.loading import Progress
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.dialogs import panel
from swipe_tui.ui.kit.prose import meter
from swipe_tui.ui.kit.window import Page, Window

T = TypeVar("T")
_LOOK_EVERY = 0.05


class Busy(Page, Generic[T]):
    """Runs `work` on another thread, where it must not touch the store; then closes, for `then`."""

    def __init__(
        self, window: Window, title: str, work: Callable[[Progress], T], then: Callable[[T], object]
    ) -> None:
        super().__init__(window)
        self.title, self._then = title, then
        self.outcome: Future[T] = Future()
        self._done, self._wanted = 0.0, True
        Thread(target=self._work, args=[work], daemon=True).start()

    def draw(self, canvas: Canvas) -> None:
        inside = panel(canvas, self.title, 1, blocks=self.window.blocks)
        inside.write(0, 0, meter(self._done, inside.width - 5, "accent"))
        inside.right(0, [(f"{self._done:.0%}", "bold")])

    def actions(self) -> list[Action]:
        return [Action("escape", "cancel", self.window.back)]

    @property
    def wake_at(self) -> float:
        return self.window.now if self.outcome.done() else self._next_look

    def shown(self, now: float) -> None:
        self._next_look = now + _LOOK_EVERY

    def tick(self, now: float) -> None:
        self._next_look = now + _LOOK_EVERY
        if self.outcome.done():
            self.window.back()
            self._then(self.outcome.result())

    def closed(self) -> None:
        self._wanted = False

    def _hear(self, done: float) -> None:
        """Work that has been cancelled stops here, or it would slow the game that follows."""
        if not self._wanted:
            raise CancelledError
        self._done = done

    def _work(self, work: Callable[[Progress], T]) -> None:
        try:
            self.outcome.set_result(work(self._hear))
        except Exception as error:  # raised again on the thread that draws
            self.outcome.set_exception(error)


def with_words(window: Window, language: str, then: Callable[[], object]) -> None:
    """Go on once the language's words are ready, which takes some seconds the first time."""
    if window.resources.has_read(language):
        then()
    else:
        title = f"Gathering the {language_of(language).name} words"
        work = partial(window.resources.dictionary, "standard", language)
        window.open(Busy(window, title, work, lambda _: then()))
