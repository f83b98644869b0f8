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
from swipe_tui.storage.places import store_file
from swipe_tui.storage.schema import APPLICATION_ID, MIGRATIONS
from swipe_tui.storage.syncer import Syncer

Statement = tuple[str, Sequence[object]]

_LOCK_WAIT = 1.0
# Checking takes some 3 ms a megabyte. In a larger store, damage is found when it is touched.
_CHECKED_UP_TO = 8_000_000
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# On a full disk SQLite may fail to make or grow its side files, and reports that instead.
_FULL = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
# The write-ahead log grows to 4 MB before SQLite empties it, which itself takes room. With fewer
# bytes free than this, it is emptied after every write.
_LITTLE_ROOM = 16_000_000


class _UnusableError(Exception):
    pass


_FAULTS = (_UnusableError, sqlite3.Error, OSError, UnicodeDecodeError)


class Store:
    """A store that is damaged, newer or read-only is left alone, and one in memory is used.

    The same happens if the disk is full at the start. The writes are then also listed in `_owed`,
    and are repeated on the disk once there is room. `problem` says what went wrong first, and
    `on_problem` is called with it once.
    """

    def __init__(self, path: Path | None = None) -> None:
        if sqlite3.sqlite_version_info < (3, 24):
            raise InputError(f"swipe needs SQLite 3.24, and Python has {sqlite3.sqlite_version}")
        self.path = path or store_file()
        self.problem = ""
        self.on_problem: Callable[[str], None] = lambda _: None
        self.on_disk = True
        self._owed: list[Statement] | None = None
        self._syncer = Syncer(Path(f"{os.path.realpath(self.path)}-wal"))
        try:
            self._db = _open(self.path)
        except _FAULTS as error:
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

    def _return_to_disk(self) -> None:
        if not self._owed:
            return
        with suppress(*_FAULTS), ExitStack() as on_failure:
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
        if _is_damage(error):
            self.close()
            self._stand_in(error)
        else:
            self._warn(f"Cannot save ({error}); play goes on, and saving is retried: {self.path}")

    def _stand_in(self, error: Exception) -> None:
        self.on_disk = False
        self._db = _connect(":memory:")
        if isinstance(error, _UnusableError):
            cause = str(error)
        elif _is_damage(error):
            cause = f"is damaged ({error})"
        else:
            cause = f"cannot be written ({getattr(error, 'strerror', None) or error})"
            # Writes can be repeated on the disk later only if the store in memory starts as a full
            # copy of the file, or there is no file yet.
            if _is_full(error) and (self._copy("mode=rw") or not os.path.lexists(self.path)):
                self._owed = []
                self._warn(f"The store {cause}; play goes on, and saving is retried: {self.path}")
            elif not self._copy("mode=ro"):
                self._copy("immutable=1")
        _migrate(self._db)
        self._warn(f"Games will not be saved: the store {cause} and is left as it is: {self.path}")

    def _copy(self, how: str) -> bool:
        """Copy the file into the stand-in, opening it as `how` says. Returns whether that worked.

        Reading the write-ahead log normally needs an index file, which a full or read-only disk
        cannot hold. An exclusive lock does without one, and `immutable=1` ignores the log.
        """
        uri = f"{self.path.absolute().as_uri()}?{how}"
        with (
            suppress(sqlite3.Error, _UnusableError),
            closing(sqlite3.connect(uri, uri=True, timeout=0)) as source,
        ):
            if how == "mode=rw":
                source.execute("PRAGMA locking_mode = EXCLUSIVE")
            _version(source)
            source.backup(self._db)
            return True
        return False

    def _warn(self, problem: str) -> None:
        if not self.problem:
            self.problem = problem
            self.on_problem(problem)


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in _DAMAGED or isinstance(error, UnicodeDecodeError)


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


def _connect(where: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(where, timeout=_LOCK_WAIT, isolation_level=None)


def _open(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    db = _connect(path)
    try:
        _version(db)
        if path.stat().st_size <= _CHECKED_UP_TO:
            (finding,) = db.execute("PRAGMA quick_check(1)").fetchone()
            if finding != "ok":
                raise _UnusableError(f"is damaged ({finding.splitlines()[-1]})")
        # FULL waits for the disk at each commit, which would delay keys. With a write-ahead log,
        # NORMAL does not wait, and `Syncer` flushes the log on another thread.
        db.execute(f"PRAGMA synchronous = {'NORMAL' if _use_write_ahead_log(db) else 'FULL'}")
        # In KiB. Play only appends, and the default cache would grow with every game.
        db.execute("PRAGMA cache_size = -256")
        _migrate(db)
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


def _version(db: sqlite3.Connection) -> int:
    version, owner, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise _UnusableError("belongs to another program")
    if version > len(MIGRATIONS):
        raise _UnusableError(f"is from a newer swipe (version {version}, not {len(MIGRATIONS)})")
    return int(version)


def _migrate(db: sqlite3.Connection) -> None:
    if _version(db) == len(MIGRATIONS):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Read the version again under the lock: another running copy may have just migrated.
        for migration in MIGRATIONS[_version(db) :]:
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
