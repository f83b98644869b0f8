"""How likely a rack is to be drawn from one set of tiles, blanks aside."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from heapq import heappop, heappush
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


def likeliest(words: Iterable[str], tiles: TileSetName) -> list[str]:
    """The words' racks, likeliest first and then alphabetically."""
    return sorted(sorted(set(map(alphagram, words))), key=ways_to_draw(tiles), reverse=True)


def few_likeliest(words: Collection[str], tiles: TileSetName) -> Iterator[str]:
    """As `likeliest`, but quicker when only the first few are taken.

    Putting each tile back gives a quick ceiling on a word's ways, so most are never counted.
    """
    ways, stock = ways_to_draw(tiles), bytes(map(TILE_SETS[tiles].tiles.encode().count, range(256)))
    ceiling_of = {word: prod(word.encode().translate(stock)) for word in words}.__getitem__
    counted: list[tuple[int, str]] = []
    for ceiling, level in groupby(sorted(words, key=ceiling_of, reverse=True), ceiling_of):
        while counted and -counted[0][0] > ceiling:
            yield heappop(counted)[1]
        for rack in set(map(alphagram, level)):
            heappush(counted, (-ways(rack), rack))
    yield from (rack for _, rack in sorted(counted))
