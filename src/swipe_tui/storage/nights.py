"""Nights of SWIPE in the store, and the history of those that have ended."""

import time
from collections.abc import Iterable
from dataclasses import astuple
from typing import NamedTuple

from swipe_tui.seats.player import Player
from swipe_tui.storage.journal import SavedGame, saved_game
from swipe_tui.storage.roster import players_by_id
from swipe_tui.storage.store import Statement, Store
from swipe_tui.swipe.scorecard import Series, Standing, ranks

RECENT = 10
# Not by rowid, since a restore adds old nights after new ones.
_LATEST_FIRST = (
    "ORDER BY (SELECT max(touched) FROM games INDEXED BY games_by_night WHERE night = nights.id)"
    " DESC, rowid DESC"
)


class PastNight(NamedTuple):
    """`date` is the local day of its last game. `players` are in their finishing order."""

    date: str
    games: int
    champions: list[Player]
    players: list[Player]


class Champion(NamedTuple):
    player: Player
    nights: int


def save_night(
    store: Store, night_id: str, series: Series, finish: Iterable[Standing] = ()
) -> None:
    """Give the final standings as `finish` once the night is over, to put it in the history."""
    rows = list(finish)
    statements: list[Statement] = [
        ("INSERT OR REPLACE INTO nights VALUES (?, ?, ?, ?, ?)", (night_id, *astuple(series)))
    ]
    statements += [
        (
            "INSERT OR REPLACE INTO finishes VALUES (?, ?, ?, ?, ?)",
            (night_id, row.player.id, row.wins, row.points, place),
        )
        for row, place in zip(rows, ranks(rows), strict=True)
    ]
    store.write(statements)


def load_night(store: Store, night_id: str) -> Series:
    rows = store.read("SELECT best_of, open, placing, catch_up FROM nights WHERE id = ?", night_id)
    return Series(rows[0][0], *map(bool, rows[0][1:])) if rows else Series()


def open_night(store: Store) -> str | None:
    """The id of the latest hosted night that has a finished game and no closing screen yet."""
    rows = store.read(
        "SELECT id FROM nights WHERE open AND EXISTS"
        " (SELECT 1 FROM games INDEXED BY games_by_night WHERE night = nights.id"
        f" AND state = 'finished') {_LATEST_FIRST} LIMIT 1"
    )
    return rows[0][0] if rows else None


def latest_contest(store: Store) -> SavedGame | None:
    """The latest finished game that had two sides and was played here, not imported."""
    rows = store.read(
        "SELECT number FROM games INDEXED BY games_by_state WHERE state = 'finished'"
        " AND night IS NOT NULL AND EXISTS (SELECT 1 FROM results WHERE game = number)"
        " ORDER BY touched DESC, number DESC LIMIT 1"
    )
    return saved_game(store, rows[0][0]) if rows else None


def has_comings_or_goings(store: Store, saved: SavedGame) -> bool:
    query = "SELECT 1 FROM events WHERE game = ? AND (body GLOB 'joined *' OR body GLOB 'left *')"
    return bool(store.read(query, saved.number))


def history(store: Store, most: int = -1) -> list[PastNight]:
    """Latest first. Players who have been removed are left out."""
    players, nights = players_by_id(store), []
    ended = (
        "SELECT id FROM nights WHERE EXISTS (SELECT 1 FROM finishes WHERE night = id)"
        f" {_LATEST_FIRST} LIMIT ?"
    )
    played = (
        "SELECT count(*), max(touched) FROM games INDEXED BY games_by_night"
        " WHERE night = ? AND state = 'finished' GROUP BY night"
    )
    for (night,) in store.read(ended, most):
        rows = store.read("SELECT player, place FROM finishes WHERE night = ? ORDER BY 2", night)
        order = [(players[who], place) for who, place in rows if who in players]
        champions = [player for player, place in order if place == 1]
        for games, touched in store.read(played, night) if order else ():
            date = time.strftime("%Y-%m-%d", time.localtime(touched))
            nights.append(PastNight(date, games, champions, [player for player, _ in order]))
    return nights


def champions(store: Store) -> list[Champion]:
    """Those who have won or shared a night, the most often first."""
    players = players_by_id(store)
    query = "SELECT player, count(*) FROM finishes WHERE place = 1 GROUP BY player ORDER BY 2 DESC"
    return [Champion(players[who], nights) for who, nights in store.read(query) if who in players]
