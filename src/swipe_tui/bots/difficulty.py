"""How hard a play is for a person to see. The weights are judgement, not fitted to people."""

from collections.abc import Sequence
from itertools import pairwise

from swipe_tui.bots.plays import Play
from swipe_tui.words.commonness import commonness

# Words at least this common all come to mind equally fast.
_FAMILIAR = 4.5
_RARITY = 0.25
_LETTER = 0.12
_POOL_TILE = 0.3
_BROKEN_PAIR = 0.3
_TAKEN_WORD = 0.35


def difficulty(play: Play) -> float:
    """1 for CAT from the pool, about 2 for a plain steal, and past 4 for a feat."""
    return effort(play.word, [old.text for old in play.source])


def effort(word: str, taken: Sequence[str]) -> float:
    """The same as `difficulty`, given the new word and the spellings of those that it takes."""
    # A taken word is easy to see while its letters stay in order, so each pair of neighbours that
    # the new word splits up makes it harder.
    loose = len(word) - sum(map(len, taken)) if taken else len(word) - 2
    broken = sum(first + second not in word for old in taken for first, second in pairwise(old))
    handling = (
        1
        + _LETTER * max(len(word) - 3, 0)
        + _POOL_TILE * max(loose - 1, 0)
        + _BROKEN_PAIR * broken
        + _TAKEN_WORD * len(taken)
    )
    return handling * (1 + _RARITY * max(_FAMILIAR - commonness(word), 0))
