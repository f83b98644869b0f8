"""A run of games round one table. Every game belongs to one, so a rematch keeps the standings."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from swipe_tui.errors import InputError
from swipe_tui.seats.player import Handicap, Player
from swipe_tui.storage.journal import games_of_night, new_id
from swipe_tui.storage.nights import load_night, save_night
from swipe_tui.storage.store import Store
from swipe_tui.storage.swipe_games import load_game
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.scorecard import (
    PLACING_POINTS,
    Feat,
    Result,
    Series,
    Standing,
    feats,
    habits,
    places,
    results,
)
from swipe_tui.swipe.table import Table


class Scorecard(NamedTuple):
    """What a finished game adds to its night. The lists of results and places go by seat."""

    players: tuple[Player, ...]
    results: list[Result]
    places: list[int]
    feats: list[Feat]
    habits: Counter[tuple[str, str]]


class Night:
    def __init__(self, series: Series, night_id: str | None = None) -> None:
        self.series, self.id = series, night_id or new_id()
        self.scorecards: dict[str, Scorecard] = {}
        """By game, in the order in which they were played."""
        self.latest: Table | None = None
        self._came_with: dict[str, Handicap] = {}

    @classmethod
    def load(cls, store: Store, night_id: str | None) -> "Night":
        if night_id is None:
            return cls(Series())
        night = cls(load_night(store, night_id), night_id)
        for saved in games_of_night(store, night_id):
            # A damaged game drops out of the standings, and the others can still be played on.
            with suppress(InputError):
                night.count(saved.id, load_game(store, saved))
        if night.latest is None:
            raise InputError(f"every game of that night in {store.path} is damaged")
        return night

    def save(self, store: Store) -> None:
        save_night(store, self.id, self.series)

    def end(self, store: Store) -> None:
        """It goes down in the history, even if it was only a run of rematches."""
        ended = replace(self.series, hosted=False)
        save_night(store, self.id, ended, self.standings())

    def count(self, game_id: str, game: Game) -> None:
        """Count a game as it now stands. An undo can make a finished one unfinished again."""
        players, self.latest = game.table.setup.players, game.table
        for player in (*game.setup.players, *players):
            self._came_with.setdefault(player.id, player.handicap)
        if game.table.over:
            card = Scorecard(players, results(game), places(game), feats(game), habits(game))
            self.scorecards[game_id] = card
        else:
            self.scorecards.pop(game_id, None)

    def unaided(self, player: Player) -> Player:
        """With the handicap that they came with, since catch-up lasts only for the night."""
        if not (self.series.catch_up and player.id in self._came_with):
            return player
        own = replace(self._came_with[player.id], junior=player.handicap.junior)
        return replace(player, handicap=own)

    @property
    def played(self) -> int:
        return len(self.scorecards)

    def standings(self) -> list[Standing]:
        """By any placing points, then wins, then points. Those who have left keep their place."""
        table: dict[str, Standing] = {}
        for card in self.scorecards.values():
            for player, result, place in zip(card.players, card.results, card.places, strict=True):
                so_far = table.get(player.id, Standing(player, 0, 0, 0, 0))
                earned = PLACING_POINTS[place - 1] if place else 0
                table[player.id] = Standing(
                    player,
                    so_far.games + 1,
                    so_far.wins + result.won,
                    so_far.points + result.score,
                    so_far.swipes + result.swipes,
                    (so_far.placing or 0) + earned if self.series.placing else None,
                )
        return sorted(table.values(), key=lambda row: row.merit, reverse=True)

    @property
    def decided(self) -> bool:
        """A series is over when it has all been played, or the leaders cannot be caught.

        With placing points it is played out, since the lower places are still to be won.
        """
        if not (self.series.best_of and self.played):
            return False
        leader, *others = self.standings()
        left = self.series.best_of - self.played
        team = leader.player.team
        rivals = [row.wins for row in others if not team or row.player.team != team]
        out_of_reach = leader.wins > max(rivals, default=0) + left
        return left <= 0 or (out_of_reach and not self.series.placing)


def present(table: Table) -> list[Player]:
    """With those who joined, and without those who left."""
    return [table.setup.players[seat] for seat in table.present]
