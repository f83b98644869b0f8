"""Rebuilding a damaged store from what can be read of it, and from the latest backup."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from swipe_tui.errors import InputError
from swipe_tui.places import replacing, store_file
from swipe_tui.storage import swipe_games, wipe_games
from swipe_tui.storage.backup import automatic_backups, opened_backup
from swipe_tui.storage.database import UnusableError, cause_of, check, connect, migrate, version_of
from swipe_tui.storage.journal import SavedGame, saved_game
from swipe_tui.storage.restore import merge
from swipe_tui.storage.roster import remember
from swipe_tui.storage.salvage import Salvage
from swipe_tui.storage.schema import MIGRATIONS
from swipe_tui.storage.store import Store
from swipe_tui.text import counted, listed

# What a player would miss from each table. The rest are worked out again, or do not matter.
_HOLDS = {
    "players": "players",
    "nights": "nights",
    "finishes": "nights",
    "games": "games",
    "events": "moves",
    "wipe_games": "Word Wipe times",
    "learners": "practice levels",
    "drills": "drills",
    "cards": "puzzles",
    "scores": "practice scores",
    "study_sets": "study sets",
    "study_cards": "study cards",
}
_KEPT_BY_TRIGGERS = ("totals", "rivalries")
_GAME_PARTS = ("events", "results", "feats", "clocks", "wipe_games")
_MOST_PROBES = 1_000_000


def repair() -> list[str]:
    """Returns what it did and what was lost, in sentences. Raises InputError."""
    store = Path(os.path.realpath(store_file()))
    if not store.exists():
        return ["There is no store yet, so there is nothing to repair."]
    kept = store.with_name(f"damaged-{time.strftime('%Y-%m-%d-%H%M%S')}.db")
    while kept.exists():
        kept = kept.with_stem(f"{kept.stem}+")
    try:
        # Before it is opened, since SQLite then writes its log into it.
        for old, new in zip(_with_log(store), _with_log(kept), strict=True):
            if old.exists():
                shutil.copyfile(old, new)
        with replacing(store) as draft:
            report = _rebuild(store, draft)
            for side_file in (f"{store}-wal", f"{store}-shm"):
                Path(side_file).unlink(missing_ok=True)
    except (_Sound, UnusableError, sqlite3.Error, OSError) as error:
        for path in _with_log(kept):
            path.unlink(missing_ok=True)
        if isinstance(error, _Sound):
            return ["The store is sound, so nothing was changed."]
        raise InputError(f"{store} {cause_of(error)}") from None
    return ["The store has been rebuilt.", *report, f"The damaged file is kept as {kept}"]


class _Sound(Exception):
    """There is nothing to repair."""


def _with_log(path: Path) -> tuple[Path, Path]:
    return path, Path(f"{path}-wal")


def _rebuild(store: Path, draft: Path) -> list[str]:
    with closing(connect(store)) as old, closing(connect(draft)) as new:
        version, sound = _take_over(old)
        new.execute("PRAGMA journal_mode = MEMORY")
        migrate(new, version)
        damaged = _salvage(old, new)
        if sound and not damaged:
            raise _Sound
        migrate(new)
        source = _fill_from_backup(new, draft, damaged) if damaged else ""
        lost = _drop_loose_ends(new)
    cut = _replay(draft, damaged)
    report = [f"Lost {counted(lost, 'game')}."] if lost else []
    if cut:
        numbers = listed([str(number) for number in cut[:20]]) + (", and more" if cut[20:] else "")
        report.append(f"These games lost their last moves, and can be resumed: {numbers}.")
    if holds := list(dict.fromkeys(_HOLDS[table] for table in damaged if table in _HOLDS)):
        report.append(f"Some {listed(holds)} could not be read.")
        if source:
            report.append(f"The backup of {source} filled the gaps; any newer than that are lost.")
        else:
            report.append("There is no backup to fill the gaps, so they are lost.")
    return report or ["Nothing was lost."]


def _take_over(db: sqlite3.Connection) -> tuple[int, bool]:
    """Lock the store. Returns its version, and whether SQLite finds it sound."""
    version, sound = len(MIGRATIONS), False
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    try:
        version = version_of(db) or version
        check(db, "integrity_check")
        sound = True
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
            raise UnusableError("is in use: close the other windows of swipe first") from None
    # This lets SQLite go on with as much of the list of tables as it can read.
    db.execute("PRAGMA writable_schema = ON")
    with suppress(sqlite3.DatabaseError):
        version = min(db.execute("PRAGMA user_version").fetchone()[0] or version, version)
    return version, sound


def _salvage(old: sqlite3.Connection, new: sqlite3.Connection) -> list[str]:
    """Returns the tables that could not be read whole."""
    tables = new.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    damaged = []
    with new:
        new.execute("BEGIN")
        for (table,) in tables:
            if table not in _KEPT_BY_TRIGGERS:
                salvage = Salvage(old, new, table)
                salvage.run(_landmarks(old, new, table, salvage.key[0]))
                damaged += [] if salvage.whole else [table]
    return damaged


def _landmarks(
    old: sqlite3.Connection, new: sqlite3.Connection, table: str, key: str
) -> Iterable[object]:
    """The values that the first part of the table's key may have."""
    if key == "rowid":
        with suppress(sqlite3.DatabaseError):
            (last,) = old.execute(f"SELECT max(rowid) FROM {table} NOT INDEXED").fetchone()
            yield from range(min(last or 0, _MOST_PROBES))
    else:
        owners = {"game": "number FROM games", "night": "id FROM nights"}
        owner = owners.get(key, "id FROM players")
        yield from (value for (value,) in new.execute(f"SELECT {owner}").fetchall())


