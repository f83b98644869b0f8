"""All-time tables, head-to-heads and records, read from the totals that the store keeps."""

from typing import NamedTuple

from swipe_tui.seats.player import Player
from swipe_tui.storage.roster import players_by_id
from swipe_tui.storage.store import Store
from swipe_tui.swipe.scorecard import AWARDS, Award, Standing


class Rivalry(NamedTuple):
    player: Player
    rival: Player
    games: int
    wins: int
    losses: int


def standings(store: Store) -> list[Standing]:
    players = players_by_id(store)
    rows = store.read("SELECT * FROM totals WHERE games ORDER BY wins DESC, points DESC")
    return [Standing(players[who], *rest) for who, *rest in rows if who in players]


def rivalries(store: Store) -> list[Rivalry]:
    """Each pair once, the one who is ahead first. A win is the higher score of the two."""
    players = players_by_id(store)
    rows = store.read(
        "SELECT * FROM rivalries WHERE games AND (wins, rival) > (losses, player)"
        " ORDER BY games DESC, wins DESC"
    )
    return [
        Rivalry(players[who], players[rival], *rest)
        for who, rival, *rest in rows
        if who in players and rival in players
    ]


def records(store: Store) -> list[Award]:
    """Of equal feats, the first stands."""
    players = players_by_id(store)
    query = (
        "SELECT player, text FROM feats WHERE kind = ?"
        " AND EXISTS (SELECT 1 FROM players WHERE id = player AND NOT removed)"
        " ORDER BY merit DESC, game LIMIT 1"
    )
    return [
        Award(title, players[who], text)
        for kind, title in AWARDS.items()
        for who, text in store.read(query, kind)
        if who in players
    ]


def scores_against(store: Store, player: Player, rival: Player) -> list[tuple[int, int]]:
    """Their score and the rival's in each game that they shared, oldest first."""
    return store.read(
        "SELECT mine.score, theirs.score FROM results theirs JOIN results mine USING (game)"
        " JOIN games ON number = game WHERE mine.player = ? AND theirs.player = ?"
        " ORDER BY touched, game",
        player.id,
        rival.id,
    )


def has_met_a_bot(store: Store, player: Player) -> bool:
    query = "SELECT 1 FROM rivalries WHERE player = ? AND games AND rival GLOB 'bot-*'"
    return bool(store.read(query, player.id))
