"""Words that the game never offers. From mild to worst: embarrassing ones, obscenities, slurs."""

from functools import cache

from swipe_tui.assets import WORDLISTS, read_words


def is_offensive(word: str) -> bool:
    """Whether it would embarrass a family. QUEEN would not, as its main sense is innocent."""
    return word in offensive_words()


def is_mild(word: str) -> bool:
    """Whether it is offensive, yet a person may play it in a family game, as with SEX or DAMN."""
    return word in _mild_words()


def is_slur(word: str) -> bool:
    """Whether it demeans a group of people and has no ordinary innocent meaning."""
    return word in _slurs()


@cache
def offensive_words() -> frozenset[str]:
    """Every form, with some that only a user's list would make playable."""
    return read_words(WORDLISTS / "offensive.txt") | _mild_words() | _slurs()


@cache
def _mild_words() -> frozenset[str]:
    return read_words(WORDLISTS / "embarrassing.txt")


@cache
def _slurs() -> frozenset[str]:
    return read_words(WORDLISTS / "slurs.txt")
