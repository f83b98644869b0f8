"""The players that this household has seen, and making one of two who are spelt differently."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import Struct

from swipe_tui.seats.player import Player, name_key
from swipe_tui.storage.codec import decode, encode
from swipe_tui.storage.journal import SavedGame, new_id
from swipe_tui.storage.store import Statement, Store

Read = Callable[..., list[Any]]
# Where both have a row for the same thing, that of the player who stays is kept.
_TABLES = "feats finishes learners drills cards harvests scores study_sets study_cards aliases"
_SEATED_IN = (
    "SELECT number FROM games WHERE instr(setup, {0})"
    " UNION SELECT game FROM events WHERE body GLOB 'joined *' AND instr(body, {0})"
)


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


def have_met(read: Read, one: str, other: str) -> bool:
    """Two who have sat at one table are two people."""
    both = f"SELECT * FROM ({_SEATED_IN.format('?1')}) INTERSECT"
    return bool(read(f"{both} SELECT * FROM ({_SEATED_IN.format('?2')})", _tag(one), _tag(other)))


def merging(read: Read, old: str, new: str) -> list[Statement]:
    """Give everything of the player whose id is `old` to the id `new`."""
    ids, tags = (old, new), (_tag(old), _tag(new))
    statements: list[Statement] = [
        ("UPDATE games SET setup = replace(setup, ?1, ?2) WHERE instr(setup, ?1)", tags),
        ("UPDATE events SET body = replace(body, ?1, ?2) WHERE body GLOB 'joined *'", tags),
        # Not an update, since the triggers that keep the totals follow only these two.
        (
            "INSERT INTO results SELECT game, ?2, side, score, won, swipes FROM results"
            " WHERE player = ?1",
            ids,
        ),
        ("DELETE FROM results WHERE player = ?", (old,)),
        (
            "UPDATE OR IGNORE study_sets SET name = name || ' (2)' WHERE player = ?1"
            " AND (language, name) IN (SELECT language, name FROM study_sets WHERE player = ?2)",
            ids,
        ),
    ]
    for table in _TABLES.split():
        statements.append((f"UPDATE OR IGNORE {table} SET player = ?2 WHERE player = ?1", ids))
    for (group,) in read("SELECT DISTINCT players FROM wipe_games WHERE instr(players, ?)", old):
        regrouped = " ".join(sorted(new if each == old else each for each in group.split()))
        statements.append(
            ("UPDATE wipe_games SET players = ? WHERE players = ?", (regrouped, group))
        )
    return [
        *statements,
        ("DELETE FROM players WHERE id = ?", (old,)),
        ("REPLACE INTO aliases VALUES (?, ?)", ids),
    ]


def _tag(player_id: str) -> str:
    """As it stands in a stored setup or event."""
    return f'"id":{encode(player_id)}'
