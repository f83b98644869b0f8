"""Word Wipe's built-in decks: upper-case words of at most ten letters, none in both."""

from functools import cache

from swipe_tui.assets import DECKS


def table_cards() -> tuple[str, ...]:
    """The 333 Table Cards, all nouns, in alphabetical order."""
    return _deck("table.txt")


def hand_cards() -> tuple[str, ...]:
    """The 168 Hand Cards, mostly adjectives, in alphabetical order."""
    return _deck("hand.txt")


@cache
def _deck(name: str) -> tuple[str, ...]:
    return tuple((DECKS / name).read_text(encoding="ascii").split())
