"""A game under review: its analysis, and the lessons that its players have tried."""

import time
from collections.abc import Callable
from functools import partial

from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.missed_plays import puzzle_of
from swipe_tui.practice.review.history import History
from swipe_tui.practice.review.lessons import Lesson
from swipe_tui.practice.review.report import Review, analyse
from swipe_tui.seats.player import Player
from swipe_tui.storage.journal import saved_games
from swipe_tui.storage.progress import Progress, SecondChance
from swipe_tui.storage.roster import remembered
from swipe_tui.storage.swipe_games import KIND, find_game, language_in, load_game
from swipe_tui.swipe.game import Game
from swipe_tui.words.dictionary import Dictionary

NO_GAME = "There is no game to review yet."
_LOOK_BACK = 200
_SOON = 600


class Reviewer:
    """Its `review` can be replayed at once, and is replaced when the analysis is done."""

    def __init__(
        self, resources: Resources, game: Game, dictionary: Dictionary, *caveats: str
    ) -> None:
        self._store, self.dictionary = resources.store, dictionary
        # A copy, since a challenge from a phone can still change a game that has ended.
        self.review = Review(History(Game(game.setup, game.events), dictionary), caveats=caveats)
        self._attempts: dict[int, list[Attempt[Lesson]]] = {}

    def analysis(self) -> Callable[[], Review]:
        """The slow work. It leaves the store alone, so any thread may do it."""
        players = self.review.table.setup.players
        levels = {each.id: self._progress(each).level().number for each in players}
        return partial(analyse, self.review, self.dictionary, levels)

    def attempts(self, seat: int) -> list[Attempt[Lesson]]:
        """One for each lesson, as the player left them. Once all are settled, they start again."""
        if all(attempt.settled for attempt in self._attempts.get(seat, ())):
            lessons = self.review.lessons.get(seat, ())
            self._attempts[seat] = [Attempt(lesson, self.dictionary) for lesson in lessons]
        return self._attempts[seat]

    def give_second_chance(self, lesson: Lesson) -> bool:
        """Returns False for a bot, or a player who has been removed: they have no practice."""
        player = lesson.table.setup.players[lesson.seat]
        if known := any(each.id == player.id for each in remembered(self._store)):
            progress = self._progress(player)
            puzzle = puzzle_of(lesson)
            again = progress.second_chance(puzzle) or SecondChance(puzzle)
            progress.file(again._replace(due=time.time() + _SOON))
        return known

    def _progress(self, player: Player) -> Progress:
        return Progress(self._store, player, self.dictionary.language.code)


def review_played(evening: SwipeEvening) -> Reviewer:
    return Reviewer(evening.resources, evening.game.recorder.game, evening.dictionary)


def latest_language(resources: Resources) -> str:
    return language_in(next(iter(saved_games(resources.store, KIND)), None))


def review_saved(resources: Resources, number: int | None = None) -> Reviewer | None:
    """The game of that number, or else the latest in which something happened, if there is one.

    Raises InputError for a number that no game has, and for a damaged game.
    """
    store = resources.store
    saved = [find_game(store, number)] if number else saved_games(store, KIND, _LOOK_BACK)
    games = (load_game(store, each) for each in saved)
    if (game := next((game for game in games if number or game.steps), None)) is None:
        return None
    try:
        dictionary = resources.dictionary_for(game.setup)
    except InputError as error:
        caveat = f"Reviewed with the standard words: {error}."
        standard = resources.dictionary("standard", game.setup.rules.language)
        return Reviewer(resources, game, standard, caveat)
    return Reviewer(resources, game, dictionary)
