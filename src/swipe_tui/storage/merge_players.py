"""Making one player of two, as when a name has been spelt in two ways."""

from collections.abc import Callable
from typing import Any

from swipe_tui.storage.codec import encode
from swipe_tui.storage.store import Statement

Read = Callable[..., list[Any]]
# Where both have a row for the same thing, that of the player who stays is kept.
_TABLES = "feats finishes learners drills cards harvests scores study_sets study_cards aliases"
_SEATED_IN = (
    "SELECT number FROM games WHERE instr(setup, {0})"
    " UNION SELECT game FROM events WHERE body GLOB 'joined *' AND instr(body, {0})"
)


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
