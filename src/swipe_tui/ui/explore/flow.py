"""The way into the explorer, from any page that shows a word."""

from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import HouseRules
from swipe_tui.ui.kit.window import Window
from swipe_tui.words.dictionary import Dictionary


def open_explorer(
    window: Window,
    word: str,
    dictionary: Dictionary,
    rules: HouseRules | None = None,
    player: Player | None = None,
) -> None:
    """Words are kept for `player` to study, or else for whoever practised last."""
    # A game's results lead here, and a game should start without loading practice.
    from swipe_tui.ui.explore.page import ExplorerPage

    window.open(ExplorerPage(window, word, dictionary, rules or HouseRules(), player))
