"""Work that a page can be used without, done on another thread once the page is on show."""

from collections.abc import Callable
from concurrent.futures import Future
from math import inf
from threading import Thread
from typing import Generic, TypeVar

T = TypeVar("T")
THREAD = "background_task"
# It waits this long at first too, so as not to slow the page's first frame.
_LOOK_EVERY = 0.08


class BackgroundTask(Generic[T]):
    """The page passes on `shown`, `tick` and `wake_at`.

    `prepare` may read the store. It returns the work, which must not.
    """

    def __init__(self, prepare: Callable[[], Callable[[], T]], then: Callable[[T], object]) -> None:
        self._prepare, self._then = prepare, then
        self._outcome: Future[T] | None = None
        self.wake_at = inf
        self.done = False

    def shown(self, now: float) -> None:
        self.wake_at = inf if self.done else now + _LOOK_EVERY

    def tick(self, now: float) -> None:
        outcome = self._outcome
        self.done = bool(outcome and outcome.done())
        self.shown(now)
        if outcome is None:
            self._outcome = Future()
            Thread(
                target=self._run, args=[self._prepare(), self._outcome], name=THREAD, daemon=True
            ).start()
        elif self.done:
            self._then(outcome.result())

    def _run(self, work: Callable[[], T], outcome: Future[T]) -> None:
        try:
            outcome.set_result(work())
        except Exception as error:  # raised again on the thread that draws
            outcome.set_exception(error)
