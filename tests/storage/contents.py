"""All that a store holds, in a form that can be compared with another's."""

import sqlite3
from contextlib import closing

BY_GAME = ("events", "results", "feats", "clocks", "wipe_games")


def contents(path):
    """Games are named by id, since their numbers are only this store's."""
    with closing(sqlite3.connect(path)) as db:
        ids = dict(db.execute("SELECT number, id FROM games"))
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        found = {table: db.execute(f"SELECT * FROM {table}").fetchall() for (table,) in tables}
    for table in BY_GAME:
        found[table] = [(ids[game], *rest) for game, *rest in found[table]]
    for table in ("games", "drills"):
        found[table] = [row[1:] for row in found[table]]
    found["totals"] = [row for row in found["totals"] if row[1]]
    found["rivalries"] = [row for row in found["rivalries"] if row[2]]
    return {table: sorted(rows, key=repr) for table, rows in found.items()}


def zero_page(path, page):
    with path.open("r+b") as file:
        file.seek(page * 4096)
        file.write(bytes(4096))
