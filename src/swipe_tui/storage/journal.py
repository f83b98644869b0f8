"""Games in the store, of either kind: a setup and a growing list of events."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from swipe_tui.errors import InputError
from swipe_tui.storage.codec import encode, encode_event
from swipe_tui.storage.store import Statement, Store

Status = Literal["open", "finished", "abandoned"]
_LONGEST_TIME = 1e9
NUMBER = "(SELECT number FROM games WHERE id = ?)"
"""SQL for the number of the game whose id is bound here."""


class SavedGame(NamedTuple):
    number: int
    id: str
    kind: str
    state: Status
    night: str | None
    touched: float
    setup: str


def status_of(over: bool, abandoned: bool) -> Status:
    if over:
        return "finished"
    return "abandoned" if abandoned else "open"


def is_time(value: object) -> bool:
    """Whether a stored value could be a time in a game, in seconds."""
    return isinstance(value, int | float) and 0 <= value < _LONGEST_TIME


def new_id() -> str:
    return os.urandom(8).hex()


def saved_games(store: Store, kind: str, most: int = 1) -> list[SavedGame]:
    """Latest first."""
    return _select(store, "kind = ? ORDER BY touched DESC LIMIT ?", kind, most)


def saved_game(store: Store, number: int) -> SavedGame | None:
    return next(iter(_select(store, "number = ?", number)), None)


def games_of_night(store: Store, night: str) -> list[SavedGame]:
    return _select(store, "night = ? ORDER BY number", night)


def has_games(store: Store) -> bool:
    return bool(_select(store, "1 LIMIT 1"))


def game_with_id(store: Store, game_id: str) -> SavedGame | None:
    return next(iter(_select(store, "id = ?", game_id)), None)


def is_being_played(store_path: Path, game_id: str) -> bool:
    lock = _Lock(store_path, game_id)
    free = lock.acquire()
    lock.release()
    return not free


def unfinished(store: Store) -> Iterator[SavedGame]:
    """Latest first. Games that another running copy is playing are passed over."""
    for game in _select(store, "state = 'open' ORDER BY touched DESC LIMIT 50"):
        if not is_being_played(store.path, game.id):
            yield game


def event_lines(store: Store, game: SavedGame) -> list[str]:
    """Raises InputError if the store has turned out to be damaged since it listed the game."""
    rows = store.read("SELECT body FROM events WHERE game = ? ORDER BY place", game.number)
    if store.damaged and not game_with_id(store, game.id):
        raise InputError(store.problem)
    return [body for (body,) in rows]


def _select(store: Store, where: str, *values: object) -> list[SavedGame]:
    columns = ", ".join(SavedGame._fields)
    rows = store.read(f"SELECT {columns} FROM games WHERE {where}", *values)
    return [SavedGame(*row) for row in rows]


class Journal:
    """Writes one game to the store, and locks it against other running copies of the program."""

    def __init__(self, store: Store, game_id: str, kind: str, setup: str, night: str | None):
        self.store = store
        self.id = game_id
        self._row = (game_id, kind, night, setup)
        self._lock = _Lock(store.path, game_id)
        self._saved = 0
        self._on_disk = store.on_disk

    @classmethod
    def begin(
        cls, store: Store, kind: str, setup: object, night: str | None = None, game_id: str = ""
    ) -> "Journal":
        """The game is on disk from the first `save`."""
        journal = cls(store, game_id or new_id(), kind, encode(setup), night)
        journal._lock.acquire()
        return journal

    @classmethod
    def take_up(cls, store: Store, game: SavedGame) -> "Journal | None":
        """Lock a saved game, or return None if another running copy has it. Read it after this."""
        journal = cls(store, game.id, game.kind, game.setup, game.night)
        if not journal._lock.acquire():
            return None
        counted = store.read("SELECT count(*) FROM events WHERE game = ?", game.number)
        journal._saved = sum(count for (count,) in counted)
        return journal

    def save(self, events: Sequence[object], state: Status, also: Iterable[Statement] = ()) -> None:
        """`events` is the whole list so far. `also` is written in the same transaction."""
        game = (
            "INSERT INTO games (id, kind, night, setup, state, touched) VALUES (?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE"
            " SET setup = excluded.setup, state = excluded.state, touched = excluded.touched",
            (*self._row, state, time.time()),
        )
        # If the store has just fallen back to memory, it has none of the events, so write them all.
        start = 0 if self._on_disk and not self.store.on_disk else self._saved
        fresh = [
            (
                f"INSERT OR IGNORE INTO events VALUES ({NUMBER}, ?, ?)",
                (self.id, place, encode_event(event)),
            )
            for place, event in enumerate(events[start:], start)
        ]
        if self.store.write([game, *fresh, *also]):
            self._saved, self._on_disk = len(events), self.store.on_disk

    def close(self) -> None:
        """Let go of the game, and forget it if nothing ever happened in it."""
        if not self._saved:
            self.store.write([("DELETE FROM games WHERE id = ?", (self.id,))])
        self._lock.release()


class Unkept(Journal):
    """Saves nothing, for a game such as the teach-in."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, new_id(), "", "", None)

    def save(self, events: Sequence[object], state: Status, also: Iterable[Statement] = ()) -> None:
        pass

    def close(self) -> None:
        pass


class _Lock:
    """A lock on one game: an open SQLite transaction on an empty file.

    That works on every system, and is released even if the process is killed.
    """

    def __init__(self, store_path: Path, game_id: str) -> None:
        self._path: Path | None = store_path.with_name("locks") / game_id
        self._db: sqlite3.Connection | None = None

    def acquire(self) -> bool:
        """False if another process holds it. True if the disk cannot lock, so play goes on."""
        if self._path is None:
            return True
        try:
            self._path.parent.mkdir(exist_ok=True)
            self._db = sqlite3.connect(self._path, timeout=0.05, isolation_level=None)
            self._db.execute("PRAGMA journal_mode = OFF")
            self._db.execute("BEGIN EXCLUSIVE")
        except (sqlite3.Error, OSError) as error:
            self._path = None
            self.release()
            return getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY
        return True

    def release(self) -> None:
        if self._db:
            self._db.close()
            self._db = None
        if self._path:
            with suppress(OSError):
                self._path.unlink()
