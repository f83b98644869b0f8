"""A run of games round one table. Every game belongs to one, so a rematch keeps the standings."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import getrandbits
from typing import NamedTuple

from swipe_tui.errors import InputError
from swipe_tui.play.news import News
from swipe_tui.play.resources import Resources, full_name
from swipe_tui.play.seating import adaptive_strength
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.play.swipe.session import Session
from swipe_tui.seats.player import Player
from swipe_tui.storage.journal import Journal, SavedGame, games_of_night, new_id
from swipe_tui.storage.nights import load_night, save_night
from swipe_tui.storage.statistics import Award, Standing
from swipe_tui.storage.swipe_games import KIND, load_clock, load_game
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.scorecard import AWARDS, Feat, Result, feats, results
from swipe_tui.swipe.setup import HouseRules, Terms, deal
from swipe_tui.words.dictionary import Dictionary


class _Card(NamedTuple):
    players: tuple[Player, ...]
    results: list[Result]
    feats: list[Feat]


class Lineup(NamedTuple):
    """Who is still here, and how they were playing."""

    players: tuple[Player, ...]
    rules: HouseRules
    terms: Terms


@dataclass
class Night:
    """`best_of` is 0 for an open-ended night. Only a `hosted` one is offered again next time."""

    resources: Resources
    best_of: int = 0
    hosted: bool = False
    id: str = field(default_factory=new_id)
    latest: Lineup | None = None
    _cards: dict[str, _Card] = field(default_factory=dict)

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
        if self.hosted:
            self._save()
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
            if len(game.table.setup.players) == 1 and (game.table.over or game_id in self._cards):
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
        table, setup = game.table, game.table.setup
        self.latest = Lineup(
            tuple(setup.players[s] for s in table.present), setup.rules, setup.terms
        )
        if table.over:
            self._cards[game_id] = _Card(setup.players, results(game), feats(game))
        else:
            self._cards.pop(game_id, None)

    def close(self) -> None:
        if self.hosted:
            self.hosted = False
            self._save()

    @property
    def played(self) -> int:
        return len(self._cards)

    def standings(self) -> list[Standing]:
        """By wins, then points. Those who have left keep their place."""
        table: dict[str, Standing] = {}
        for card in self._cards.values():
            for player, result in zip(card.players, card.results, strict=True):
                _, games, wins, points, swipes = table.get(player.id, (player, 0, 0, 0, 0))
                table[player.id] = Standing(
                    player,
                    games + 1,
                    wins + result.won,
                    points + result.score,
                    swipes + result.swipes,
                )
        return sorted(table.values(), key=lambda row: (-row.wins, -row.points))

    def champions(self) -> list[Player]:
        rows = self.standings()
        return [
            row.player for row in rows if (row.wins, row.points) == (rows[0].wins, rows[0].points)
        ]

    @property
    def decided(self) -> bool:
        """A series is over when it has all been played, or the leaders cannot be caught."""
        if not (self.best_of and self.played):
            return False
        rows, left = self.standings(), self.best_of - self.played
        team = rows[0].player.team
        rivals = [row.wins for row in rows[1:] if not team or row.player.team != team]
        return left <= 0 or rows[0].wins > max(rivals, default=0) + left

    def awards(self, game_id: str = "") -> list[Award]:
        """For one game, or else for the whole night."""
        players = {row.player.id: row.player for row in self.standings()}
        cards = [card for each, card in self._cards.items() if game_id in ("", each)]
        every = [feat for card in cards for feat in card.feats]
        awards = []
        for kind, title in AWARDS.items():
            if rivals := [feat for feat in every if feat.kind == kind]:
                best = max(rivals, key=lambda feat: feat.merit)
                awards.append(Award(title, players[best.player], best.text))
        return awards

    def _save(self) -> None:
        save_night(self.resources.store, self.id, self.best_of, self.hosted)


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
