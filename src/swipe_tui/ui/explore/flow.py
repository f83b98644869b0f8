"""The way into the explorer, from any page that shows a word."""

from swipe_tui.errors import InputError
from swipe_tui.practice.explorer import read_word
from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import LONGEST_SHOUT, HouseRules
from swipe_tui.ui.kit.dialogs import TextEntry
from swipe_tui.ui.kit.menu import Field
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


def ask_what_to_explore(window: Window, dictionary: Dictionary, player: Player) -> None:
    def submit(typed: str) -> str | None:
        try:
            word = read_word(typed)
        except InputError as error:
            return str(error)
        window.back()
        open_explorer(window, word, dictionary, player=player)
        return None

    text = ["Type a word, or any letters, to see what they can become."]
    window.open(TextEntry(window, "Explore", text, submit, Field(LONGEST_SHOUT)))
