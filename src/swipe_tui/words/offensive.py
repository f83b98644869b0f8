"""Words that the game never offers, and the worst of them, which a family table refuses."""

from functools import cache

from swipe_tui.assets import WORDLISTS, read_words


def is_offensive(word: str) -> bool:
    """Whether it would embarrass a family. QUEEN would not, as its main sense is innocent."""
    return word in offensive_words()


def is_mild(word: str) -> bool:
    """Whether it is offensive, yet a person may play it in a family game, as with SEX or DAMN."""
    return word in _mild_words()


@cache
def offensive_words() -> frozenset[str]:
    """Every form, with some that only a user's list would make playable."""
    return read_words(WORDLISTS / "offensive.txt") | _mild_words()


@cache
def _mild_words() -> frozenset[str]:
    return read_words(WORDLISTS / "embarrassing.txt")
