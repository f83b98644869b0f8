"""Which words the tiles can spell. Letters only: nothing here knows the rules."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from swipe_tui.swipe.tiles import BLANK
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.letter_index import LetterIndex

Texts = tuple[str, ...]
"""A source as a shout names it: like words are not told apart."""


class Found(NamedTuple):
    words: list[str]
    cut_short: bool


class Finder:
    """Searches the word list and the household's own words, as they were when it was made."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._indexes = [dictionary.lexicon.index]
        if own := dictionary.household.own_words:
            self._indexes.append(_index_of(tuple(w for w in own if w not in dictionary.lexicon)))

    def words(self, held: str, pool: str, most: int, keep_longest: bool = False) -> Found:
        """The words that use all of `held` and any of `pool`, up to `most` from each list."""
        words: list[str] = []
        cut_short = False
        blanks = pool.count(BLANK)
        letters = held + pool.replace(BLANK, "")
        for index in self._indexes:
            if bits := index.within(letters, blanks, index.containing(held)):
                if bits.bit_count() > most:
                    bits, cut_short = _trimmed(bits, most, keep_longest), True
                words += index.words(bits)
        return Found(words, cut_short)

    def merges(self, texts: Sequence[str]) -> Iterator[Texts | None]:
        """Each set of two or more of `texts` that some word contains, smallest sets first.

        A set that was tried in vain yields None, so that the caller can count the work and stop.
        """
        texts = sorted(texts)
        level: list[tuple[Texts, int]] = [((), 0)]
        for merged, start in level:
            for place in range(start, len(texts)):
                if place > start and texts[place] == texts[place - 1]:
                    continue
                larger = (*merged, texts[place])
                held = "".join(larger)
                if any(index.containing(held) for index in self._indexes):
                    level.append((larger, place + 1))
                    yield larger if merged else None
                else:
                    yield None


@lru_cache(1)
def _index_of(words: tuple[str, ...]) -> LetterIndex:
    return LetterIndex.of(words)


def _trimmed(bits: int, most: int, keep_longest: bool) -> int:
    """Only `most` of the words, which are numbered shortest first."""
    above = most if keep_longest else bits.bit_count() - most
    places = range(bits.bit_length() + 1)
    cut = bisect_left(places, -above, key=lambda place: -(bits >> place).bit_count())
    longest = bits >> cut << cut
    return longest if keep_longest else bits ^ longest
