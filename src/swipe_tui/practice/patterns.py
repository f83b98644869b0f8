"""The kinds of steal, by what has to be done to the word that is taken."""

from enum import StrEnum

from swipe_tui.bots.plays import Play


class Pattern(StrEnum):
    """The values are a stored format."""

    ENDS = "ends"
    INSIDE = "inside"
    ANAGRAM = "anagram"
    MIX_ONE = "mix-one"
    MIX_MORE = "mix-more"
    POOL = "pool"

    @property
    def label(self) -> str:
        return _WORDING[self][0]

    @property
    def example(self) -> str:
        return _WORDING[self][1]


_WORDING = {
    Pattern.ENDS: ("add at the ends", "CORN → CORNER"),
    Pattern.INSIDE: ("add inside", "CAT → COAT"),
    Pattern.ANAGRAM: ("anagram", "READ → DARE"),
    Pattern.MIX_ONE: ("mix in one", "DEAR → DREAM"),
    Pattern.MIX_MORE: ("mix in several", "DEAR → MARRIED"),
    Pattern.POOL: ("from the pool", "DAER → READ"),
}
STEALS = tuple(pattern for pattern in Pattern if pattern is not Pattern.POOL)


def pattern_of(play: Play) -> Pattern:
    return pattern_between("".join(old.text for old in play.source), play.word)


def pattern_between(old: str, new: str) -> Pattern:
    """`new` uses every letter of `old`, which is empty for a word from the pool."""
    if not old:
        return Pattern.POOL
    if len(new) == len(old):
        return Pattern.ANAGRAM
    if old in new:
        return Pattern.ENDS
    letters = iter(new)
    if all(letter in letters for letter in old):
        return Pattern.INSIDE
    return Pattern.MIX_ONE if len(new) == len(old) + 1 else Pattern.MIX_MORE
