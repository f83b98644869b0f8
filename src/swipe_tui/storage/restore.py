"""Merging a backup into this machine. Nothing newer is overwritten, so twice is as once."""

import re
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from swipe_tui.errors import InputError
from swipe_tui.languages import CODES, ENGLISH
from swipe_tui.places import household_file, settings_file, write_whole
from swipe_tui.seats.player import LONGEST_NAME, Player, name_key
from swipe_tui.storage.backup import opened_backup
from swipe_tui.storage.codec import decode, encode
from swipe_tui.storage.database import cause_of, connect, is_damage
from swipe_tui.storage.household import load_household, read_household, save_rulings
from swipe_tui.storage.journal import is_being_played
from swipe_tui.storage.roster import have_met, merging
from swipe_tui.storage.settings import read_settings
from swipe_tui.storage.store import Store
from swipe_tui.text import counted
from swipe_tui.textfile import decode as decode_text

_LOCK_WAIT = 30.0
_LAST_REVIEW = re.compile(r'"last_review": ?"([^"]*)"')
_GAME_PARTS = {
    "events": "place, body",
    "results": "player, side, score, won, swipes",
    "feats": "kind, player, merit, text",
    "clocks": "played",
    "wipe_games": "clock, players, cards, won_in, face_down",
}
# For each table, the columns that say which row is which, and how late a row is.
_LATER_WINS = {
    "players": ("id", "{}.changed"),
    "aliases": ("alias", "0"),
    "nights": ("id", "(NOT {}.open)"),
    "finishes": ("night player", "0"),
    "learners": ("player language", "{}.seen"),
    "cards": ("player puzzle", "last_review({}.memory)"),
    "harvests": ("player game", "0"),
    "scores": ("player id", "({}.points IS NOT NULL)"),
    "study_sets": ("player language name", "{}.used"),
    "study_cards": ("player language question", "last_review({}.memory)"),
}
_LENGTH = "(SELECT count(*) FROM {}.events WHERE game = {}.number)"
_DIVERGED = """EXISTS (
    SELECT 1 FROM main.events mine JOIN theirs.events other USING (place)
    WHERE mine.game = ours.number AND other.game = new.number AND mine.body != other.body)"""
_AHEAD = f"({_LENGTH.format('theirs', 'new')}, new.touched)"
_AHEAD += f" > ({_LENGTH.format('main', 'ours')}, ours.touched)"


def restore(backup: Path) -> list[str]:
    """Returns what it did, in sentences. A backup that cannot be used raises InputError."""
    with opened_backup(backup) as copy:
        with closing(Store()) as store:
            if store.problem:
                raise InputError(store.problem)
        try:
            with closing(connect(copy)) as theirs:
                files = theirs.execute("SELECT name, body, modified FROM files").fetchall()
            report = merge(copy, store.path)
        except sqlite3.Error as error:
            advice = ": run 'swipe repair' first" if is_damage(error) else ""
            cause = cause_of(error) if advice else f"cannot take {backup} ({error})"
            raise InputError(f"{store.path} {cause}{advice}") from None
    for name, body, modified in files:
        try:
            report += _restore_file(name, body, modified)
        except (InputError, OSError, TypeError, OverflowError) as error:
            report.append(f"Its {name} was not restored: {error}.")
    return report or ["This machine already has everything in that backup."]


def merge(copy: Path, store: Path) -> list[str]:
    """In one transaction. The `copy` is changed on the way."""
    with closing(connect(store, _LOCK_WAIT)) as db:
        with closing(connect(copy)) as theirs:
            _match_players(db, theirs)
        db.create_function("last_review", 1, _last_review)
        db.create_function("is_being_played", 1, lambda game: is_being_played(store, game))
        db.execute("ATTACH ? AS theirs", [str(copy)])
        with db:
            db.execute("BEGIN IMMEDIATE")
            report = _merge_games(db)
            taken = {table: _take_later(db, table) for table in _LATER_WINS}
            taken["drills"] = _take_drills(db)
    nouns = {"players": "player", "nights": "night", "drills": "drill", "scores": "score"}
    nouns |= {"cards": "puzzle", "study_sets": "study set", "study_cards": "study card"}
    if parts := [counted(taken[table], noun) for table, noun in nouns.items() if taken[table]]:
        report.append(f"Restored {', '.join(parts)}.")
    return report


