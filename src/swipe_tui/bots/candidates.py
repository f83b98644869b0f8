"""What there is to see on the table: found once for all the bots, and kept between positions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from swipe_tui.bots.difficulty import effort
from swipe_tui.bots.finder import Finder, Found, Growth, Texts
from swipe_tui.bots.slices import SEARCH, Work, search_cost
from swipe_tui.swipe.sources import Source
from swipe_tui.swipe.table import SWIPE, Table, Word
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.words.commonness import commonness
from swipe_tui.words.dictionary import Dictionary

# Like people, bots take in only so much of a flooded table. These bound the work on any position.
_TILES_IN_VIEW = 18
_BLANKS_IN_VIEW = 2
_MOST_POOL_WORDS = 300
_MOST_STEALS_A_SOURCE = 60
_MOST_NEW_CANDIDATES = 600
_WORDS_TO_MERGE = 10
_MOST_MERGES = 80
_APPRAISAL = 25


@dataclass(frozen=True, eq=False)
class Candidate:
    """A word that the tiles allow. The rules and the meaning judge have not been asked."""

    word: str
    taken: Texts
    source: Source
    commonness: float
    difficulty: float


@dataclass
class _View:
    """The chances that one source gives. They are complete for the words in `found`."""

    growth: Growth
    found: Found | None = None
    candidates: dict[str, Candidate] = field(default_factory=dict)


class Candidates:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._finder = Finder(dictionary)
        self._views: dict[Texts, _View] = {}

    def is_open(self, candidate: Candidate) -> bool:
        """False for good once its tiles have gone: if they come back, that is a new chance."""
        view = self._views.get(candidate.taken)
        return view is not None and view.candidates.get(candidate.word) is candidate

    def survey(self, table: Table, announce: Callable[[Candidate], int]) -> Work:
        """Tell `announce`, which returns its cost, of each chance that was not there before.

        The work may be dropped at any step: the next survey carries on from there.
        """
        like: dict[str, list[Word]] = {}
        for old in reversed(table.words):
            if old.text != SWIPE:
                like.setdefault(old.text, []).append(old)
        self._views = {
            taken: view for taken, view in self._views.items() if all(map(like.get, taken))
        }
        yield 2 * len(table.words)

        pool = _in_view(table.pool)
        room = _MOST_NEW_CANDIDATES
        for taken in self._sources(table, like):
            if taken is None:
                yield SEARCH
                continue
            view = self._views.get(taken) or _View(self._finder.growth(taken))
            self._views[taken] = view
            found = view.growth.words(pool, _MOST_STEALS_A_SOURCE if taken else _MOST_POOL_WORDS)
            yield search_cost(pool)
            if found is view.found:
                continue
            words, view.found = found.words, None
            view.candidates = {
                word: view.candidates[word] for word in words if word in view.candidates
            }
            yield len(words)
            for word in words:
                if word not in view.candidates and self._is_worth_a_look(table, word, taken):
                    source = tuple(like[text][0] for text in taken)
                    candidate = Candidate(
                        word, taken, source, commonness(word), effort(word, taken)
                    )
                    view.candidates[word] = candidate
                    room -= 1
                    yield _APPRAISAL + announce(candidate)
            view.found = found
            if room <= 0:
                return

    def _sources(self, table: Table, like: dict[str, list[Word]]) -> Iterator[Texts | None]:
        """The pool, then the newest words first, then merges of the shortest."""
        yield ()
        yield from ((text,) for text in like)
        if table.setup.rules.merge:
            shortest = sorted((old.text for words in like.values() for old in words), key=len)
            yield from islice(self._finder.merges(shortest[:_WORDS_TO_MERGE]), _MOST_MERGES)

    def _is_worth_a_look(self, table: Table, word: str, taken: Texts) -> bool:
        long_enough = len(word) >= table.setup.rules.min_length
        return long_enough and word not in taken and self._dictionary.offers(word)


def _in_view(pool: str) -> str:
    """The newest tiles, and a blank or two wherever they lie."""
    blanks = min(pool.count(BLANK), _BLANKS_IN_VIEW)
    return pool.replace(BLANK, "")[-_TILES_IN_VIEW:] + BLANK * blanks
