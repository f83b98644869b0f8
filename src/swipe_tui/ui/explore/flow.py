"""The way into the explorer, from any page that shows a word."""

from functools import partial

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
    rack: bool = False,
) -> None:
    """With no word, with wildcards, or for a `rack`, it opens on the search.

    Words are kept for `player` to study, or else for whoever practised last.
    """
    # A game's results lead here, and a game should start without loading practice.
    from swipe_tui.ui.explore import page, search

    if word.isalpha() and not rack:
        window.open(page.ExplorerPage(window, word, dictionary, rules or HouseRules(), player))
    else:
        explore = partial(open_explorer, window, dictionary=dictionary, rules=rules, player=player)
        window.open(search.SearchPage(window, dictionary, player, explore, word, rack))
