"""A backup is a copy of the store, with the settings and the rulings in a table of their own."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from stat import S_ISREG
from tempfile import TemporaryDirectory

from swipe_tui.errors import InputError
from swipe_tui.languages import CODES
from swipe_tui.places import (
    backups_dir,
    household_file,
    replacing,
    settings_file,
    store_file,
)
from swipe_tui.storage.database import (
    FAULTS,
    cause_of,
    check,
    connect,
    is_damage,
    migrate,
    version_of,
)

KEPT = 5
"""How many of the daily backups."""
_DAY = 86_400
_FILES = "CREATE TABLE IF NOT EXISTS files (name TEXT PRIMARY KEY, body BLOB, modified REAL)"


def back_up(target: Path, store: Path | None = None) -> int:
    """Returns how many games it holds. It replaces no file but a backup. Raises InputError."""
    store = store or store_file()
    try:
        if target.exists() and target.stat().st_size and not _is_backup(target):
            raise InputError(f"{target} exists, and is not a backup: choose another name")
        with replacing(target) as draft, closing(connect(draft)) as copy:
            # The draft is thrown away if anything fails, so it needs no journal.
            copy.execute("PRAGMA journal_mode = OFF")
            _copy_store(store, copy)
            copy.execute("PRAGMA journal_mode = OFF")
            copy.execute(_FILES)
            for path in filter(os.path.isfile, (settings_file(), *map(household_file, CODES))):
                row = path.name, path.read_bytes(), path.stat().st_mtime
                copy.execute("INSERT INTO files VALUES (?, ?, ?)", row)
            return int(copy.execute("SELECT count(*) FROM games").fetchone()[0])
    except (sqlite3.Error, OSError) as error:
        raise InputError(f"{target} {cause_of(error)}") from None


def back_up_daily() -> None:
    """Nobody asked for it, so it fails in silence."""
    folder = backups_dir()
    today = folder / time.strftime("daily-%Y-%m-%d.swipe")
    with suppress(InputError, OSError):
        if store_file().exists() and not today.exists():
            folder.mkdir(exist_ok=True)
            back_up(today)
            for old in _by_age(folder, "daily-*.swipe")[KEPT:]:
                old.unlink()
            for draft in folder.glob(".*"):
                if draft.stat().st_mtime < time.time() - _DAY:
                    draft.unlink()


def back_up_before_migrating(store: Path, version: int) -> None:
    """If there is no room for it, the migration goes ahead: it is all or nothing anyway."""
    with suppress(InputError, OSError):
        backups_dir(store).mkdir(exist_ok=True)
        back_up(backups_dir(store) / f"version-{version}.swipe", store)


def automatic_backups() -> list[Path]:
    """Latest first."""
    return _by_age(backups_dir(), "[!.]*.swipe")


@contextmanager
def opened_backup(path: Path) -> Iterator[Path]:
    """A checked copy at today's version, free to be changed. A bare store will do as a backup."""
    try:
        if not S_ISREG(path.stat().st_mode):
            raise InputError(f"{path} is not a file")
    except FileNotFoundError:
        raise InputError(f"{path} does not exist") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from None
    with TemporaryDirectory() as folder:
        draft = Path(folder) / "backup"
        try:
            with closing(_read_only(path)) as source, closing(connect(draft)) as copy:
                if not version_of(source):
                    raise InputError(f"{path} is not a backup made by 'swipe backup'")
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = MEMORY")
                check(copy, "integrity_check")
                migrate(copy)
                copy.execute(_FILES)
        except FAULTS as error:
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_NOTADB:
                raise InputError(f"{path} is not a backup made by 'swipe backup'") from None
            cause = cause_of(error).replace("cannot be written", "cannot be read")
            raise InputError(f"{path} {cause}") from None
        yield draft


def _copy_store(store: Path, copy: sqlite3.Connection) -> None:
    """SQLite gives it as it stood at one moment, even while a game is being played."""
    try:
        if store.exists():
            with closing(connect(store)) as source:
                version_of(source)
                source.backup(copy)
        if not version_of(copy):
            migrate(copy)
        check(copy)
    except FAULTS as error:
        if isinstance(error, sqlite3.OperationalError):
            raise
        advice = ": run 'swipe repair' first" if is_damage(error) else ""
        raise InputError(f"{store} {cause_of(error)}{advice}") from None


def _is_backup(path: Path) -> bool:
    with suppress(*FAULTS), closing(_read_only(path)) as db:
        return bool(version_of(db) and db.execute("SELECT count(*) FROM files"))
    return False


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def _by_age(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.glob(pattern), key=lambda path: path.stat().st_mtime, reverse=True)
