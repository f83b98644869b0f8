"""The SQLite store. Whatever the disk does, reading and writing never raise: play goes on."""

import errno
import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

from swipe_tui.errors import InputError
from swipe_tui.places import store_file
from swipe_tui.storage.backup import back_up_before_migrating
from swipe_tui.storage.database import (
    FAULTS,
    UnusableError,
    cause_of,
    check,
    connect,
    is_damage,
    migrate,
    version_of,
)
from swipe_tui.storage.schema import MIGRATIONS
from swipe_tui.storage.syncer import Syncer

Statement = tuple[str, Sequence[object]]

# Checking takes some 3 ms a megabyte. In a larger store, damage is found when it is touched.
_CHECKED_UP_TO = 8_000_000
# On a full disk SQLite may fail to make or grow its side files, and reports that instead.
_FULL = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
# The write-ahead log grows to 4 MB before SQLite empties it, which itself takes room. With fewer
# bytes free than this, it is emptied after every write.
_LITTLE_ROOM = 16_000_000


class Store:
    """A store that is damaged, newer or read-only is left alone, and one in memory is used.

    The same happens whenever the disk is full or busy. The writes are then also listed in `_owed`,
    and are repeated on the disk once there is room. `problem` says what went wrong first, and
    `on_problem` is called with it once.
    """

    def __init__(self, path: Path | None = None) -> None:
        if sqlite3.sqlite_version_info < (3, 24):
            raise InputError(f"swipe needs SQLite 3.24, and Python has {sqlite3.sqlite_version}")
        self.path = path or store_file()
        self.problem = ""
        self.on_problem: Callable[[str], None] = lambda _: None
        self.on_disk, self.damaged = True, False
        self._owed: list[Statement] | None = None
        self._syncer = Syncer(Path(f"{os.path.realpath(self.path)}-wal"))
        try:
            self._db = _open(self.path)
        except FAULTS as error:
            self._stand_in(error)

    def read(self, query: str, *values: object) -> list[Any]:
        """The rows, or none if the store fails."""
        try:
            return self._db.execute(query, values).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            self._fail(error)
            return []

    def write(self, statements: Iterable[Statement]) -> bool:
        """All or nothing. Once it returns True, no crash of this program can lose the write.

        A power cut can, for the moment that it takes the disk to catch up.
        """
        batch = list(statements)
        try:
            _commit(self._db, batch)
        except sqlite3.Error as error:
            if isinstance(error, sqlite3.OperationalError) and self._wait_in_memory(error):
                return self.write(batch)
            self._fail(error)
            return False
        if self._owed is not None:
            self._owed += batch
            self._return_to_disk()
        if self.on_disk:
            self._syncer.request()
            self._check_syncing()
            with suppress(sqlite3.Error, OSError):
                if shutil.disk_usage(self.path.parent).free < _LITTLE_ROOM:
                    self._db.execute("PRAGMA wal_checkpoint")
        return True

    def close(self) -> None:
        self._return_to_disk()
        self._syncer.finish()
        self._check_syncing()
        with suppress(sqlite3.Error):
            self._db.close()

    def _wait_in_memory(self, error: Exception) -> bool:
        """Go on in a copy, so that whatever is written meanwhile can also be read back."""
        if not self.on_disk:
            return False
        try:
            self._db.backup(copy := connect(":memory:"))
        except sqlite3.Error:
            return False
        self._db.close()
        self._db, self._owed, self.on_disk = copy, [], False
        self._warn(f"Cannot save ({error}); play goes on, and saving is retried: {self.path}")
        return True

    def _return_to_disk(self) -> None:
        if not self._owed:
            return
        with suppress(*FAULTS), ExitStack() as on_failure:
            disk = on_failure.enter_context(closing(_open(self.path)))
            _commit(disk, self._owed)
            on_failure.pop_all()
            self._db.close()
            self._db, self._owed, self.on_disk = disk, None, True

    def _check_syncing(self) -> None:
        if error := self._syncer.error:
            self._warn(f"A power cut could lose the latest moves ({error.strerror}): {self.path}")

    def _fail(self, error: Exception) -> None:
        if isinstance(error, sqlite3.ProgrammingError):
            raise error
        if is_damage(error):
            self.close()
            self.problem, self._owed = "", None
            self._stand_in(error)
        else:
            self._warn(f"Cannot save ({error}); play goes on, and saving is retried: {self.path}")

    def _stand_in(self, error: Exception) -> None:
        self.on_disk = False
        self._db = connect(":memory:")
        self.damaged, cause = is_damage(error), cause_of(error)
        if self.damaged:
            self._warn(
                f"Nothing is saved until you run 'swipe repair': the store {cause}: {self.path}"
            )
        elif not isinstance(error, UnusableError):
            # Writes can be repeated on the disk later only if the store in memory starts as a full
            # copy of the file, or there is no file yet.
            if _is_full(error) and (self._copy("mode=rw") or not os.path.lexists(self.path)):
                self._owed = []
                self._warn(f"The store {cause}; play goes on, and saving is retried: {self.path}")
            elif not self._copy("mode=ro"):
                self._copy("immutable=1")
        migrate(self._db)
        self._warn(f"Games will not be saved: the store {cause} and is left as it is: {self.path}")

    def _copy(self, how: str) -> bool:
        """Copy the file into the stand-in, opening it as `how` says. Returns whether that worked.

        Reading the write-ahead log normally needs an index file, which a full or read-only disk
        cannot hold. An exclusive lock does without one, and `immutable=1` ignores the log.
        """
        uri = f"{self.path.absolute().as_uri()}?{how}"
        with (
            suppress(sqlite3.Error, UnusableError),
            closing(sqlite3.connect(uri, uri=True, timeout=0)) as source,
        ):
            if how == "mode=rw":
                source.execute("PRAGMA locking_mode = EXCLUSIVE")
            version_of(source)
            source.backup(self._db)
            return True
        return False

    def _warn(self, problem: str) -> None:
        if not self.problem:
            self.problem = problem
            self.on_problem(problem)


def _is_full(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in _FULL or getattr(error, "errno", 0) in (errno.ENOSPC, errno.EDQUOT)


def _commit(db: sqlite3.Connection, statements: list[Statement], again: bool = True) -> None:
    try:
        with db:
            db.execute("BEGIN IMMEDIATE")
            for query, values in statements:
                db.execute(query, values)
    except sqlite3.Error as error:
        if not (again and _is_full(error)):
            raise
        # Emptying the write-ahead log may free enough room.
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        _commit(db, statements, again=False)


def _open(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    db = connect(path)
    try:
        version = version_of(db)
        if path.stat().st_size <= _CHECKED_UP_TO:
            check(db)
        # FULL waits for the disk at each commit, which would delay keys. With a write-ahead log,
        # NORMAL does not wait, and `Syncer` flushes the log on another thread.
        db.execute(f"PRAGMA synchronous = {'NORMAL' if _use_write_ahead_log(db) else 'FULL'}")
        # In KiB. Play only appends, and the default cache would grow with every game.
        db.execute("PRAGMA cache_size = -256")
        if 0 < version < len(MIGRATIONS):
            back_up_before_migrating(path, version)
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def _use_write_ahead_log(db: sqlite3.Connection) -> bool:
    # If two copies of the program start together, this pragma fails at once instead of waiting for
    # the lock, so it is retried.
    for _ in range(20):
        try:
            return bool(db.execute("PRAGMA journal_mode = WAL").fetchone() == ("wal",))
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.02)
    return False
