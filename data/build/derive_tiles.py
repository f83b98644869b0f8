"""Print a language's tile sets, for its description. docs/languages.md gives the method.

uv run data/build/derive_tiles.py CODE
"""

import sys
from collections import Counter
from math import log2

from swipe_tui.languages import language_of
from swipe_tui.words.commonness import EVERYDAY
from swipe_tui.words.gathering import gather

LENGTHS = range(3, 9)
RAREST_LETTER = 0.001


def shares(language):
    """Of the letters in its everyday words, each word counted once."""
    commonness = gather(language, lambda _: None).commonness
    words = (word for word, zipf in commonness.items() if zipf >= EVERYDAY and len(word) in LENGTHS)
    letters = Counter("".join(words))
    return {letter: letters[letter] / letters.total() for letter in language.alphabet}


def counts(share, tiles):
    """One of each letter that is in use, and the rest by Sainte-Laguë's method."""
    count = {letter: int(share[letter] >= RAREST_LETTER) for letter in share}
    for _ in range(tiles - sum(count.values())):
        count[max(share, key=lambda letter: share[letter] / (count[letter] + 0.5))] += 1
    return count


def points(share, each_halving, most):
    """The commonest letter is worth 1."""
    top = max(share.values())
    halvings = {letter: log2(top / max(each, RAREST_LETTER)) for letter, each in share.items()}
    return {letter: min(round(1 + each_halving * n), most) for letter, n in halvings.items()}


def main(code):
    share = shares(language_of(code))
    for name, tiles, blanks, each_halving, most in (
        ("swipe", 85, 0, 2, 8),
        ("scrabble", 98, 2, 1, 10),
    ):
        rows = {"points": points(share, each_halving, most), "counts": counts(share, tiles)}
        print(f"\n[tiles.{name}]\n#         " + " ".join(f"{letter:>2}" for letter in share))
        for field, row in rows.items():
            print(f'{field} = "' + " ".join(f"{number:2}" for number in row.values()) + '"')
        print(f"blanks = {blanks}")


if __name__ == "__main__":
    main(sys.argv[1])
