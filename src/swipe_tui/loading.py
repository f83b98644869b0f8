"""Loading: of what will stay for the whole run, and of what takes a while."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[float], None]
"""Is told what share of some long work is done."""


@contextmanager
def for_good() -> Iterator[None]:
    """Keep the collector away from what is made here, now and later.

    Scanning it slows the start, and in play a full collection stalls the thread that stamps
    the keys. Cycles that exist now are never freed, so use it only a few times in a run.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
