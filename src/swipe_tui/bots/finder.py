"""Which words the tiles can spell. Letters only: nothing here knows the rules."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from swipe_tui.swipe.tiles import BLANK
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.letter_index import LetterIndex

Texts = tuple[str, ...]
"""A source as a shout names it: like words are not told apart."""


class Found(NamedTuple):
    words: list[str]
    cut_short: bool


class Growth:
    """The words that use all of some held letters and any of a pool."""

    def __init__(self, indexes: Sequence[LetterIndex], held: str) -> None:
        self._held = held
        self._holding = [(index, index.containing(held)) for index in indexes]
        self._sets: list[int] = []
        self._found = Found([], cut_short=False)

    def words(self, pool: str, most: int, keep_longest: bool = False) -> Found:
        """Up to `most` from each list. While the answer stays the same, so does the object."""
        letters, blanks = self._held + pool.replace(BLANK, ""), pool.count(BLANK)
        sets = [index.within(letters, blanks, holding) for index, holding in self._holding]
        if sets != self._sets or self._found.cut_short or len(self._found.words) > most:
            self._sets, self._found = sets, self._spell(sets, most, keep_longest)
        return self._found

    def _spell(self, sets: list[int], most: int, keep_longest: bool) -> Found:
        words: list[str] = []
        cut_short = False
        for (index, _), bits in zip(self._holding, sets, strict=True):
            if bits.bit_count() > most:
                bits, cut_short = _trimmed(bits, most, keep_longest), True
            words += index.words(bits)
        return Found(words, cut_short)


class Finder:
    """Searches the word list and the household's own words, as they were when it was made."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._indexes = [dictionary.lexicon.index]
        if own := [w for w in dictionary.household.own_words if w not in dictionary.lexicon]:
            self._indexes.append(LetterIndex.of(own))

    def growth(self, texts: Texts) -> Growth:
        return Growth(self._indexes, "".join(texts))

    def merges(self, texts: Sequence[str]) -> Iterator[Texts | None]:
        """Each set of two or more of `texts` that some word contains, smallest sets first.

        A set that was tried in vain yields None, so that the caller can count the work and stop.
        """
        level: list[tuple[Texts, list[str]]] = [((), sorted(texts))]
        for merged, partners in level:
            # A word that cannot join this set cannot join a larger one.
            fitting: list[str] = []
            for text, copies in Counter(partners).items():
                held = "".join(merged) + text
                fits = any(index.containing(held) for index in self._indexes)
                if fits:
                    fitting += [text] * copies
                yield (*merged, text) if fits and merged else None
            for text in dict.fromkeys(fitting):
                level.append(((*merged, text), fitting[fitting.index(text) + 1 :]))


def _trimmed(bits: int, most: int, keep_longest: bool) -> int:
    """Only `most` of the words, which are numbered shortest first."""
    above = most if keep_longest else bits.bit_count() - most
    places = range(bits.bit_length() + 1)
    cut = bisect_left(places, -above, key=lambda place: -(bits >> place).bit_count())
    longest = bits >> cut << cut
    return longest if keep_longest else bits ^ longest
