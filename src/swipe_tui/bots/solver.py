"""Every legal play in a position. docs/bots.md gives the method and the limits."""

from collections import Counter, deque
from itertools import chain, combinations, islice, product
from typing import NamedTuple

from swipe_tui.bots.finder import Finder, Texts
from swipe_tui.bots.plays import Play, Pricing
from swipe_tui.bots.slices import JUDGING, SEARCH, Work, run_slice, search_cost
from swipe_tui.swipe.rules import LONGEST_SHOUT
from swipe_tui.swipe.sources import Source, preference
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.text import listed
from swipe_tui.words.dictionary import Dictionary

__all__ = ["BRISK", "THOROUGH", "Limits", "Play", "Search", "Solution", "solve"]

# Even when the limit on steals is spent, each source still shows this many.
_FEWEST_A_SOURCE = 3
# Many copies of a word can be merged in countless ways, of which the first few are the best.
_MOST_LIKE_SOURCES = 50
_POOL_WORD = 4


class Limits(NamedTuple):
    """How many words and sets of words a search looks at, and which it keeps past that."""

    pool_words: int
    steals: int
    merges: int
    keep_longest: bool


THOROUGH = Limits(pool_words=300_000, steals=30_000, merges=15_000, keep_longest=True)
BRISK = Limits(pool_words=1_000, steals=1_000, merges=1_000, keep_longest=False)


class Solution(NamedTuple):
    """`plays` come best first. `left_out` is empty, or a sentence on what was cut short."""

    plays: list[Play]
    left_out: str = ""


def solve(
    table: Table,
    seat: int,
    dictionary: Dictionary,
    now: float = 0.0,
    *,
    polite: bool = False,
    limits: Limits = THOROUGH,
) -> Solution:
    """What the seat could shout, whoever's turn it is and even if the game is over.

    The dictionary and the meaning judge apply under table judging too. Of like words, a play
    takes the one that the rules would give its shout. `polite` leaves out offensive words.
    """
    return Search(table, seat, dictionary, now, polite=polite, limits=limits).finish()


class Search:
    """`solve` in slices of about a millisecond, with limits that suit the thread that draws."""

    def __init__(
        self,
        table: Table,
        seat: int,
        dictionary: Dictionary,
        now: float = 0.0,
        *,
        polite: bool = False,
        limits: Limits = BRISK,
    ) -> None:
        self._table, self._seat, self._dictionary, self._now = table, seat, dictionary, now
        self._polite = polite or table.setup.rules.family
        self._limits = limits
        self._finder = Finder(dictionary)
        self._shortest = table.setup.min_length(seat)
        self._forbidden = table.void.union(table.barred(seat))
        self._like: dict[str, list[Word]] = {}
        self._steals_left = limits.steals
        self._plays: list[Play] = []
        self._cuts: dict[str, None] = {}
        self._work = self._search()

    def step(self) -> Solution | None:
        """Do one slice. Returns None until the search is done."""
        return self.finish() if run_slice(self._work) else None

    def finish(self) -> Solution:
        """Do all that is left, however long it takes."""
        deque(self._work, maxlen=0)
        self._plays.sort(key=lambda play: (-play.gain, -play.points, play.word))
        if not self._cuts:
            return Solution(self._plays)
        return Solution(self._plays, f"Too many to list: left out {listed(list(self._cuts))}.")

    def _search(self) -> Work:
        table = self._table
        for word in table.words:
            if not table.is_protected(word, self._seat, self._now):
                self._like.setdefault(word.text, []).append(word)
        yield len(table.words)
        yield from self._from_pool()
        for text in self._like:
            yield from self._from_table((text,))
        if table.setup.rules.merge:
            yield from self._merges()

    def _from_pool(self) -> Work:
        words = self._spell("", self._limits.pool_words, "pool words")
        yield search_cost(self._table.pool.count(BLANK)) + len(words)
        pricing = Pricing(self._table, self._seat, ())
        for word in words:
            self._plays.append(pricing.play(word))
            yield _POOL_WORD

    def _merges(self) -> Work:
        merges = self._finder.merges([old.text for like in self._like.values() for old in like])
        for texts in islice(merges, self._limits.merges):
            yield SEARCH
            if texts:
                yield from self._from_table(texts)
        for _ in islice(merges, 1):
            self._cuts["some merges"] = None

    def _from_table(self, texts: Texts) -> Work:
        # No source may spend more than half of what is left, so that the last ones get a share.
        most = max(self._steals_left // 2, _FEWEST_A_SOURCE)
        words = self._spell("".join(texts), most, "steals")
        yield search_cost(self._table.pool.count(BLANK)) + len(words)
        if not words:
            return
        self._steals_left -= len(words)
        seat, compare = self._seat, self._dictionary.compare
        allow_derived = self._table.setup.rules.allow_derived
        for source in self._sources(texts):
            pricing = Pricing(self._table, seat, source)
            had = []
            for word in words:
                if any(old.has_been(word, seat) for old in source):
                    had.append(word)
                    continue
                if not any(compare(text, word).refuses(allow_derived) for text in texts):
                    self._plays.append(pricing.play(word))
                yield JUDGING
            # A like word with another past may still become these.
            if not (words := had):
                break

    def _spell(self, held: str, most: int, kind: str) -> list[str]:
        keep_longest = self._limits.keep_longest
        words, cut_short = self._finder.words(held, self._table.pool, most, keep_longest)
        if cut_short:
            self._cuts[f"some {'shorter' if keep_longest else 'longer'} {kind}"] = None
        return [
            word
            for word in words
            if self._shortest <= len(word) <= LONGEST_SHOUT
            and word not in self._forbidden
            and self._dictionary.household.knows(word) is not False
            and not (self._polite and self._dictionary.offends(word))
        ]

    def _sources(self, texts: Texts) -> list[Source]:
        """The words that a shout naming `texts` could mean, the rules' first choice first."""

        def rank(source: Source) -> tuple[object, ...]:
            return preference(self._table, self._seat, source)

        choices = []
        for text, copies in Counter(texts).items():
            like = sorted(self._like[text], key=lambda word: rank((word,)))
            choices.append(islice(combinations(like, copies), _MOST_LIKE_SOURCES))
        sources = [
            tuple(sorted(chain(*parts), key=lambda word: word.id))
            for parts in islice(product(*choices), _MOST_LIKE_SOURCES)
        ]
        return sorted(sources, key=rank)
