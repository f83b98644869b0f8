"""The ways into a review."""

from swipe_tui.play.review import NO_GAME, begin_review, game_to_review
from swipe_tui.practice.review.history import History
from swipe_tui.practice.review.report import Review
from swipe_tui.swipe.game import Game
from swipe_tui.ui.kit.dialogs import Dialog
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.review.page import ReviewPage
from swipe_tui.words.dictionary import Dictionary


def open_review(stage: Stage, game: Game, dictionary: Dictionary) -> None:
    # A copy, since a challenge from a phone can still change a game that has ended.
    game = Game(game.setup, game.events)
    stage.open(ReviewPage(stage, Review(History(game, dictionary)), dictionary))


def open_latest(stage: Stage, number: int | None = None) -> None:
    """The latest game in which something happened, unless a `number` names another."""
    if game := game_to_review(stage.resources.store, number):
        stage.open(ReviewPage(stage, *begin_review(stage.resources, game)))
    else:
        text = [NO_GAME, "Play one, and then come back to see what got away."]
        stage.open(Dialog(stage, "Review", text, lambda: [Item("Back", stage.back)]))
