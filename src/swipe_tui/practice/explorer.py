"""What a word can become, what it can be made from, and how safe it is to hold."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

from swipe_tui.bots.finder import Finder
from swipe_tui.practice.search import alphagram, spelt
from swipe_tui.swipe.setup import HouseRules
from swipe_tui.swipe.tiles import BLANK, SWIPE, spelling_bonus, without
from swipe_tui.words.dictionary import Dictionary

FLIPS = 2
"""A word's safety is measured over this many flips."""


class Neighbour(NamedTuple):
    """`letters` are those that one of the two words has and the other lacks, in order."""

    letters: str
    word: str


class Risk(NamedTuple):
    """The chance that the next FLIPS tiles let a word be taken: by an everyday word, or by any."""

    everyday: float
    any: float


class Neighbourhood:
    """The words that contain `word` or fit inside it. `polite` hides the offensive ones."""

    def __init__(
        self,
        word: str,
        dictionary: Dictionary,
        rules: HouseRules | None = None,
        polite: bool = True,
    ) -> None:
        self.word, self.dictionary, self._polite = word, dictionary, polite
        self.rules = replace(rules or HouseRules(), language=dictionary.language.code)
        self._rings: dict[int, list[Neighbour]] = {}
        longest = max(index.longest for index in Finder(dictionary).indexes)
        self.reach = range(
            min(self.rules.min_length - len(word), 0), max(longest - len(word), 0) + 1
        )
        """Every number of letters that a neighbour could have more than the word."""

    def ring(self, adds: int) -> list[Neighbour]:
        """The other words with this many more letters, or fewer, in order of those letters."""
        if adds not in self._rings:
            word, length = self.word, len(self.word) + adds
            self._rings[adds] = sorted(
                Neighbour(alphagram(without(*self._pair(other)[::-1])), other)
                for other in spelt(self.dictionary, word, length, length, self._polite, adds < 0)
                if other != word
            )
        return self._rings[adds]

    def legal(self, other: str) -> bool:
        """Whether the meaning changes between the word and this neighbour."""
        if len(other) >= len(self.word) and self._unruled(other) and self._refused is not None:
            return other not in self._refused
        return not self.dictionary.compare(*self._pair(other)).refuses(self.rules.allow_derived)

    def takes(self, other: str) -> bool:
        """Whether the rules let the longer of the two take the shorter."""
        return self._pair(other)[0] != SWIPE and self.legal(other)

    def why(self, other: str) -> str:
        """The reason, if the steal is refused or the table may vote on it."""
        if self._pair(other)[0] == SWIPE and self.legal(other):
            return f"{SWIPE} can never be changed"
        verdict = self.dictionary.compare(*self._pair(other))
        return verdict.why if verdict.refuses() or verdict.open_to_vote else ""

    def points(self, word: str) -> int:
        return self.rules.tile_set.worth(word) + spelling_bonus(word)

    def steals(self, adds: int) -> list[Neighbour]:
        """The words with this many more letters that the rules allow to take this one."""
        return [each for each in self.ring(adds) if self.takes(each.word)]

    @cached_property
    def hooks(self) -> tuple[str, str]:
        """The letters that make a word in front of it, and those that do behind it."""
        longer = self.ring(1)
        return (
            "".join(letter for letter, word in longer if word[1:] == self.word),
            "".join(letter for letter, word in longer if word[:-1] == self.word),
        )

    @cached_property
    def nearest_steal(self) -> int | None:
        """The fewest tiles that take it, or None if nothing ever can."""
        return next(filter(self.steals, range(self.reach.stop)), None)

    @cached_property
    def risk(self) -> Risk:
        """It assumes an empty pool, and a bag of one set less this word and any blanks."""
        steals = [each for adds in range(FLIPS + 1) for each in self.steals(adds)]
        rest = Counter(self.rules.tile_set.tiles.replace(BLANK, "")) - Counter(self.word)
        everyday = {letters for letters, word in steals if self.dictionary.is_common(word)}
        return Risk(_chance(everyday, rest), _chance({each.letters for each in steals}, rest))

    @cached_property
    def _refused(self) -> frozenset[str] | None:
        refused = self.dictionary.refused(self.word, self.rules.allow_derived)
        return None if refused is None else frozenset(refused)

    def _unruled(self, other: str) -> bool:
        household = self.dictionary.household
        return household.knows(other) is None and household.compare(self.word, other) is None

    def _pair(self, other: str) -> tuple[str, str]:
        """The word that is taken, and the one that takes it."""
        return (other, self.word) if len(other) < len(self.word) else (self.word, other)


def _chance(needs: set[str], rest: Counter[str]) -> float:
    """The chance that two tiles drawn from `rest` supply one of the sets of letters in `needs`."""
    ways = sum(
        comb(rest[one], 2) if one == other else rest[one] * rest[other]
        for one, other in combinations_with_replacement(sorted(rest), 2)
        if not needs.isdisjoint(("", one, other, one + other))
    )
    return ways / max(comb(rest.total(), 2), 1)
