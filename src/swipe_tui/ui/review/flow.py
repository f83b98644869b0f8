"""The ways into a review."""

from collections.abc import Callable
from functools import partial

from swipe_tui.loading import Progress
from swipe_tui.play.review import NO_GAME, game_to_review, words_of
from swipe_tui.practice.review.analysis import Review, analyse
from swipe_tui.swipe.game import Game
from swipe_tui.ui.kit.busy import Busy
from swipe_tui.ui.kit.dialogs import Dialog
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.review.page import ReviewPage
from swipe_tui.words.dictionary import Dictionary


def open_review(stage: Stage, game: Game, dictionary: Dictionary) -> None:
    _open(stage, partial(analyse, game, dictionary))


def open_latest(stage: Stage, number: int | None = None) -> None:
    """The latest game in which something happened, unless a `number` names another."""
    if game := game_to_review(stage.resources.store, number):
        dictionary, caveat = words_of(stage.resources, game)
        _open(stage, partial(analyse, game, dictionary, caveat=caveat))
    else:
        text = [NO_GAME, "Play one, and then come back to see what got away."]
        stage.open(Dialog(stage, "Review", text, lambda: [Item("Back", stage.back)]))


def _open(stage: Stage, work: Callable[[Progress], Review]) -> None:
    def prepare(progress: Progress) -> ReviewPage:
        # Scoring every position of a long game for the graph is slow too.
        return ReviewPage(stage, work(progress))

    stage.open(Busy(stage, "Looking over the game", prepare, stage.open))
