"""Opening one of our SQLite files: whose it is, whether it is sound, and bringing it up to date."""

import sqlite3
from pathlib import Path

from swipe_tui.storage.schema import APPLICATION_ID, MIGRATIONS


class UnusableError(Exception):
    """Its text follows the file's name: "is from a newer swipe"."""


def version_of(db: sqlite3.Connection) -> int:
    version, owner, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise UnusableError("belongs to another program")
    if version > len(MIGRATIONS):
        raise UnusableError(f"is from a newer swipe (version {version}, not {len(MIGRATIONS)})")
    return int(version)


def migrate(db: sqlite3.Connection, version: int | None = None) -> None:
    """Up to that version, or else the latest."""
    version = version or len(MIGRATIONS)
    if version_of(db) == version:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Read the version again under the lock: another running copy may have just migrated.
        for migration in MIGRATIONS[version_of(db) : version]:
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {version}")


def check(db: sqlite3.Connection, pragma: str = "quick_check") -> None:
    """Raises an error that `is_damage`, if there is any."""
    (finding,) = db.execute(f"PRAGMA {pragma}(1)").fetchone()
    if finding != "ok":
        error = sqlite3.DatabaseError(finding.splitlines()[-1])
        error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise error


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    damaged = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return damaged or isinstance(error, UnicodeDecodeError)


def connect(where: Path | str, timeout: float = 1.0) -> sqlite3.Connection:
    return sqlite3.connect(where, timeout=timeout, isolation_level=None)


def cause_of(error: Exception) -> str:
    """To follow the file's name."""
    if isinstance(error, UnusableError):
        return str(error)
    if is_damage(error):
        return f"is damaged ({error})"
    return f"cannot be written ({getattr(error, 'strerror', None) or error})"


FAULTS = (UnusableError, sqlite3.Error, OSError, UnicodeDecodeError)
