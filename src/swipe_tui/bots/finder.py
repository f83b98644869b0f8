"""Which words the tiles can spell. Letters only: nothing here knows the rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from swipe_tui.swipe.tiles import BLANK, without
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.letter_index import Bits, LetterIndex, tally

Texts = tuple[str, ...]
"""A source as a shout names it: like words are not told apart."""
_ANY_LENGTH = range(256)


class Found(NamedTuple):
    words: list[str]
    cut_short: bool


@dataclass(slots=True)
class Change:
    """How a pool differs from an earlier one."""

    fewer: list[tuple[str, int]]
    """Each letter that there is less of, with how many are left."""
    come: str = ""
    tally: int = 0
    """Of the whole pool, if a tile has come."""


@lru_cache(8)
def small_change(before: str, pool: str) -> Change | None:
    """None if either pool has a blank, or more than one tile has come."""
    if BLANK in before or BLANK in pool:
        return None
    if pool[:-1] == before:
        return Change([], pool[-1:], tally(pool))
    gone = without(before, pool)
    fewer = [(letter, pool.count(letter)) for letter in set(gone)]
    if len(pool) + len(gone) == len(before):
        return Change(fewer)
    come = without(pool, before)
    return Change(fewer, come, tally(pool)) if len(come) == 1 else None


class Growth:
    """The words of some lengths that use all of some held letters and any of a pool."""

    def __init__(
        self, indexes: Sequence[LetterIndex], held: str, lengths: range = _ANY_LENGTH
    ) -> None:
        self._held, self._tally = held, tally(held)
        shortest, longest = lengths.start, lengths.stop - 1
        self._holding = [
            (index, index.containing(held, index.lengths(shortest, longest))) for index in indexes
        ]
        self._sets: list[Bits] = []
        self._found = Found([], cut_short=False)

    def words(self, pool: str, most: int, keep_longest: bool = False) -> Found:
        """Up to `most` from each list. While the answer stays the same, so does the object."""
        letters, blanks = self._held + pool.replace(BLANK, ""), pool.count(BLANK)
        sets = [index.within(letters, blanks, holding) for index, holding in self._holding]
        if sets != self._sets or self._found.cut_short or len(self._found.words) > most:
            self._sets, self._found = sets, self._spell(sets, most, keep_longest)
        return self._found

    def opened(self, change: Change, most: int) -> list[str] | None:
        """The words that need the tile that has come, or None if there are over `most`."""
        words: list[str] = []
        for index, holding in self._holding:
            if bits := index.needing(change.come, self._tally + change.tally, holding):
                more, cut_short = index.some_words(bits, most)
                if cut_short:
                    return None
                words += more
        return words

    def _spell(self, sets: list[Bits], most: int, keep_longest: bool) -> Found:
        words: list[str] = []
        cut_short = False
        for (index, _), bits in zip(self._holding, sets, strict=True):
            more, cut = index.some_words(bits, most, keep_longest)
            words += more
            cut_short |= cut
        return Found(words, cut_short)


class Finder:
    """Searches the word list and the household's own words, as they were when it was made."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.indexes = [dictionary.lexicon.index]
        if own := [w for w in dictionary.household.own_words if w not in dictionary.lexicon]:
            self.indexes.append(LetterIndex.of(own))

    def growth(self, texts: Texts, lengths: range = _ANY_LENGTH) -> Growth:
        return Growth(self.indexes, "".join(texts), lengths)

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
                fits = any(index.containing(held) for index in self.indexes)
                if fits:
                    fitting += [text] * copies
                yield (*merged, text) if fits and merged else None
            for text in dict.fromkeys(fitting):
                level.append(((*merged, text), fitting[fitting.index(text) + 1 :]))
