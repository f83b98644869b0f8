"""Every legal play in a position. docs/bots.md gives the method and the limits."""

from collections import Counter, deque
from collections.abc import Generator, Iterable, Iterator
from itertools import chain, combinations, islice, product
from typing import NamedTuple

from swipe_tui.bots.finder import Finder, Texts
from swipe_tui.bots.plays import Play, Pricing
from swipe_tui.bots.slices import JUDGING, Work, run_slice, search_cost
from swipe_tui.swipe.setup import LONGEST_SHOUT
from swipe_tui.swipe.shouts import offence
from swipe_tui.swipe.sources import Source, preference
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.text import listed
from swipe_tui.words.dictionary import Dictionary

__all__ = ["BRISK", "THOROUGH", "Limits", "Play", "Search", "Solution", "solve"]

# Even when the limit on steals is used up, this many are still found for each word.
_FEWEST_A_SOURCE = 3
# Many copies of a word can be merged in countless ways, of which the first few are the best.
_MOST_SOURCES_A_SHOUT = 50
# The microseconds that it takes to score one word, and to cut a long answer down to its limit.
_PRICING, _TRIMMING = 3, 300


class Limits(NamedTuple):
    """The most that a search looks at. Past a limit it keeps the longest words, or the shortest."""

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

    The dictionary and the meaning judge apply under table judging too. Of words that are spelt
    alike, a play takes the one that the rules would choose. `polite` keeps only words fit to offer.
    """
    return Search(table, seat, dictionary, now, polite=polite, limits=limits).finish()


class Search:
    """`solve` in slices of about a millisecond, with lower limits, so that no key has to wait."""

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
        self._table, self._seat, self._dictionary = table, seat, dictionary
        self._polite = polite
        self._limits = limits
        self._finder = Finder(dictionary)
        self._ruled_on = set(chain(*dictionary.household.rulings))
        self._takeable: dict[str, list[Word]] = {}
        for old in table.words:
            if not table.is_protected(old, seat, now):
                self._takeable.setdefault(old.text, []).append(old)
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
        forbidden = {*self._table.void, *self._table.barred(self._seat)}
        plays = [play for play in self._plays if play.word not in forbidden]
        plays.sort(key=lambda play: (-play.gain, -play.points))
        if self._polite:
            plays = [play for play in plays if self._dictionary.offers(play.word)]
        else:
            setup, dictionary = self._table.setup, self._dictionary
            plays = [play for play in plays if not offence(setup, play.word, dictionary)]
        if not self._cuts:
            return Solution(plays)
        cuts = listed(list(dict.fromkeys(self._cuts)))
        return Solution(plays, f"There were too many plays, so {cuts} were left out.")

    def _search(self) -> Work:
        pool, limits = self._table.pool, self._limits
        lengths = range(self._table.setup.min_length(self._seat), LONGEST_SHOUT + 1)
        for taken in chain([()], ((text,) for text in self._takeable), self._merges()):
            yield search_cost(pool)
            if taken is None:
                continue
            # No word may use over half of the remaining limit, so that later words get some.
            share = max(self._steals_left, 0) // 2 + _FEWEST_A_SOURCE
            most = share if taken else limits.pool_words
            words, cut_short = self._finder.words(taken, pool, most, lengths, limits.keep_longest)
            if cut_short:
                size = "shorter" if limits.keep_longest else "longer"
                self._cuts.append(f"some {size} {'steals' if taken else 'pool words'}")
                yield _TRIMMING
            if words:
                plays = yield from self._legal_plays(taken, sorted(words))
                self._plays += plays
                if taken:
                    self._steals_left -= len(plays)

    def _merges(self) -> Iterator[Texts | None]:
        """The sets of words to try merging. None is yielded for a set that no word contains."""
        if not self._table.setup.rules.merge:
            return
        texts = [old.text for alike in self._takeable.values() for old in alike]
        # Each blank makes a search slower, so the more there are, the fewer merges are tried.
        most = self._limits.merges // max(self._table.pool.count(BLANK) - 1, 1)
        for tried, merge in enumerate(self._finder.merges(texts)):
            if tried >= most or self._steals_left <= 0:
                self._cuts.append("some merges")
                return
            yield merge

    def _legal_plays(self, taken: Texts, words: list[str]) -> Generator[int, None, list[Play]]:
        """Of words that the tiles can spell, those that the rules let these words become."""
        seat = self._seat
        sources = [(source, Pricing(self._table, seat, source)) for source in self._sources(taken)]
        refused = self._listed_refusals(taken)
        plays = []
        for word in words:
            if refused is None or word in self._ruled_on:
                allowed = self._judge_allows(taken, word)
                yield JUDGING
            else:
                allowed = word not in refused
                yield _PRICING
            if not allowed:
                continue
            for source, pricing in sources:
                if not any(old.has_been(word, seat) for old in source):
                    plays.append(pricing.play(word))
                    break
        return plays

    def _listed_refusals(self, taken: Texts) -> set[str] | None:
        """What the meaning judge would refuse, from the built-in data. None if it has no answer."""
        refused: set[str] = set()
        for text in taken:
            words = self._dictionary.refused(text, self._table.setup.rules.allow_derived)
            if words is None:
                return None
            refused.update(words)
        return refused

    def _judge_allows(self, taken: Texts, word: str) -> bool:
        if self._dictionary.household.knows(word) is False:
            return False
        verdicts = (self._dictionary.compare(text, word) for text in taken)
        return not any(each.refuses(self._table.setup.rules.allow_derived) for each in verdicts)

    def _sources(self, taken: Texts) -> list[Source]:
        """The words on the table that these spellings could mean, the rules' first choice first."""
        if all(len(self._takeable[text]) == 1 for text in taken):
            return [_oldest_first(self._takeable[text][0] for text in taken)]

        def rank(source: Source) -> tuple[object, ...]:
            return preference(self._table, self._seat, source)

        choices = []
        for text, copies in Counter(taken).items():
            ranked = sorted(self._takeable[text], key=lambda old: rank((old,)))
            choices.append(islice(combinations(ranked, copies), _MOST_SOURCES_A_SHOUT))
        ways = islice(product(*choices), _MOST_SOURCES_A_SHOUT)
        return sorted((_oldest_first(chain(*parts)) for parts in ways), key=rank)


def _oldest_first(words: Iterable[Word]) -> Source:
    return tuple(sorted(words, key=lambda old: old.id))
