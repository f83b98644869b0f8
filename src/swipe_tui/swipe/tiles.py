"""The tile sets.

A tile is one character: a capital, `?` for a blank in the bag or pool, or a small letter for a
blank that stands for that letter in a word.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase
from typing import Literal

from swipe_tui.errors import InputError

BLANK = "?"
SWIPE, SWIPE_BONUS = "SWIPE", 15
LONG_WORD, LONG_WORD_BONUS = 8, 10
MOST_SETS = 10
TileSetName = Literal["swipe", "scrabble"]


@dataclass(frozen=True)
class TileSet:
    points: dict[str, int]
    tiles: str

    def worth(self, tiles: str) -> int:
        return sum(self.points.get(tile, 0) for tile in tiles)


def _tile_set(points: str, counts: str, blanks: int) -> TileSet:
    rows = list(zip(ascii_uppercase, points.split(), counts.split(), strict=True))
    return TileSet(
        {letter: int(worth) for letter, worth, _ in rows},
        "".join(letter * int(count) for letter, _, count in rows) + BLANK * blanks,
    )


TILE_SETS: dict[TileSetName, TileSet] = {
    "swipe": _tile_set(
        #       A B C D  E F G H I J K L M N O P  Q R S T U V W X Y  Z
        points="2 7 6 5  1 7 6 6 2 8 7 5 6 4 2 6  8 2 3 3 5 7 7 8 7  8",
        counts="7 2 3 4 10 2 2 2 4 1 2 4 3 6 5 2  1 5 3 5 4 2 2 1 2  1",
        blanks=0,
    ),
    "scrabble": _tile_set(
        points="1 3 3 2  1 4 2 4 1 8 5 1 3 1 1 3 10 1 1 1 1 4 4 8 4 10",
        counts="9 2 2 4 12 2 3 2 9 1 1 4 2 6 8 2  1 6 4 6 4 2 2 1 2  1",
        blanks=2,
    ),
}


def shuffled_bag(name: TileSetName, sets: int, seed: int, first: str = "") -> str:
    """Every tile in the order that it will be turned, starting with `first`."""
    stock = Counter(TILE_SETS[name].tiles * sets)
    for tile, wanted in Counter(first).items():
        if wanted > stock[tile]:
            raise InputError(
                f"the order asks for {wanted} of the tile {tile!r}, but the bag has {stock[tile]}"
            )
    rest = sorted((stock - Counter(first)).elements())
    # Only random() is promised to repeat across Python versions, and a seed must mean one bag.
    chance = Random(seed)
    return first + "".join(sorted(rest, key=lambda _: chance.random()))


def lay_out(word: str, held: str, pool: str) -> tuple[str, str] | None:
    """Spell `word` with every tile of `held` plus pool tiles, real ones before blanks.

    Returns the word's tiles and those that came from the pool, or None if it cannot be done.
    """
    unused, spare = list(held), list(pool)
    tiles, added = "", ""
    for letter in word:
        if letter in unused or letter.lower() in unused:
            tile = letter if letter in unused else letter.lower()
            unused.remove(tile)
        elif letter in spare or BLANK in spare:
            drawn = letter if letter in spare else BLANK
            spare.remove(drawn)
            added += drawn
            tile = letter.lower() if drawn == BLANK else letter
        else:
            return None
        tiles += tile
    return None if unused else (tiles, added)


def without(tiles: str, gone: str) -> str:
    """Take out the first of each tile that is there, keeping the order of the rest."""
    for tile in gone:
        tiles = tiles.replace(tile, "", 1)
    return tiles


def spelling_bonus(text: str) -> int:
    if text == SWIPE:
        return SWIPE_BONUS
    return LONG_WORD_BONUS if len(text) >= LONG_WORD else 0
