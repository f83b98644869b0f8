"""Syncing a file to the disk on a thread, so that no key waits for it."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path


class Syncer:
    """Not for a file that this process has locked: closing a second handle would unlock it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._worker = ThreadPoolExecutor(1)
        self._latest: Future[None] | None = None
        self.error: OSError | None = None

    def request(self) -> None:
        """Returns at once. A request that is still waiting its turn will do for this one too."""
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
