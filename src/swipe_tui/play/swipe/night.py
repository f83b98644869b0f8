"""A run of games round one table. Every game belongs to one, so a rematch keeps the standings."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import getrandbits
from typing import NamedTuple

from msgspec import Struct, field

from swipe_tui.errors import InputError
from swipe_tui.play.news import News
from swipe_tui.play.resources import Resources, full_name
from swipe_tui.play.seating import adaptive_strength
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.play.swipe.session import Session
from swipe_tui.seats.player import Handicap, Player
from swipe_tui.storage.journal import Journal, SavedGame, games_of_night, new_id
from swipe_tui.storage.nights import Format, load_night, save_night
from swipe_tui.storage.statistics import Standing
from swipe_tui.storage.swipe_games import KIND, load_clock, load_game
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.scorecard import PLACING_POINTS, Feat, Result, feats, habits, places, results
from swipe_tui.swipe.setup import HouseRules, Terms, deal
from swipe_tui.words.dictionary import Dictionary


class Card(NamedTuple):
    """What a finished game adds to its night. The lists of results and places go by seat."""

    players: tuple[Player, ...]
    results: list[Result]
    places: list[int]
    feats: list[Feat]
    habits: Counter[tuple[str, str]]


class Lineup(NamedTuple):
    """Who is still here, and how they were playing."""

    players: tuple[Player, ...]
    rules: HouseRules
    terms: Terms

    @classmethod
    def of(cls, game: Game) -> "Lineup":
        setup = game.table.setup
        return cls(tuple(setup.players[s] for s in game.table.present), setup.rules, setup.terms)


class Night(Struct):
    """`best_of` is 0 for an open-ended night. Only a `hosted` one is offered again next time."""

    resources: Resources
    best_of: int = 0
    hosted: bool = False
    placing: bool = False
    """It goes by placing points, not by wins."""
    catch_up: bool = False
    id: str = field(default_factory=new_id)
    latest: Lineup | None = None
    cards: dict[str, Card] = field(default_factory=dict)
    _came_with: dict[str, Handicap] = field(default_factory=dict)

    @classmethod
    def load(cls, resources: Resources, night_id: str | None) -> "Night":
        if night_id is None:
            return cls(resources)
        night = cls(resources, *load_night(resources.store, night_id), night_id)
        for saved in games_of_night(resources.store, night_id):
            # A damaged game drops out of the standings, and the others can still be played on.
            with suppress(InputError):
                night.note(saved.id, load_game(resources.store, saved))
        if night.latest is None:
            raise InputError(f"every game of that night in {resources.store.path} is damaged")
        return night

    def deal(
        self,
        players: Sequence[Player],
        rules: HouseRules,
        terms: Terms,
        seed: int | None = None,
        order: str = "",
    ) -> Session:
        """Start the next game. The first flip moves on a seat each time."""
        terms = replace(
            terms,
            wordlist=full_name(terms.wordlist),
            strength=adaptive_strength(self.resources.store, players),
        )
        seed = getrandbits(64) if seed is None else seed
        setup = deal(players, rules, seed, order, self.played % len(players), terms)
        dictionary = _dictionary(self.resources, terms)
        if self.hosted or self.placing or self.catch_up:
            self.save()
        journal = Journal.begin(self.resources.store, KIND, setup, self.id)
        session = self.seat(Game(setup), dictionary, journal)
        if self.resources.list_summary and not self.played:
            session.recorder.tell(News(self.resources.list_summary))
        return session

    def seat(
        self,
        game: Game,
        dictionary: Dictionary,
        journal: Journal,
        played: float = 0.0,
        count_in: bool = False,
    ) -> Session:
        """A session whose results, as they come and go, count towards this night."""

        def count(game_id: str, game: Game) -> None:
            if len(game.table.setup.players) == 1 and (game.table.over or game_id in self.cards):
                # It brings in the bots, which a table of people does without.
                from swipe_tui.play.swipe.scores import post_score

                post_score(self.resources.store, game_id, game.table)
            self.note(game_id, game)

        self.note(journal.id, game)
        title = f"game {self.played + 1}" + (f" of {self.best_of}" if self.best_of else "")
        recorder = Recorder(game, dictionary, journal, count, played)
        return Session(self.resources, recorder, title, count_in)

    def note(self, game_id: str, game: Game) -> None:
        """Count a game as it now stands. An undo can make a finished one unfinished again."""
        players, self.latest = game.table.setup.players, Lineup.of(game)
        for player in (*game.setup.players, *players):
            self._came_with.setdefault(player.id, player.handicap)
        if game.table.over:
            card = Card(players, results(game), places(game), feats(game), habits(game))
            self.cards[game_id] = card
        else:
            self.cards.pop(game_id, None)

    def unaided(self, player: Player) -> Player:
        """With the handicap that they came with, since catch-up lasts only for the night."""
        own = self._came_with.get(player.id) if self.catch_up else None
        return (
            replace(player, handicap=replace(own, junior=player.handicap.junior)) if own else player
        )

    def save(self) -> None:
        save_night(self.resources.store, self.id, self._format)

    def close(self) -> None:
        """It goes down in the history, even if it was only a run of rematches."""
        self.hosted = False
        save_night(self.resources.store, self.id, self._format, self.standings())

    @property
    def played(self) -> int:
        return len(self.cards)

    def standings(self) -> list[Standing]:
        """By any placing points, then wins, then points. Those who have left keep their place."""
        table: dict[str, Standing] = {}
        for card in self.cards.values():
            for player, result, place in zip(card.players, card.results, card.places, strict=True):
                so_far = table.get(player.id, Standing(player, 0, 0, 0, 0))
                earned = PLACING_POINTS[place - 1] if place else 0
                table[player.id] = Standing(
                    player,
                    so_far.games + 1,
                    so_far.wins + result.won,
                    so_far.points + result.score,
                    so_far.swipes + result.swipes,
                    (so_far.placing or 0) + earned if self.placing else None,
                )
        return sorted(table.values(), key=lambda row: row.merit, reverse=True)

    def champions(self) -> list[Player]:
        rows = self.standings()
        return [row.player for row in rows if row.merit == rows[0].merit]

    @property
    def decided(self) -> bool:
        """A series is over when it has all been played, or the leaders cannot be caught.

        With placing points it is played out, since the lower places are still to be won.
        """
        if not (self.best_of and self.played):
            return False
        rows, left = self.standings(), self.best_of - self.played
        team = rows[0].player.team
        rivals = [row.wins for row in rows[1:] if not team or row.player.team != team]
        return left <= 0 or (not self.placing and rows[0].wins > max(rivals, default=0) + left)

    @property
    def _format(self) -> Format:
        return Format(self.best_of, self.hosted, self.placing, self.catch_up)


def take_up(
    resources: Resources, saved: SavedGame, count_in: bool = False
) -> tuple[Session, Night, str]:
    """Return to a saved game. The text is a warning, if its word list has gone."""
    journal = Journal.take_up(resources.store, saved)
    if journal is None:
        raise InputError("that game is being played in another window")
    try:
        game = load_game(resources.store, saved)
        night = Night.load(resources, saved.night)
    except InputError:
        journal.close()
        raise
    warning = ""
    try:
        dictionary = _dictionary(resources, game.setup.terms)
    except InputError as error:
        dictionary = resources.dictionary("standard")
        warning = f"Playing on with the standard words: {error}"
    played = load_clock(resources.store, saved)
    return night.seat(game, dictionary, journal, played, count_in), night, warning


def _dictionary(resources: Resources, terms: Terms) -> Dictionary:
    return Dictionary() if terms.day else resources.dictionary(terms.wordlist)