def _fill_from_backup(db: sqlite3.Connection, draft: Path, damaged: list[str]) -> str:
    """From the latest that can be read. Returns when that was made, or nothing."""
    for backup in automatic_backups():
        with suppress(InputError), opened_backup(backup) as copy:
            db.execute("ATTACH ? AS backup", [str(copy)])
            renumbered = db.execute(
                "SELECT 1 FROM main.games ours JOIN backup.games new USING (number)"
                " WHERE ours.id != new.id"
            ).fetchall()
            for table in () if renumbered else damaged:
                db.execute(f"INSERT OR IGNORE INTO main.{table} SELECT * FROM backup.{table}")
            db.execute("DETACH backup")
            if renumbered:
                # It is a backup of some earlier store, so its rows cannot simply be put back.
                _drop_loose_ends(db)
                merge(copy, draft)
            return time.strftime("%Y-%m-%d %H:%M", time.localtime(backup.stat().st_mtime))
    return ""


def _drop_loose_ends(db: sqlite3.Connection) -> int:
    """Drop the moves that follow a gap, and the remains of lost games, which it counts."""
    orphans = "game NOT IN (SELECT number FROM games)"
    (lost,) = db.execute(f"SELECT count(DISTINCT game) FROM events WHERE {orphans}").fetchone()
    gapped = db.execute("SELECT game FROM events GROUP BY game HAVING max(place) >= count(*)")
    for (game,) in gapped.fetchall():
        places = {
            place for (place,) in db.execute("SELECT place FROM events WHERE game = ?", [game])
        }
        gap = min(set(range(len(places) + 1)) - places)
        db.execute("DELETE FROM events WHERE game = ? AND place > ?", [game, gap])
    empty = "number NOT IN (SELECT game FROM events)"
    lost += db.execute(f"DELETE FROM games WHERE {empty}").rowcount
    for table in _GAME_PARTS:
        db.execute(f"DELETE FROM {table} WHERE {orphans}")
    return int(lost)


def _replay(draft: Path, damaged: list[str]) -> list[int]:
    """Work out again whatever follows from the moves. Returns the games that no longer end."""
    cut = []
    if set(damaged) & {"players", "games", "events", "results", "feats"}:
        with closing(Store(draft)) as store:
            for (number,) in store.read("SELECT number FROM games"):
                saved = saved_game(store, number)
                with suppress(InputError):
                    if saved and not _replay_game(store, saved, "players" in damaged):
                        cut.append(number)
            if store.problem:
                raise OSError(store.problem)
    return cut


def _replay_game(store: Store, saved: SavedGame, lost_players: bool) -> bool:
    """Returns False if it was finished, and now is not."""
    if saved.kind == swipe_games.KIND:
        game = swipe_games.load_game(store, saved)
        over, players = game.table.over, game.table.setup.players
        store.write(swipe_games.saving_results(saved.id, game))
    else:
        table = wipe_games.load_game(store, saved)[0].table
        over, players = table.over, tuple(each for each in table.setup.players if not each.bot)
    if lost_players:
        known = {player_id for (player_id,) in store.read("SELECT id FROM players")}
        remember(store, [each for each in players if each.id not in known])
    whole = over or saved.state != "finished"
    if over != (saved.state == "finished"):
        state = "finished" if over else "open"
        store.write([("UPDATE games SET state = ? WHERE id = ?", (state, saved.id))])
    return whole
