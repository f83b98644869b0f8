"""The players that this household has seen, with their keys, colours and handicaps."""

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from msgspec import Struct

from swipe_tui.seats.player import Player, name_key
from swipe_tui.storage.codec import decode, encode
from swipe_tui.storage.journal import SavedGame, new_id
from swipe_tui.storage.store import Store


def roster(store: Store, removed: bool = False) -> list[Player]:
    """Every known player, bots too, starting with those who played last. Or else those removed."""
    players, query = [], "SELECT body FROM players WHERE removed = ? ORDER BY seen DESC, rowid"
    for (body,) in store.read(query, removed):
        with suppress(ValueError):
            players.append(decode(body, Player))
    return players


def players_by_id(store: Store) -> dict[str, Player]:
    return {player.id: player for player in roster(store)}


def remembered(store: Store) -> list[Player]:
    return [player for player in roster(store) if not player.bot]


def person(store: Store, name: str) -> Player:
    """The remembered player of that name, or a new one who is not yet saved."""
    known = (player for player in remembered(store) if name_key(player.name) == name_key(name))
    return next(known, Player(new_id(), name))


def remember(store: Store, players: Iterable[Player], keep_old: bool = False) -> None:
    """With `keep_old`, players who are already remembered keep the key and colour they had."""
    changes = "" if keep_old else ", body = excluded.body, changed = excluded.changed"
    query = (
        "INSERT INTO players (id, body, seen, changed) VALUES (?1, ?2, ?3, ?3)"
        f" ON CONFLICT (id) DO UPDATE SET seen = excluded.seen{changes}"
    )
    now = time.time()
    store.write([(query, (player.id, encode(replace(player, team="")), now)) for player in players])


def rename(store: Store, player: Player, name: str) -> None:
    values = encode(replace(player, name=name)), time.time(), player.id
    store.write([("UPDATE players SET body = ?, changed = ? WHERE id = ?", values)])


def set_removed(store: Store, player: Player, removed: bool) -> None:
    """A removed player is out of the lobby and the statistics, but nothing of theirs is deleted."""
    values = removed, time.time(), player.id
    store.write([("UPDATE players SET removed = ?, changed = ? WHERE id = ?", values)])


def erase(store: Store, player: Player) -> None:
    """Their practice and study go too, by the store's triggers. Their saved games stay whole."""
    store.write([("DELETE FROM players WHERE id = ?", (player.id,))])


class _Seats(Struct):
    """What the setups of both games have."""

    players: tuple[Player, ...]


def players_of(store: Store, saved: SavedGame) -> tuple[Player, ...]:
    """Who began a saved game, under today's names. It is empty if the game is damaged."""
    try:
        return with_current_names(store, decode(saved.setup, _Seats).players)
    except ValueError:
        return ()


def with_current_names(store: Store, players: Sequence[Player]) -> tuple[Player, ...]:
    """The players under today's names, or under their old ones if two would now be alike."""
    names = {player.id: player.name for player in remembered(store)}
    renamed = tuple(replace(player, name=names.get(player.id, player.name)) for player in players)
    distinct = len({name_key(player.name) for player in renamed}) == len(renamed)
    return renamed if distinct else tuple(players)
