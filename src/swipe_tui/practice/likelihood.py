"""How likely a rack is to be drawn from one set of tiles, blanks aside."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import cache
from heapq import heappop, heappush, nlargest
from itertools import groupby
from math import comb, prod

from swipe_tui.practice.explorer import alphagram
from swipe_tui.swipe.tiles import TILE_SETS, TileSetName


def ways_to_draw(tiles: TileSetName) -> Callable[[str], int]:
    """Counts the ways to draw some letters, which are given in order."""
    stock = Counter(TILE_SETS[tiles].tiles)

    @cache
    def part(letters: str) -> int:
        if not letters:
            return 1
        rest = letters.lstrip(letters[0])
        return comb(stock[letters[0]], len(letters) - len(rest)) * part(rest)

    def ways(letters: str) -> int:
        # Racks seldom recur, but their halves do, and are remembered.
        middle = bisect(letters, "K")
        return part(letters[:middle]) * part(letters[middle:])

    return ways


def most_ways(length: int, tiles: TileSetName) -> float:
    """More than any rack of this length has."""
    stock = Counter(TILE_SETS[tiles].tiles).values()
    gains = [(count - drawn) / (drawn + 1) for count in stock for drawn in range(count)]
    return prod(nlargest(length, gains)) * 1.001


def likeliest(words: Collection[str], tiles: TileSetName) -> Iterator[tuple[int, str, list[str]]]:
    """Each rack's ways, made negative to sort by, its letters and its words, in that order.

    Putting each tile back gives a quick ceiling on a word's ways, so the first few come soon.
    """
    ways, stock = ways_to_draw(tiles), bytes(map(TILE_SETS[tiles].tiles.encode().count, range(256)))
    ceiling_of = {word: prod(word.encode().translate(stock)) for word in words}.__getitem__
    counted: list[tuple[int, str, list[str]]] = []
    for ceiling, level in groupby(sorted(words, key=ceiling_of, reverse=True), ceiling_of):
        while counted and -counted[0][0] > ceiling:
            yield heappop(counted)
        racks: dict[str, list[str]] = {}
        for word in level:
            racks.setdefault(alphagram(word), []).append(word)
        for rack, anagrams in racks.items():
            heappush(counted, (-ways(rack), rack, anagrams))
    yield from sorted(counted)
