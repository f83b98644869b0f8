"""Choosing what to study."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from functools import cache
from math import comb
from pathlib import PurePath
from typing import Literal, NamedTuple

from msgspec import Struct

from swipe_tui.cache import OnProgress
from swipe_tui.errors import InputError
from swipe_tui.practice.explorer import Neighbourhood
from swipe_tui.practice.search import alphagram, search, spelt
from swipe_tui.swipe.tiles import TileSet, TileSetName, tile_set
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
    pattern: str = ""
    rack: str = ""

    def __str__(self) -> str:
        """`everyday 5-letter words with Q, top 100`."""
        low, high = self.shortest, self.longest
        length = f"{low}" if low == high else f"{low}-{high}" if high else f"{low}+"
        parts = [
            "missed" if self.misses else "",
            "" if self.commonness == "any" else self.commonness,
            f"{length}-letter" if low or high else "",
            "steals" if self.steals else "words",
            f"with {self.contains}" if self.contains else "",
            f"like {self.pattern}" if self.pattern else "",
            f"from {self.rack}" if self.rack else "",
            f"in {PurePath(self.file).name}" if self.file else "",
        ]
        top = f", top {self.top:,}" if self.top else ""
        tiles = "" if self.tiles == "swipe" else f" ({self.tiles})"
        return " ".join(filter(None, parts)) + top + tiles


class StudyQuestion(NamedTuple):
    """Every word in these letters or, with `steal`, every way to take this word with one more.

    With `everyday`, rare answers are not asked for.
    """

    tiles: str
    steal: bool
    everyday: bool

    @classmethod
    def of(cls, key: str) -> "StudyQuestion":
        """Sets and cards hold a question as its key, a stored format: ADER, DEAR+ or DEAR+!."""
        return cls(key.rstrip("+!"), "+" in key, "!" in key)

    def answers(self, dictionary: Dictionary, polite: bool = True) -> list[str]:
        """Rare ones too. In alphabetical order; for steals, by the letter added."""
        if self.steal:
            around = Neighbourhood(self.tiles, dictionary, polite=polite)
            return [each.word for each in around.steals(1)]
        return sorted(spelt(dictionary, self.tiles, len(self.tiles), len(self.tiles), polite))

    def asks_for(self, answer: str, dictionary: Dictionary) -> bool:
        return not self.everyday or dictionary.is_common(answer)


class StudySet(NamedTuple):
    """`questions` are keys, in the order first asked. The set of kept words has no filters."""

    name: str
    filters: Filters | None
    questions: list[str]
    daily: int = DAILY_NEW


def choose(
    filters: Filters,
    dictionary: Dictionary,
    only: Collection[str] | None = None,
    progress: OnProgress | None = None,
    for_quiz: bool = True,
) -> list[str]:
    """The questions' keys, likeliest draw first. Raises InputError if there are none.

    `only` holds the words of the filters' file, or the player's misses. With `for_quiz`,
    offensive words are left out, and short racks come first unless the filters have a `top`. Long
    racks have the most ways to be drawn, but would be a hard way to begin.
    """
    words = spelt(dictionary, filters.contains, filters.shortest, filters.longest or None, for_quiz)
    for query, any_order in ((filters.pattern, False), (filters.rack, True)):
        if query:
            words = [
                *filter(frozenset(search(dictionary, query, any_order, False)).__contains__, words)
            ]
    if only is not None:
        words = [*filter(frozenset(only).__contains__, words)]
    if filters.commonness == "everyday":
        # Much quicker than asking how common each word is, and it leaves out only rare ones.
        words = [*filter(dictionary.vocabulary.frequent_words().__contains__, words)]
    racks = by_rack(words)
    ways = ways_to_draw(tile_set(filters.tiles, dictionary.language.code))
    ranked = sorted(sorted(racks), key=ways, reverse=True)
    if for_quiz and not filters.top:
        ranked.sort(key=len)
    keys = []
    for done, rack in enumerate(ranked):
        if progress:
            progress(done / len(ranked))
        if key := _key(rack, racks[rack], filters, dictionary):
            keys.append(key)
            if len(keys) == filters.top:
                break
    if not keys:
        raise InputError(f"the set is empty: there are no {filters}")
    return keys


def by_rack(words: Iterable[str]) -> dict[str, list[str]]:
    racks: dict[str, list[str]] = {}
    for word in words:
        racks.setdefault(alphagram(word), []).append(word)
    return racks


def ways_to_draw(one_set: TileSet) -> Callable[[str], int]:
    """Counts the ways to draw some letters, which are given in order. Blanks are left out."""
    stock = Counter(one_set.tiles)

    @cache
    def part(letters: str) -> int:
        if not letters:
            return 1
        rest = letters.lstrip(letters[0])
        return comb(stock[letters[0]], len(letters) - len(rest)) * part(rest)

    def ways(letters: str) -> int:
        # Many racks have the same letters up to K, or after it, so the two halves are cached.
        middle = bisect(letters, "K")
        return part(letters[:middle]) * part(letters[middle:])

    return ways


def _key(rack: str, anagrams: list[str], filters: Filters, dictionary: Dictionary) -> str:
    """The key of the question to ask about a rack. It is empty if the filters leave none."""
    everyday = filters.commonness == "everyday"
    if filters.commonness != "any":
        anagrams = [word for word in anagrams if dictionary.is_common(word) == everyday]
    if not anagrams:
        return ""
    flag = "!" if everyday else ""
    if not filters.steals:
        return rack + flag
    if not (longer := spelt(dictionary, rack, len(rack) + 1, len(rack) + 1, polite=True)):
        return ""
    # Anagrams have the same steals, so the commonest stands for them all.
    word = min(anagrams, key=dictionary.vocabulary.commonest_first)
    key, around = f"{word}+{flag}", Neighbourhood(word, dictionary)
    asked = (each for each in longer if StudyQuestion.of(key).asks_for(each, dictionary))
    return key if any(map(around.takes, asked)) else ""
