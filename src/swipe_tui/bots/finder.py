"""Which words the tiles can spell. Letters only: nothing here knows the rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from swipe_tui.swipe.tiles import BLANK
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.letter_index import LetterIndex

Texts = tuple[str, ...]
"""The spellings of the words that a shout takes. Two words spelt alike are not told apart."""
_ANY_LENGTH = range(256)


class Found(NamedTuple):
    words: list[str]
    cut_short: bool


class Finder:
    """Searches the word list and the household's own words, as they were when it was made."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.indexes = [dictionary.lexicon.index]
        if own := [w for w in dictionary.household.own_words if w not in dictionary.lexicon]:
            self.indexes.append(LetterIndex.of(own))

    def words(
        self,
        taken: Texts,
        pool: str,
        most: int,
        lengths: range = _ANY_LENGTH,
        keep_longest: bool = False,
    ) -> Found:
        """The words that use all the taken letters and any of the pool: `most` from each list."""
        held = "".join(taken)
        letters = held + pool.replace(BLANK, "")
        blanks = pool.count(BLANK)
        words, cut_short = [], False
        for index in self.indexes:
            holding = index.containing(held, index.lengths(lengths.start, lengths.stop - 1))
            more, cut = index.some_words(index.within(letters, blanks, holding), most, keep_longest)
            words += more
            cut_short |= cut
        return Found(words, cut_short)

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
