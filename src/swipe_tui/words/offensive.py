"""Slurs and obscenities, which the game never offers and a family table refuses."""

from functools import cache

from swipe_tui.assets import WORDLISTS
from swipe_tui.words.word_table import read_words


def is_offensive(word: str) -> bool:
    """False for a word whose main sense is innocent, such as QUEEN, whatever else it can mean."""
    return word in offensive_words()


@cache
def offensive_words() -> frozenset[str]:
    """Every form, with some that only a user's list would make playable."""
    return read_words(WORDLISTS / "offensive.txt")
