"""Every legal play in a position. docs/bots.md gives the method and the limits."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from swipe_tui.bots.finder import Finder, Texts
from swipe_tui.bots.plays import Play
from swipe_tui.bots.prospects import Prospect
from swipe_tui.bots.slices import Work, run_slice, search_cost
from swipe_tui.seats.player import MOST_PLAYERS
from swipe_tui.swipe.setup import Setup
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.text import listed
from swipe_tui.words.dictionary import Dictionary

__all__ = ["BRISK", "THOROUGH", "Limits", "Play", "Search", "Solution", "solve"]

# Even when the limit on steals is spent, each word still shows this many.
_FEWEST_A_SOURCE = 3


class Limits(NamedTuple):
    """How many words and sets of words a search looks at, and which it keeps past that."""

    pool_words: int
    steals: int
    merges: int
    keep_longest: bool


THOROUGH = Limits(pool_words=300_000, steals=20_000, merges=15_000, keep_longest=True)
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
    Work is kept from one call to the next, so a game's positions are quickest taken in order.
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
        rulings = frozenset(dictionary.household.rulings.items())
        self._finder, self._kept = _memory(dictionary, rulings, table.setup, seat)
        self._steals_left = limits.steals
        self._plays: list[Play] = []
        self._cuts: list[str] = []
        self._work = self._search()

    def step(self) -> Solution | None:
        """Do one slice. Returns None until the search is done."""
        return self.finish() if run_slice(self._work) else None

    def finish(self) -> Solution:
        """Do all that is left, however long it takes."""
        deque(self._work, maxlen=0)
        plays = sorted(self._plays, key=attrgetter("gain", "points"), reverse=True)
        if self._table.void or self._table.bars:
            forbidden = self._table.void.union(self._table.barred(self._seat))
            plays = [play for play in plays if play.word not in forbidden]
        if self._polite:
            plays = [play for play in plays if not self._dictionary.offends(play.word)]
        if not self._cuts:
            return Solution(plays)
        cuts = listed(list(dict.fromkeys(self._cuts)))
        return Solution(plays, f"There were too many plays, so {cuts} were left out.")

    def _search(self) -> Work:
        pool, limits = self._table.pool, self._limits
        cost = search_cost(pool)
        for prospect in self._prospects():
            yield cost
            if prospect is None:
                continue
            # No source may spend over half of what is left, so that the last ones get a share.
            share = self._steals_left // 2 + _FEWEST_A_SOURCE
            most = share if prospect.like else limits.pool_words
            found = prospect.growth.words(pool, most, limits.keep_longest)
            if found is not prospect.found:
                yield len(found.words)
                yield from prospect.judge(found)
            self._plays += prospect.plays
            if prospect.like:
                self._steals_left = max(self._steals_left - len(found.words), 0)
            if found.cut_short:
                size = "shorter" if limits.keep_longest else "longer"
                self._cuts.append(f"some {size} {'steals' if prospect.like else 'pool words'}")

    def _prospects(self) -> Iterator[Prospect | None]:
        """The pool, each word, then merges. None stands for a merge that led nowhere."""
        table, kept = self._table, self._kept
        like: dict[str, list[Word]] = {}
        for old in table.words:
            if not table.is_protected(old, self._seat, self._now):
                like.setdefault(old.text, []).append(old)
        for gone in kept.keys() - like.keys() - {""}:
            del kept[gone]
        lasting = BLANK not in table.pool
        for text, words in (("", []), *like.items()):
            prospect = kept.get(text) if lasting else None
            if prospect is None or not _same(prospect.like, words):
                prospect = self._prospect((text,) if text else (), words)
                if lasting and len(words) < 2:
                    kept[text] = prospect
            yield prospect
        if table.setup.rules.merge:
            yield from self._merges(like)

    def _merges(self, like: dict[str, list[Word]]) -> Iterator[Prospect | None]:
        merges = self._finder.merges([old.text for words in like.values() for old in words])
        # Every blank makes each search slower, so a heap of them buys fewer searches.
        most = self._limits.merges // max(self._table.pool.count(BLANK) - 1, 1)
        for tried, texts in enumerate(merges):
            if tried >= most or not self._steals_left:
                self._cuts.append("some merges")
                return
            if texts is None:
                yield None
            else:
                words = [old for text in set(texts) for old in like[text]]
                yield self._prospect(texts, sorted(words, key=attrgetter("id")))

    def _prospect(self, texts: Texts, like: list[Word]) -> Prospect:
        return Prospect(self._table, self._seat, texts, like, self._finder, self._dictionary)


@lru_cache(MOST_PLAYERS)
def _memory(
    dictionary: Dictionary, rulings: frozenset[object], setup: Setup, seat: int
) -> tuple[Finder, dict[str, Prospect]]:
    """One seat's prospects in one game, by text. A change in any argument starts it afresh."""
    return Finder(dictionary), {}


def _same(kept: list[Word], words: list[Word]) -> bool:
    """Equal words may have different pasts, so only the very same word will do."""
    return len(kept) == len(words) and (not kept or kept[0] is words[0])