def _match_players(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> None:
    """In the copy, give each person the id that this machine knows them by."""

    def read(query: str, *values: object) -> list[Any]:
        return theirs.execute(query, values).fetchall()

    aliases = dict(ours.execute("SELECT alias, player FROM aliases"))
    known = {player_id for (player_id,) in ours.execute("SELECT id FROM players")}
    names = {name_key(each.name): each.id for each in _people(ours)}
    for player in _people(theirs):
        match = aliases.get(player.id) or names.get(name_key(player.name))
        if player.id in known or match is None:
            continue
        if have_met(read, player.id, match):
            numbered = (f"{player.name[: LONGEST_NAME - 3]} {number}" for number in count(2))
            name = next(each for each in numbered if name_key(each) not in names)
            row = encode(replace(player, name=name)), player.id
            read("UPDATE players SET body = ? WHERE id = ?", *row)
        else:
            for query, values in merging(read, player.id, match):
                read(query, *values)


def _people(db: sqlite3.Connection) -> list[Player]:
    players = []
    for (body,) in db.execute("SELECT body FROM players WHERE NOT removed"):
        with suppress(ValueError):
            players.append(decode(body, Player))
    return [player for player in players if not player.bot]


def _merge_games(db: sqlite3.Connection) -> list[str]:
    """Take the games that we lack, and those that have gone further from where ours stand."""
    shared = "FROM theirs.games new JOIN main.games ours USING (id)"
    (diverged,) = db.execute(f"SELECT count(*) {shared} WHERE {_DIVERGED}").fetchone()
    db.execute(
        f"CREATE TEMP TABLE taken AS SELECT id {shared}"
        f" WHERE {_AHEAD} AND NOT {_DIVERGED} AND NOT is_being_played(id)"
    )
    (continued,) = db.execute("SELECT count(*) FROM taken").fetchone()
    lacking = "SELECT id FROM theirs.games WHERE id NOT IN (SELECT id FROM main.games)"
    added = db.execute(f"INSERT INTO taken {lacking}").rowcount
    db.execute(
        "INSERT INTO main.games (id, kind, state, night, touched, setup)"
        " SELECT id, kind, state, night, touched, setup FROM theirs.games"
        " WHERE id IN taken ORDER BY number"
        " ON CONFLICT (id) DO UPDATE SET state = excluded.state, touched = excluded.touched"
    )
    for table, columns in _GAME_PARTS.items():
        ours = "SELECT number FROM main.games WHERE id IN taken"
        db.execute(f"DELETE FROM main.{table} WHERE game IN ({ours})")
        db.execute(
            f"INSERT INTO main.{table} SELECT here, {columns}"
            f" FROM (SELECT ours.number AS here, new.number AS there {shared} WHERE id IN taken)"
            f" JOIN theirs.{table} ON game = there"
        )
    notes = {
        f"Restored {counted(added, 'game')}.": added,
        f"Brought {counted(continued, 'game')} up to date.": continued,
        f"Kept this machine's side of {counted(diverged, 'game')} that went differently.": diverged,
    }
    return [note for note, number in notes.items() if number]


def _take_later(db: sqlite3.Connection, table: str) -> int:
    keys, lateness = _LATER_WINS[table]
    same = " AND ".join(f"ours.{key} = new.{key}" for key in keys.split())
    return db.execute(
        f"REPLACE INTO main.{table} SELECT * FROM theirs.{table} new WHERE NOT EXISTS ("
        f"SELECT 1 FROM main.{table} ours"
        f" WHERE {same} AND {lateness.format('ours')} >= {lateness.format('new')})"
    ).rowcount


def _take_drills(db: sqlite3.Connection) -> int:
    """A drill has no id, so two that are alike in everything are the same."""
    columns = "player", "at", "pattern", "solved", "hints", "seconds", "level", "language"
    same = " AND ".join(f"ours.{column} IS new.{column}" for column in columns)
    return db.execute(
        f"INSERT INTO main.drills ({', '.join(columns)}) SELECT {', '.join(columns)}"
        " FROM theirs.drills new WHERE NOT EXISTS ("
        f"SELECT 1 FROM main.drills ours INDEXED BY drills_by_time WHERE {same}) ORDER BY number"
    ).rowcount


def _last_review(memory: object) -> str:
    """From the scheduler's record. Its times are all in UTC, so they sort as text."""
    found = _LAST_REVIEW.search(str(memory))
    return found[1] if found else ""


def _restore_file(name: str, body: bytes, modified: float) -> list[str]:
    """The later settings are kept whole. Rulings are pooled, and where they differ the later."""
    is_settings = name == settings_file().name
    language = next((code for code in CODES if name == household_file(code).name), ENGLISH)
    path = settings_file() if is_settings else household_file(language)
    text = decode_text(bytes(body), Path(name))
    exists = path.exists()
    theirs_is_later = not exists or path.stat().st_mtime < modified - 0.001
    if is_settings:
        read_settings(text, Path(name))
        if theirs_is_later:
            write_whole(path, text, modified)
        return ["Restored the settings."] if theirs_is_later else []
    ours = load_household(language).rulings
    theirs = read_household(text, Path(name), language).rulings
    changes = {
        entry: allowed
        for entry, allowed in theirs.items()
        if (ruled := ours.get(entry, ours.get(entry[::-1]))) is None
        or (ruled != allowed and theirs_is_later)
    }
    if not exists:
        write_whole(path, text, modified)
    elif changes:
        save_rulings(changes, language)
    return [f"Restored {counted(len(changes), 'ruling')}."] if changes else []
