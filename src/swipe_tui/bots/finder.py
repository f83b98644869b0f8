"""Which words the tiles can spell. Letters only: nothing here knows the rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from swipe_tui.swipe.tiles import BLANK
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.letter_index import Bits, LetterIndex

Texts = tuple[str, ...]
"""The spellings of the words that a shout takes. Two words spelt alike are not told apart."""
_ANY_LENGTH = range(256)


class Found(NamedTuple):
    words: list[str]
    cut_short: bool


class Growth:
    """The words of some lengths that use all of some held letters and any of a pool."""

    def __init__(
        self, indexes: Sequence[LetterIndex], held: str, lengths: range = _ANY_LENGTH
    ) -> None:
        self._held = held
        shortest, longest = lengths.start, lengths.stop - 1
        self._holding = [
            (index, index.containing(held, index.lengths(shortest, longest))) for index in indexes
        ]
        self._sets: list[Bits] = []
        self._found = Found([], cut_short=False)

    def words(self, pool: str, most: int, keep_longest: bool = False) -> Found:
        """Up to `most` from each word list.

        An answer that has not changed is the very same object, so `is` tells a bot what is new.
        """
        letters, blanks = self._held + pool.replace(BLANK, ""), pool.count(BLANK)
        sets = [index.within(letters, blanks, holding) for index, holding in self._holding]
        if sets != self._sets or self._found.cut_short or len(self._found.words) > most:
            self._sets, self._found = sets, self._spell(sets, most, keep_longest)
        return self._found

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
