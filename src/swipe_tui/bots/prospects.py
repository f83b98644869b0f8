"""What one seat may make of one source, remembered while the pool comes and goes."""

from collections import Counter
from functools import cached_property
from itertools import chain, combinations, islice, product

from swipe_tui.bots.finder import Finder, Found
from swipe_tui.bots.plays import Play, Pricing
from swipe_tui.bots.slices import JUDGING, Work
from swipe_tui.swipe.rules import LONGEST_SHOUT
from swipe_tui.swipe.sources import Source, preference
from swipe_tui.swipe.table import Table, Word
from swipe_tui.words.dictionary import Dictionary

# Many copies of a word can be merged in countless ways, of which the first few are the best.
_MOST_LIKE_SOURCES = 50
_PRICING = 4


class Prospect:
    """A source as a shout names it, by its `texts`. `like` holds every word so spelt.

    Voids and bars are left to the caller. It outlives its `table` only if no blank is in the pool
    and no two words are alike, since then nothing but the source decides what a word is worth.
    """

    def __init__(
        self,
        table: Table,
        seat: int,
        texts: tuple[str, ...],
        like: list[Word],
        finder: Finder,
        dictionary: Dictionary,
    ) -> None:
        self.like = like
        self.growth = finder.growth(texts)
        self.found: Found | None = None
        self.plays: list[Play] = []
        """The legal plays among the words in `found`."""
        self._table, self._seat, self._texts, self._dictionary = table, seat, texts, dictionary
        self._lengths = range(table.setup.min_length(seat), LONGEST_SHOUT + 1)
        self._judged: dict[str, Play | None] = {}

    def judge(self, found: Found) -> Work:
        """Bring `plays` up to date, ruling only on the words that are new."""
        judged = self._judged
        cost = JUDGING if self._texts else _PRICING
        for word in found.words:
            if word not in judged:
                judged[word] = self._play(word)
                yield cost
        self.found, self.plays = found, list(filter(None, map(judged.get, found.words)))

    def _play(self, word: str) -> Play | None:
        dictionary = self._dictionary
        if len(word) not in self._lengths or dictionary.household.knows(word) is False:
            return None
        for text in self._texts:
            if dictionary.compare(text, word).refuses(self._table.setup.rules.allow_derived):
                return None
        for source, pricing in self._sources:
            for old in source:
                if old.has_been(word, self._seat):
                    break
            else:
                return pricing.play(word)
        return None

    @cached_property
    def _sources(self) -> list[tuple[Source, Pricing]]:
        """What the shout could mean, the rules' first choice first."""
        sources = [tuple(self.like)] if len(self.like) == len(self._texts) else self._choices()
        return [(source, Pricing(self._table, self._seat, source)) for source in sources]

    def _choices(self) -> list[Source]:
        def rank(source: Source) -> tuple[object, ...]:
            return preference(self._table, self._seat, source)

        ranked = sorted(self.like, key=lambda old: rank((old,)))
        ways = [
            islice(combinations([w for w in ranked if w.text == text], copies), _MOST_LIKE_SOURCES)
            for text, copies in Counter(self._texts).items()
        ]
        sources = [
            tuple(sorted(chain(*parts), key=lambda old: old.id))
            for parts in islice(product(*ways), _MOST_LIKE_SOURCES)
        ]
        return sorted(sources, key=rank)
