"""Choosing what to study."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import PurePath
from typing import Literal, NamedTuple

from msgspec import Struct

from swipe_tui.errors import InputError
from swipe_tui.practice.explorer import Neighbourhood, alphagram, spelt
from swipe_tui.practice.likelihood import few_likeliest, likeliest
from swipe_tui.swipe.tiles import TileSetName
from swipe_tui.words.commonness import commonest_first, is_common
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
) -> list[str]:
    """Keys, likeliest first and then alphabetically. Raises InputError if there are none.

    `only` holds the words of the filters' file, or the player's misses.
    """
    words = _chosen_words(filters, dictionary, only, polite)
    racks = (few_likeliest if filters.top else likeliest)(words, filters.tiles)
    mark = "!" * (filters.commonness == "everyday")
    questions = (
        _steals(racks, words, mark, dictionary)
        if filters.steals
        else (rack + mark for rack in racks)
    )
    if chosen := list(islice(questions, min(filters.top, len(words)) or None)):
        return chosen
    raise InputError(f"the set is empty: there are no {filters}")


def _steals(
    racks: Iterable[str], words: list[str], mark: str, dictionary: Dictionary
) -> Iterator[str]:
    """The keys of those that have an answer."""
    anagrams = defaultdict(list)
    for word in words:
        anagrams[alphagram(word)].append(word)
    for rack in racks:
        # Anagrams have the same steals, so the commonest stands for them all.
        word = min(anagrams[rack], key=commonest_first)
        question, around = Question.of(key := f"{word}+{mark}"), Neighbourhood(word, dictionary)
        longer = spelt(dictionary, word, len(word) + 1, len(word) + 1, polite=True)
        if any(map(around.takes, filter(question.asks_for, longer))):
            yield key


def _chosen_words(
    filters: Filters, dictionary: Dictionary, only: Collection[str] | None, polite: bool
) -> list[str]:
    words = spelt(dictionary, filters.contains, filters.shortest, filters.longest or None, polite)
    if only is not None:
        words = [*filter(frozenset(only).__contains__, words)]
    if filters.commonness != "any":
        words = [word for word in words if is_common(word) == (filters.commonness == "everyday")]
    return words
