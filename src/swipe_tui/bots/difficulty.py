"""How hard a word is for a person to see. docs/bots.md says how this was fitted."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp
from typing import NamedTuple

from swipe_tui.bots.plays import Play
from swipe_tui.swipe.tiles import without
from swipe_tui.words.dictionary import Dictionary

_VOWELS = frozenset("AEIOUÄÖÜ")
_STRIKING = frozenset("BCFGHJKMPQVWXYZ")
# Words at least this common all come to mind equally fast.
_FAMILIAR = 5.5


class Signs(NamedTuple):
    """What bears on seeing a word in its own letters, as they lie."""

    length: float
    pairs_together: float
    pairs_reversed: float
    same_first: float
    same_last: float
    first_lies_late: float
    starts_with_vowel: float
    striking_letters: float
    looks_like_a_word: float
    rarity: float


# In the logarithm of seconds, as data/build/fit_difficulty.py prints them.
_BASE = -0.24
_WEIGHTS = Signs(
    length=0.53,
    pairs_together=-0.27,
    pairs_reversed=-0.07,
    same_first=-0.26,
    same_last=-0.37,
    first_lies_late=-0.45,
    starts_with_vowel=0.34,
    striking_letters=-0.06,
    looks_like_a_word=0.22,
    rarity=0.1,
)

# The study had no rare words, spare tiles or steals, so these are judgement.
_RARE, _RARITY = 4.0, 0.3
_SPARE_TILE = 0.06
_TAKEN_WORD = 0.5
# `effort` is on the scale that the bots' levels and the drills' grades are set by.
_LEAST_EFFORT, _EFFORT_A_LOG = 0.22, 0.9


def signs(word: str, letters: str, commonness: float) -> Signs:
    lying = set(pairwise(letters))
    alternations = sum((one in _VOWELS) != (other in _VOWELS) for one, other in pairwise(letters))
    return Signs(
        length=len(word),
        pairs_together=sum(pair in lying for pair in pairwise(word)),
        pairs_reversed=sum(pair[::-1] in lying and pair not in lying for pair in pairwise(word)),
        same_first=letters[0] == word[0],
        same_last=letters[-1] == word[-1],
        first_lies_late=letters.index(word[0]) / len(letters),
        starts_with_vowel=word[0] in _VOWELS,
        striking_letters=sum(letter in _STRIKING for letter in word),
        looks_like_a_word=alternations / max(len(letters) - 1, 1),
        rarity=max(_FAMILIAR - commonness, 0),
    )


def seconds_to_see(word: str, tiles: str, commonness: float) -> float:
    """What a typical adult takes to see it among these tiles, and to type it."""
    spare = max(len(tiles) - len(word), 0)
    return exp(_log_seconds(word, _as_they_lie(word, tiles), commonness) + _SPARE_TILE * spare)


def difficulty(play: Play, dictionary: Dictionary) -> float:
    """About 1 for CAT from the pool, 2 for a plain steal, and past 4 for a feat."""
    return effort(play.word, [old.text for old in play.source], dictionary.commonness(play.word))


def effort(word: str, taken: Sequence[str], commonness: float) -> float:
    """The same as `difficulty`, given the new word and the spellings of those that it takes.

    The pool's tiles may lie in any order, so they are taken to lie in that of the alphabet.
    """
    held = "".join(taken)
    seeing = _log_seconds(word, held + "".join(sorted(without(word, held))), commonness)
    return max(_LEAST_EFFORT + _EFFORT_A_LOG * seeing, 1) + _TAKEN_WORD * len(taken)


def _log_seconds(word: str, letters: str, commonness: float) -> float:
    found = signs(word, letters, commonness)
    fitted = sum(each * sign for each, sign in zip(_WEIGHTS, found, strict=True))
    return _BASE + fitted + _RARITY * max(_RARE - commonness, 0)


def _as_they_lie(word: str, tiles: str) -> str:
    """The word's own letters, in the tiles' order. Any that need a blank come last."""
    letters, wanted = "", word
    for tile in tiles:
        if tile in wanted:
            letters, wanted = letters + tile, wanted.replace(tile, "", 1)
    return letters + wanted
