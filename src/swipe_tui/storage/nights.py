"""Hosted nights of SWIPE in the store."""

from swipe_tui.storage.store import Store


def save_night(store: Store, night_id: str, best_of: int, is_open: bool) -> None:
    store.write([("INSERT OR REPLACE INTO nights VALUES (?, ?, ?)", (night_id, best_of, is_open))])


def load_night(store: Store, night_id: str) -> tuple[int, bool]:
    """How many games it is the best of, and whether it is still open."""
    rows = store.read("SELECT best_of, open FROM nights WHERE id = ?", night_id)
    return (rows[0][0], bool(rows[0][1])) if rows else (0, False)


def open_night(store: Store) -> str | None:
    """The id of the latest hosted night that has a finished game and no closing screen yet."""
    rows = store.read(
        "SELECT id FROM nights WHERE open AND EXISTS"
        " (SELECT 1 FROM games INDEXED BY games_by_night WHERE night = nights.id"
        " AND state = 'finished') ORDER BY rowid DESC LIMIT 1"
    )
    return rows[0][0] if rows else None
