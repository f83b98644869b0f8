"""Copying every row that SQLite can still reach, from a table with damaged pages."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

_BATCH = 500


class Salvage:
    """A table is a tree, so a search that goes round a dead page misses only that page's rows."""

    def __init__(self, old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> None:
        self._old, self._new, self._table = old, new, table
        described = new.execute(f"PRAGMA table_info({table})").fetchall()
        self._columns = [name for _, name, *_ in described]
        ranked = sorted((place, name) for _, name, *_, place in described if place)
        (made,) = new.execute("SELECT sql FROM sqlite_master WHERE name = ?", [table]).fetchone()
        self.key = [name for _, name in ranked] if "WITHOUT ROWID" in made else ["rowid"]
        self.whole = True

    def run(self, landmarks: Iterable[object]) -> None:
        """From each end, and if that fails from each value that the first key might have."""
        if self._walk(">") and self.whole:
            return
        self.whole = False
        self._walk("<")
        for landmark in landmarks:
            if not self._walk(">", landmark):
                self._walk("<", landmark)

    def _walk(self, way: str, within: object = None) -> bool:
        """Returns whether it got to the end."""
        key = ", ".join(self.key)
        last = list[Any]()
        size = _BATCH
        order = ", ".join(f"{each} {'ASC' if way == '>' else 'DESC'}" for each in self.key)
        while size:
            tests = ["true"] if within is None else [f"{self.key[0]} = ?"]
            tests += [f"({key}) {way} ({', '.join('?' * len(last))})"] if last else []
            query = (
                f"SELECT {key}, {', '.join(self._columns)} FROM {self._table} NOT INDEXED"
                f" WHERE {' AND '.join(tests)} ORDER BY {order} LIMIT {size}"
            )
            try:
                values = last if within is None else [within, *last]
                rows = self._old.execute(query, values).fetchall()
            except (sqlite3.DatabaseError, UnicodeDecodeError):
                # Creep up to the damage a row at a time.
                size = 1 if size > 1 else 0
                continue
            for row in rows:
                self._keep(row[len(self.key) :])
            if len(rows) < size:
                return True
            if last == (last := list(rows[-1][: len(self.key)])):
                break
        return False

    def _keep(self, row: Sequence[object]) -> None:
        # The end of a long text lies on a page of its own, and SQLite cannot tell if that is wiped.
        if any(isinstance(value, str) and "\0" in value for value in row):
            self.whole = False
            return
        with suppress(sqlite3.IntegrityError):
            marks = ", ".join("?" * len(row))
            self._new.execute(f"INSERT OR IGNORE INTO {self._table} VALUES ({marks})", row)
