"""The ways into a review."""

from swipe_tui.play.review import NO_GAME, review_played, review_saved
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.ui.kit.dialogs import Dialog
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.review.page import ReviewPage


def open_review(window: Window, evening: SwipeEvening) -> None:
    window.open(ReviewPage(window, review_played(evening)))


def open_latest(window: Window, number: int | None = None) -> None:
    """The latest game in which something happened, unless a `number` names another."""
    if reviewer := review_saved(window.resources, number):
        window.open(ReviewPage(window, reviewer))
    else:
        text = [NO_GAME, "Play one, and then come back to see what got away."]
        window.open(Dialog(window, "Review", text, lambda: [Item("Back", window.back)]))
