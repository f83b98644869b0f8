"""What one seat may make of each source, remembered while the pool comes and goes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, islice, product
from operator import itemgetter

from swipe_tui.bots.finder import Change, Finder, Texts, small_change
from swipe_tui.bots.plays import Play, Pricing
from swipe_tui.bots.slices import JUDGING, Work
from swipe_tui.swipe.setup import LONGEST_SHOUT, Setup
from swipe_tui.swipe.sources import Source, preference
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.words.dictionary import Dictionary

# Many copies of a word can be merged in countless ways, of which the first few are the best.
_MOST_LIKE_SOURCES = 50
_PRICING = 3
_AT_A_TIME = 16
_TRIMMING = 300
_WORD = itemgetter(0)


class Outlook:
    """One seat's prospects in one game, under the household's rulings as they were at first."""

    def __init__(self, setup: Setup, seat: int, dictionary: Dictionary) -> None:
        self.seat, self.dictionary = seat, dictionary
        self.finder = Finder(dictionary)
        self.lengths = range(setup.min_length(seat), LONGEST_SHOUT + 1)
        self._setup, self._rulings = setup, dict(dictionary.household.rulings)
        self.ruled_on = set(chain(*self._rulings))
        # A junior's shield comes and goes with the time, while the words stay the same.
        self._shields = any(player.handicap.junior for player in setup.players)
        self._kept: dict[str, Prospect] = {}
        # The table's words, if `_kept` holds a prospect for every one.
        self._words: tuple[Word, ...] | None = None

    def serves(self, setup: Setup, dictionary: Dictionary) -> bool:
        return (
            dictionary is self.dictionary
            and (setup is self._setup or setup == self._setup)
            and dictionary.household.rulings == self._rulings
        )

    def prospects(self, table: Table, now: float) -> Iterable["Prospect"]:
        """One for the pool, then one for each text that the seat may take."""
        if table.words is self._words and BLANK not in table.pool:
            return self._kept.values()
        return self._renew(table, now)

    def takeable(self, table: Table, now: float) -> dict[str, list[Word]]:
        like: dict[str, list[Word]] = {}
        for old in table.words:
            if not table.is_protected(old, self.seat, now):
                like.setdefault(old.text, []).append(old)
        return like

    def _renew(self, table: Table, now: float) -> Iterator["Prospect"]:
        """Keeps those that will hold for other pools, and forgets those of words that have gone."""
        blank = BLANK in table.pool
        before, kept = {} if blank else self._kept, {}
        for text, words in (("", []), *self.takeable(table, now).items()):
            prospect = before.get(text)
            # Equal words may have different pasts, so only the very same word will do.
            if prospect is None or len(words) > 1 or (words and words[0] is not prospect.like[0]):
                prospect = Prospect(self, table, (text,) if text else (), words)
            if len(words) < 2:
                kept[text] = prospect
            yield prospect
        if not blank:
            settled = len(kept) == len(table.words) + 1 and not self._shields
            self._kept, self._words = kept, table.words if settled else None


class Prospect:
    """A source as a shout names it, by its `texts`. `like` holds every word so spelt.

    Voids and bars are left to the caller. It outlives its `table` only if no blank is in the pool
    and no two words are alike, since then nothing but the source decides what a word is worth.
    """

    def __init__(self, outlook: Outlook, table: Table, texts: Texts, like: list[Word]) -> None:
        self.like = like
        self.plays: list[Play] = []
        self.cut_short = False
        # The pool that gave `plays`, if they are all that it gave.
        self._pool: str | None = None
        self._growth = outlook.finder.growth(texts, outlook.lengths)
        self._table, self._texts, self._held = table, texts, "".join(texts)
        self._seat, self._dictionary = outlook.seat, outlook.dictionary
        self._ruled_on = outlook.ruled_on
        # Left until there is a word to judge, which for most merges is never.
        self._sources: list[tuple[Source, Pricing]] = []
        self._closed: set[str] | None = None

    def update(self, pool: str, most: int, keep_longest: bool) -> Work | None:
        """Bring `plays` up to date, or return the work that will. Read them as soon as it ends.

        After a flip or a shout, the last plays are mended rather than found again.
        """
        plays = self.plays
        change = None if self._pool is None else small_change(self._pool, pool)
        if change and len(plays) <= most:
            if plays and change.fewer:
                plays = self._still_spelt(plays, change)
            words = self._growth.opened(change, most - len(plays)) if change.come else []
            if words is not None:
                if words:
                    if len(words) > _AT_A_TIME or (more := self._unjudged(words)) is None:
                        return self._judge(pool, plays.copy(), words, False)
                    plays = sorted(plays + more, key=_WORD)
                self._pool, self.plays = pool, plays
                return None
        return self._judge(pool, [], *self._growth.words(pool, most, keep_longest))

    def _still_spelt(self, plays: list[Play], change: Change) -> list[Play]:
        for letter, left in change.fewer:
            if most := left + self._held.count(letter):
                plays = [play for play in plays if play.word.count(letter) <= most]
            else:
                plays = [play for play in plays if letter not in play.word]
        return plays

    def _judge(self, pool: str, plays: list[Play], words: list[str], cut_short: bool) -> Work:
        """Searches share a prospect and may stop anywhere, so nothing shows until the end."""
        if cut_short:
            yield _TRIMMING
        if words and not self._sources:
            self._prepare()
        for start in range(0, len(words), _AT_A_TIME):
            some = words[start : start + _AT_A_TIME]
            if (more := self._unjudged(some)) is not None:
                plays += more
                yield _PRICING * len(some)
                continue
            for word in some:
                if play := self._by_the_judge(word):
                    plays.append(play)
                yield JUDGING if self._texts else _PRICING
        # So that ties in a solution do not depend on the positions that came before.
        plays.sort(key=_WORD)
        self._pool, self.plays, self.cut_short = None if cut_short else pool, plays, cut_short

    def _unjudged(self, words: list[str]) -> list[Play] | None:
        """The plays among these words, if that is known without asking the judge."""
        if self._closed is None or not self._ruled_on.isdisjoint(words):
            return None
        return self._sources[0][1].plays(words, self._closed)

    def _by_the_judge(self, word: str) -> Play | None:
        dictionary = self._dictionary
        if dictionary.household.knows(word) is False:
            return None
        for text in self._texts:
            if dictionary.compare(text, word).refuses(self._table.setup.rules.allow_derived):
                return None
        for source, pricing in self._sources:
            if not any(old.has_been(word, self._seat) for old in source):
                return pricing.play(word)
        return None

    def _prepare(self) -> None:
        """List what the shout could mean, the rules' first choice first."""
        sources = [tuple(self.like)] if len(self.like) == len(self._texts) else self._choices()
        self._sources = [(source, Pricing(self._table, self._seat, source)) for source in sources]
        self._closed = self._closed_words(sources[0]) if len(sources) == 1 else None

    def _closed_words(self, source: Source) -> set[str] | None:
        """All that the source may not become, if that is known without asking the judge."""
        closed: set[str] = set()
        for old in source:
            refused = self._dictionary.refused(old.text, self._table.setup.rules.allow_derived)
            if refused is None:
                return None
            undone = [form for seat, form in old.undone if seat == self._seat]
            closed.update(refused, old.earlier, undone)
        return closed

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
