"""Making drills. The answer is chosen first, and the table is laid round it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from swipe_tui.bots.difficulty import effort
from swipe_tui.bots.finder import Finder
from swipe_tui.errors import InputError
from swipe_tui.practice.drills import Drill, DrillKind, Puzzle, pose
from swipe_tui.practice.grades import ANY_GRADE, GRADES, Grade
from swipe_tui.practice.patterns import Pattern, pattern_between
from swipe_tui.practice.search import alphagram
from swipe_tui.seats.player import Player
from swipe_tui.swipe.tiles import SWIPE, tile_set, without
from swipe_tui.words.dictionary import Dictionary

_SHORTEST = 3
# Past this SCOWL level, a word that is common in print is often a name or an abbreviation.
_PLAINEST = 35
# These bound the work on any word list.
_WORDS_DRAWN = 4000
_TRIES_FOR_A_PATTERN = 150
_TRIES_FOR_A_DECOY = 25
_MOST_WORDS = 500
_OWN_WORD_SHARE = 0.25


class Maker:
    """The same `chance`, word list and calls give the same drills."""

    def __init__(self, player: Player, dictionary: Dictionary, chance: Random) -> None:
        self._player, self._dictionary, self._chance = player, dictionary, chance
        self._index = dictionary.lexicon.index
        self._finder = Finder(dictionary)
        fewer = min(dictionary.lexicon, dictionary.vocabulary.frequent_words(), key=len)
        self._stock = list(fewer)
        self._used: set[str] = set()

    def make(
        self,
        kind: DrillKind,
        level: int,
        pattern: Pattern | None = None,
        asked: Sequence[Drill] = (),
    ) -> Drill:
        """A new drill. Its pool spells no word alone, so every answer takes a word on the table.

        Another pattern is used if the level has no such steal, and another level if the word
        list is small.

        Raises InputError if the list has no drill of this kind but those `asked`.
        """
        own, easier = GRADES[level], GRADES.get(level - 1, GRADES[level])
        wishes = [(own, pattern), (own, None), (easier, None), (ANY_GRADE, None)]
        spent = {
            (alphagram(old.text), alphagram(drill.target.word))
            for drill in asked
            for old in drill.target.source
        }
        for grade, wanted in dict.fromkeys(wishes):
            if grade is ANY_GRADE:
                self._used.clear()
            for old, new in self._steals(kind, grade, wanted):
                if (alphagram(old), alphagram(new)) in spent:
                    continue
                puzzle = self._lay(kind, grade, old, new)
                if drill := puzzle and pose(puzzle, self._player, self._dictionary):
                    self._used |= {old, new}
                    return drill
        raise InputError("this word list has too few everyday words for that drill")

    def _steals(
        self, kind: DrillKind, grade: Grade, pattern: Pattern | None
    ) -> Iterator[tuple[str, str]]:
        """Pairs of a word and one that takes it, which suit the drill, in a random order."""
        chance, index = self._chance, self._index
        least = 1 if kind is DrillKind.STEAL else 0
        most = 0 if kind is DrillKind.ANAGRAM else grade.adds
        for new in islice(self._draw(grade.lengths), _TRIES_FOR_A_PATTERN if pattern else None):
            sizes = index.lengths(max(len(new) - most, _SHORTEST), len(new) - least)
            olds = index.words(index.within(new, among=sizes))
            for old in chance.sample(olds, len(olds)):
                if (
                    pattern in (None, pattern_between(old, new))
                    and grade.easiest <= self._effort(old, new) < grade.hardest
                    and self._is_plain(old)
                    and self._is_clear_steal(old, new)
                ):
                    yield old, new

    def _lay(self, kind: DrillKind, grade: Grade, old: str, new: str) -> Puzzle | None:
        pool = without(new, old)
        if not self._hides(pool, old, new):
            return None
        if kind is DrillKind.ANAGRAM:
            return Puzzle(kind, theirs=(old,))
        pool = self._with_decoys(
            pool, grade.decoys + (1 if kind is DrillKind.TABLE else 0), old, new
        )
        if kind is DrillKind.STEAL:
            return Puzzle(kind, pool, theirs=(old,))
        if kind is DrillKind.DEFEND:
            return Puzzle(kind, pool, yours=(old,))
        idle = (
            word
            for word in self._draw(range(_SHORTEST, grade.lengths[-1]))
            if word != old and not self._common_steals(word, pool)
        )
        others = list(islice(idle, grade.crowd - 1))
        yours, theirs = others[::2], others[1::2]
        rack = yours if self._chance.random() < _OWN_WORD_SHARE else theirs
        rack.insert(self._chance.randint(0, len(rack)), old)
        return Puzzle(kind, pool, tuple(yours), tuple(theirs))

    def _with_decoys(self, pool: str, decoys: int, old: str, new: str) -> str:
        full = len(pool) + decoys
        bag = tile_set(language=self._dictionary.language.code).tiles
        for tile in self._chance.sample(bag, _TRIES_FOR_A_DECOY):
            if len(pool) < full and tile not in pool and self._hides(pool + tile, old, new):
                pool += tile
        return "".join(self._chance.sample(pool, len(pool)))

    def _hides(self, pool: str, old: str, new: str) -> bool:
        """Whether the pool spells no word by itself, and allows no steal easier than `new`."""
        if any(len(word) >= _SHORTEST for word in self._spelt((), pool)):
            return False
        hardness = self._effort(old, new)
        rivals = (word for word in self._common_steals(old, pool) if word != new)
        return all(self._effort(old, word) > hardness for word in rivals)

    def _effort(self, old: str, new: str) -> float:
        return effort(new, [old], self._dictionary.commonness(new))

    def _spelt(self, taken: tuple[str, ...], pool: str) -> list[str]:
        return self._finder.words(taken, pool, _MOST_WORDS).words

    def _common_steals(self, old: str, pool: str) -> list[str]:
        return [
            word
            for word in self._spelt((old,), pool)
            if self._dictionary.is_common(word)
            and not self._dictionary.compare(old, word).refuses()
        ]

    def _draw(self, lengths: range) -> Iterator[str]:
        """Everyday words that no drill has used yet, in a random order."""
        fitting = (word for word in self._shuffled() if len(word) in lengths)
        return filter(self._is_plain, islice(fitting, _WORDS_DRAWN))

    def _shuffled(self) -> Iterator[str]:
        """The stock in a random order, drawn as needed, since most drills use only a few words."""
        left = self._stock.copy()
        while left:
            yield left.pop(self._chance.randrange(len(left)))

    def _is_plain(self, word: str) -> bool:
        dictionary = self._dictionary
        return (
            dictionary.is_common(word)
            and word not in self._used
            and word != SWIPE
            and (dictionary.lexicon.level(word) or 0) <= _PLAINEST
            and dictionary.knows(word)
            and dictionary.offers(word)
        )

    def _is_clear_steal(self, old: str, new: str) -> bool:
        """Whether no players would dispute it, and it is not one plural taking another."""
        if old == new or (old[-1] == new[-1] == "S" and self._dictionary.knows(old[:-1])):
            return False
        verdict = self._dictionary.compare(old, new)
        return not (verdict.refuses() or verdict.open_to_vote)
