"""Everything that a review shows, worked out once."""

from typing import NamedTuple

from swipe_tui.errors import InputError
from swipe_tui.loading import Progress
from swipe_tui.play.resources import Resources
from swipe_tui.practice.review import Missed, find_misses
from swipe_tui.storage.journal import saved_games
from swipe_tui.storage.store import Store
from swipe_tui.storage.swipe_games import KIND, find_game, load_game
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.table import Table, Word
from swipe_tui.ui.review.threats import Threats, find_threats
from swipe_tui.words.dictionary import Dictionary

NO_GAME = "There is no game to review yet."
_LOOK_BACK = 200


class Review(NamedTuple):
    """`threats` is empty while the game is unfinished. `caveats` are sentences."""

    game: Game
    missed: list[Missed]
    threats: dict[int, Threats]
    caveats: list[str]

    def table(self, step: int) -> Table:
        """As it stood after this many of the game's steps."""
        return self.game.steps[step - 1].after if step else Table.opening(self.game.setup)

    @property
    def sides(self) -> list[int]:
        """The leader first."""
        return sorted(self.game.setup.sides, key=self.game.table.score, reverse=True)

    @property
    def words(self) -> list[Word]:
        """The final words, rack by rack."""
        return [word for side in self.sides for word in self.game.table.rack(side)]


def analyse(game: Game, dictionary: Dictionary, progress: Progress) -> Review:
    missed, left_out = find_misses(game, dictionary, lambda done: progress(done / 2))
    threats: dict[int, Threats] = {}
    if game.table.over:
        threats, cut = find_threats(game.table, dictionary, lambda done: progress((1 + done) / 2))
        left_out = left_out or cut
    return Review(game, missed, threats, [left_out] if left_out else [])


def analyse_saved(resources: Resources, game: Game, progress: Progress) -> Review:
    """With the game's own word list or, if that has gone, the standard one."""
    try:
        dictionary, caveats = resources.dictionary(game.setup.terms.wordlist), []
    except InputError as error:
        dictionary = resources.dictionary("standard")
        caveats = [f"Reviewed with the standard words: {error}."]
    review = analyse(game, dictionary, progress)
    return review._replace(caveats=caveats + review.caveats)


def game_to_review(store: Store, number: int | None = None) -> Game | None:
    """The game of that number, or else the latest in which something happened, if there is one.

    Raises InputError for a number that no game has, and for a damaged game.
    """
    if number:
        return load_game(store, find_game(store, number))
    games = (load_game(store, saved) for saved in saved_games(store, KIND, _LOOK_BACK))
    return next((game for game in games if game.steps), None)
