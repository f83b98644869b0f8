"""The way into a review, which is loaded only when one is asked for."""

from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.ui.kit.window import Window


def open_review(window: Window, game: SwipeEvening | int | None = None) -> None:
    """Of that evening's game, the saved game of that number, or else the latest."""
    from swipe_tui.ui.review.page import open_page

    open_page(window, game)
