"""Syncing a file to the disk on a thread, so that no key waits for it."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path


class Syncer:
    """Never give it a file that this process has locked: on POSIX, closing it drops the lock."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._worker = ThreadPoolExecutor(1)
        self._latest: Future[None] | None = None
        self.error: OSError | None = None

    def request(self) -> None:
        """Ask for a sync without waiting. If one is queued and has not begun, it is enough."""
        if self._latest is None or self._latest.running() or self._latest.done():
            self._latest = self._worker.submit(self._sync)

    def finish(self) -> None:
        if self._latest:
            self._latest.result()

    def _sync(self) -> None:
        try:
            with self._path.open("r+b") as file:
                os.fsync(file.fileno())
        except FileNotFoundError:
            pass
        except OSError as error:
            self.error = error
