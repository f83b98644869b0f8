"""Which words a misspelling may have been meant for."""

from itertools import filterfalse

from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.lexicon import UNLISTED_LEVEL
from swipe_tui.words.spelling import within_two_edits

# An arbitrary slip costs 1. The mistakes that people really make cost less.
_DOUBLING = 0.4
_SWAP = 0.5
_SAME_SOUND = 0.6
_LEFT_OUT = 0.8
# People seldom get the first letter wrong, and more often mean a common word than a rare one.
_WRONG_START = 0.4
_PER_LEVEL = 0.008
_SOUNDS = ("AEIOUY", "CSZ", "CKQ", "GJ", "FV", "MN", "DT")
_ALIKE = {a + b for sound in _SOUNDS for a in sound for b in sound}


def near_spellings(word: str, dictionary: Dictionary, most: int = 5) -> list[str]:
    """Other words within two edits, likeliest first, and never an offensive one."""
    lexicon = dictionary.lexicon
    index = lexicon.index
    similar = index.within(word, blanks=2, among=index.lengths(len(word) - 2))
    letters = set(word)
    # Counting the letters that a word lacks is a quick way to skip most of the slower comparisons.
    near = [
        other
        for other in index.words(similar)
        if len(letters.difference(other)) <= 2 and other != word and within_two_edits(word, other)
    ]

    def unlikeliness(meant: str) -> float:
        rarity = _PER_LEVEL * (lexicon.level(meant) or UNLISTED_LEVEL)
        cost = _slips(word, meant) + rarity
        if meant[:1] != word[:1]:
            cost += _WRONG_START
        return cost

    return sorted(filterfalse(dictionary.offends, near), key=unlikeliness)[:most]


def _slips(typed: str, meant: str) -> float:
    """The edit distance, with each edit at its cost."""
    rows = [[_LEFT_OUT * j for j in range(len(meant) + 1)]]
    for i, got in enumerate(typed):
        above, row = rows[i], [i + 1.0]
        extra = _DOUBLING if i and typed[i - 1] == got else 1
        for j, wanted in enumerate(meant):
            missing = _DOUBLING if j and meant[j - 1] == wanted else _LEFT_OUT
            cost = min(above[j] + _change(got, wanted), above[j + 1] + extra, row[j] + missing)
            if i and j and got == meant[j - 1] and wanted == typed[i - 1]:
                cost = min(cost, rows[i - 1][j - 1] + _SWAP)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]


def _change(got: str, wanted: str) -> float:
    if got == wanted:
        return 0
    return _SAME_SOUND if got + wanted in _ALIKE else 1
