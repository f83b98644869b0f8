"""The ways into a review."""

from swipe_tui.play.review import NO_GAME, review_played, review_saved
from swipe_tui.play.swipe.session import Session
from swipe_tui.ui.kit.dialogs import Dialog
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.review.page import ReviewPage


def open_review(stage: Stage, session: Session) -> None:
    stage.open(ReviewPage(stage, review_played(stage.resources, session)))


def open_latest(stage: Stage, number: int | None = None) -> None:
    """The latest game in which something happened, unless a `number` names another."""
    if reviewer := review_saved(stage.resources, number):
        stage.open(ReviewPage(stage, reviewer))
    else:
        text = [NO_GAME, "Play one, and then come back to see what got away."]
        stage.open(Dialog(stage, "Review", text, lambda: [Item("Back", stage.back)]))
