"""The plays that the bots might notice. They are found once for all the bots at a table."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from swipe_tui.bots.difficulty import effort
from swipe_tui.bots.finder import Finder, Found, Texts
from swipe_tui.bots.slices import SEARCH, Work, search_cost
from swipe_tui.swipe.sources import Source
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import BLANK, SWIPE
from swipe_tui.words.dictionary import Dictionary

# Like people, bots take in only so much of a flooded table. These bound the work on any position.
_TILES_IN_VIEW = 18
_BLANKS_IN_VIEW = 2
_MOST_POOL_WORDS = 300
_MOST_STEALS_A_SOURCE = 60
_MOST_NEW_CANDIDATES = 600
_WORDS_TO_MERGE = 10
_MOST_MERGES = 80
# The microseconds that it takes to weigh up one candidate.
_APPRAISAL = 35


@dataclass(frozen=True, eq=False)
class Candidate:
    """A word that the tiles allow. The rules and the meaning judge have not been asked."""

    word: str
    taken: Texts
    source: Source
    commonness: float
    difficulty: float


@dataclass
class _SourceCandidates:
    """The candidates that take one set of words.

    `found` is set once every word of a search has been considered, so that the same result can be
    skipped next time.
    """

    found: Found | None = None
    candidates: dict[str, Candidate] = field(default_factory=dict)


class Candidates:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._finder = Finder(dictionary)
        self._by_source: dict[Texts, _SourceCandidates] = {}

    def is_open(self, candidate: Candidate) -> bool:
        """Whether its tiles are still there. If they go and come back, that is a new candidate."""
        known = self._by_source.get(candidate.taken)
        return known is not None and known.candidates.get(candidate.word) is candidate

    def survey(self, table: Table, announce: Callable[[Candidate], int]) -> Work:
        """Call `announce` with each new candidate. It returns the microseconds that it took.

        The work may be dropped at any step: the next survey carries on from there.
        """
        by_text: dict[str, list[Word]] = {}
        for old in reversed(table.words):
            if old.text != SWIPE:
                by_text.setdefault(old.text, []).append(old)
        self._by_source = {
            taken: known for taken, known in self._by_source.items() if all(map(by_text.get, taken))
        }
        yield 2 * len(table.words)

        pool = _in_view(table.pool)
        room = _MOST_NEW_CANDIDATES
        for taken in self._sources(table, by_text):
            if taken is None:
                yield SEARCH
                continue
            known = self._by_source.setdefault(taken, _SourceCandidates())
            most = _MOST_STEALS_A_SOURCE if taken else _MOST_POOL_WORDS
            found = self._finder.words(taken, pool, most)
            yield search_cost(pool)
            if found == known.found:
                continue
            words, known.found = found.words, None
            known.candidates = {
                word: known.candidates[word] for word in words if word in known.candidates
            }
            yield len(words)
            for word in words:
                if word not in known.candidates and self._is_worth_a_look(table, word, taken):
                    source = tuple(by_text[text][0] for text in taken)
                    zipf = self._dictionary.commonness(word)
                    candidate = Candidate(word, taken, source, zipf, effort(word, taken, zipf))
                    known.candidates[word] = candidate
                    room -= 1
                    yield _APPRAISAL + announce(candidate)
            known.found = found
            if room <= 0:
                return

    def _sources(self, table: Table, by_text: dict[str, list[Word]]) -> Iterator[Texts | None]:
        """What to search: the pool alone, each word from the newest, then merges of short words."""
        yield ()
        yield from ((text,) for text in by_text)
        if table.setup.rules.merge:
            shortest = sorted((old.text for words in by_text.values() for old in words), key=len)
            yield from islice(self._finder.merges(shortest[:_WORDS_TO_MERGE]), _MOST_MERGES)

    def _is_worth_a_look(self, table: Table, word: str, taken: Texts) -> bool:
        long_enough = len(word) >= table.setup.rules.min_length
        return long_enough and word not in taken and self._dictionary.offers(word)


def _in_view(pool: str) -> str:
    """The newest tiles, and a blank or two wherever they lie."""
    blanks = min(pool.count(BLANK), _BLANKS_IN_VIEW)
    return pool.replace(BLANK, "")[-_TILES_IN_VIEW:] + BLANK * blanks
