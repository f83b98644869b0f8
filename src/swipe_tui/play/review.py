"""Finding a saved game to review, and the words that it was played with."""

from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources
from swipe_tui.practice.review.history import History
from swipe_tui.practice.review.report import Review
from swipe_tui.storage.journal import saved_games
from swipe_tui.storage.store import Store
from swipe_tui.storage.swipe_games import KIND, find_game, load_game
from swipe_tui.swipe.game import Game
from swipe_tui.words.dictionary import Dictionary

NO_GAME = "There is no game to review yet."
_LOOK_BACK = 200


def game_to_review(store: Store, number: int | None = None) -> Game | None:
    """The game of that number, or else the latest in which something happened, if there is one.

    Raises InputError for a number that no game has, and for a damaged game.
    """
    if number:
        return load_game(store, find_game(store, number))
    games = (load_game(store, saved) for saved in saved_games(store, KIND, _LOOK_BACK))
    return next((game for game in games if game.steps), None)


def begin_review(resources: Resources, game: Game) -> tuple[Review, Dictionary]:
    """A review that is yet to be analysed, and the words that the game was played with."""
    terms = game.setup.terms
    try:
        dictionary = Dictionary() if terms.day else resources.dictionary(terms.wordlist)
        return Review(History(game, dictionary)), dictionary
    except InputError as error:
        caveat = f"Reviewed with the standard words: {error}."
        return Review(History(game), caveats=(caveat,)), resources.dictionary("standard")
