"""Every legal play in a position. docs/bots.md gives the method and the limits."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from swipe_tui.bots.plays import Play
from swipe_tui.bots.prospects import Outlook, Prospect
from swipe_tui.bots.slices import Work, run_slice, search_cost
from swipe_tui.swipe.table import Table
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.text import listed
from swipe_tui.words.dictionary import Dictionary

__all__ = ["BRISK", "THOROUGH", "Limits", "Play", "Search", "Solution", "solve"]

# Even when the limit on steals is spent, each word still shows this many.
_FEWEST_A_SOURCE = 3
_POINTS, _GAIN = attrgetter("points"), attrgetter("gain")
# What each seat's last search left for its next.
_outlooks: dict[int, Outlook] = {}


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
        self._polite = polite
        self._limits = limits
        if seat not in _outlooks or not _outlooks[seat].serves(table.setup, dictionary):
            _outlooks[seat] = Outlook(table.setup, seat, dictionary)
        self._outlook = _outlooks[seat]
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
        # Two sorts by a number are quicker than one by a pair.
        plays = sorted(self._plays, key=_POINTS, reverse=True)
        plays.sort(key=_GAIN, reverse=True)
        if self._table.void or self._table.bars:
            forbidden = frozenset(self._table.void).union(self._table.barred(self._seat))
            plays = [play for play in plays if play.word not in forbidden]
        if self._polite:
            plays = [play for play in plays if not self._dictionary.offends(play.word)]
        elif self._table.setup.polite:
            plays = [play for play in plays if not self._dictionary.is_obscene(play.word)]
        if not self._cuts:
            return Solution(plays)
        cuts = listed(list(dict.fromkeys(self._cuts)))
        return Solution(plays, f"There were too many plays, so {cuts} were left out.")

    def _search(self) -> Work:
        pool, (pool_words, _, _, keep_longest) = self._table.pool, self._limits
        prospects: Iterable[Prospect | None] = self._outlook.prospects(self._table, self._now)
        if self._table.setup.rules.merge:
            prospects = chain(prospects, self._merges())
        cost = search_cost(pool)
        for prospect in prospects:
            yield cost
            if prospect is None:
                continue
            # No source may spend over half of what is left, so that the last ones get a share.
            share = self._steals_left // 2 if self._steals_left > 0 else 0
            most = share + _FEWEST_A_SOURCE if prospect.like else pool_words
            if work := prospect.update(pool, most, keep_longest):
                yield from work
            if plays := prospect.plays:
                self._plays += plays
                if prospect.like:
                    self._steals_left -= len(plays)
            if prospect.cut_short:
                size = "shorter" if keep_longest else "longer"
                self._cuts.append(f"some {size} {'steals' if prospect.like else 'pool words'}")

    def _merges(self) -> Iterator[Prospect | None]:
        """None stands for a set of words that led nowhere."""
        like = self._outlook.takeable(self._table, self._now)
        merges = self._outlook.finder.merges([old.text for words in like.values() for old in words])
        # Every blank makes each search slower, so a heap of them buys fewer searches.
        most = self._limits.merges // max(self._table.pool.count(BLANK) - 1, 1)
        for tried, texts in enumerate(merges):
            if tried >= most or self._steals_left <= 0:
                self._cuts.append("some merges")
                return
            if texts is None:
                yield None
            else:
                words = [old for text in set(texts) for old in like[text]]
                words.sort(key=attrgetter("id"))
                yield Prospect(self._outlook, self._table, texts, words)
