"""Choosing what to study."""

from collections.abc import Collection, Iterator
from heapq import merge
from itertools import chain, islice
from pathlib import PurePath
from sys import maxsize
from typing import Literal, NamedTuple

from msgspec import Struct

from swipe_tui.bots.finder import Finder
from swipe_tui.errors import InputError
from swipe_tui.practice.explorer import Neighbourhood, spelt
from swipe_tui.practice.likelihood import likeliest, most_ways
from swipe_tui.swipe.tiles import TileSetName
from swipe_tui.words.commonness import commonest_first, frequent_words, is_common
from swipe_tui.words.dictionary import Dictionary

DAILY_NEW = 20
LONGEST_SET_NAME = 40
Commonness = Literal["any", "everyday", "rare"]


class Filters(Struct, frozen=True):
    """A stored format. A number that is 0 sets no limit."""

    shortest: int = 0
    longest: int = 0
    contains: str = ""
    top: int = 0
    commonness: Commonness = "any"
    misses: bool = False
    file: str = ""
    steals: bool = False
    tiles: TileSetName = "swipe"

    def __str__(self) -> str:
        """`everyday 5-letter words with Q, top 100`."""
        low, high = self.shortest, self.longest
        length = f"{low}" if low == high else f"{low}-{high}" if high else f"{low}+"
        parts = [
            "missed" * self.misses,
            self.commonness * (self.commonness != "any"),
            f"{length}-letter" * bool(low or high),
            "steals" if self.steals else "words",
            f"with {self.contains}" * bool(self.contains),
            f"in {PurePath(self.file).name}" * bool(self.file),
        ]
        top = f", top {self.top:,}" * bool(self.top)
        return " ".join(filter(None, parts)) + top + f" ({self.tiles})" * (self.tiles != "swipe")


class Question(NamedTuple):
    """Every word in these letters or, with `steal`, every way to take this word with one more.

    With `everyday`, rare answers are not asked for.
    """

    tiles: str
    steal: bool
    everyday: bool

    @classmethod
    def of(cls, key: str) -> "Question":
        """Sets and cards hold a question as its key, a stored format: ADER, DEAR+ or DEAR+!."""
        return cls(key.rstrip("+!"), "+" in key, "!" in key)

    def answers(self, dictionary: Dictionary, polite: bool = True) -> list[str]:
        """Rare ones too. In alphabetical order; for steals, by the letter added."""
        if self.steal:
            around = Neighbourhood(self.tiles, dictionary, polite=polite)
            return [each.word for each in around.steals(1)]
        return sorted(spelt(dictionary, self.tiles, len(self.tiles), len(self.tiles), polite))

    def asks_for(self, answer: str) -> bool:
        return not self.everyday or is_common(answer)


class StudySet(NamedTuple):
    """`questions` are keys, in the order that they are begun. Kept words have no filters."""

    name: str
    filters: Filters | None
    questions: list[str]
    daily: int = DAILY_NEW


def choose(
    filters: Filters,
    dictionary: Dictionary,
    only: Collection[str] | None = None,
    polite: bool = True,
    shortest_first: bool = True,
) -> Iterator[str]:
    """Keys, each worked out when it is wanted. Raises InputError if there are none.

    They come likeliest first and then alphabetically. Long racks have the most ways, so
    `shortest_first` takes each length in turn, unless the set is only the top.
    `only` holds the words of the filters' file, or the player's misses.
    """
    sieves: list[Collection[str]] = [] if only is None else [frozenset(only)]
    if filters.commonness == "everyday":
        sieves.append(frequent_words())

    def of_length(length: int) -> Iterator[tuple[float, str, str]]:
        # This keeps their place in a merge, so the words are not read until one could be next.
        yield -most_ways(length, filters.tiles), "", ""
        words = spelt(dictionary, filters.contains, length, length, polite)
        for sieve in sieves:
            words = [*filter(sieve.__contains__, words)]
        for rank, rack, anagrams in likeliest(words, filters.tiles):
            yield rank, rack, _key(rack, anagrams, filters, dictionary)

    longest = max(index.longest for index in Finder(dictionary).indexes)
    lengths = range(filters.shortest, min(filters.longest or longest, longest) + 1)
    runs = map(of_length, lengths if only is None else sorted({*map(len, only)} & {*lengths}))
    ranked = chain(*runs) if shortest_first and not filters.top else merge(*runs)
    keys = islice((key for *_, key in ranked if key), min(filters.top, maxsize) or None)
    if first := next(keys, None):
        return chain([first], keys)
    raise InputError(f"the set is empty: there are no {filters}")


def _key(rack: str, anagrams: list[str], filters: Filters, dictionary: Dictionary) -> str:
    """Empty if the filters leave nothing to ask about the rack."""
    everyday = filters.commonness == "everyday"
    if filters.commonness != "any":
        anagrams = [word for word in anagrams if is_common(word) == everyday]
    if not (anagrams and filters.steals):
        return rack + "!" * everyday if anagrams else ""
    if not (longer := spelt(dictionary, rack, len(rack) + 1, len(rack) + 1, polite=True)):
        return ""
    # Anagrams have the same steals, so the commonest stands for them all.
    word = min(anagrams, key=commonest_first)
    key, around = f"{word}+{'!' * everyday}", Neighbourhood(word, dictionary)
    return key if any(map(around.takes, filter(Question.of(key).asks_for, longer))) else ""
