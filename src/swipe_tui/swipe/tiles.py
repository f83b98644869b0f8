"""The tile sets.

A tile is one character: a capital, `?` for a blank in the bag or pool, or a small letter for a
blank that stands for that letter in a word.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Literal, get_args

from swipe_tui.errors import InputError
from swipe_tui.languages import ENGLISH, language_of

BLANK = "?"
SWIPE, SWIPE_BONUS = "SWIPE", 15
LONG_WORD, LONG_WORD_BONUS = 8, 10
MOST_SETS = 10
TileSetName = Literal["swipe", "scrabble"]
TILE_SETS: tuple[TileSetName, ...] = get_args(TileSetName)


@dataclass(frozen=True)
class TileSet:
    points: dict[str, int]
    tiles: str

    def worth(self, tiles: str) -> int:
        return sum(self.points.get(tile, 0) for tile in tiles)


@cache
def tile_set(name: TileSetName = "swipe", language: str = ENGLISH) -> TileSet:
    described = language_of(language)
    tiles = described.tiles[name]
    rows = list(zip(described.alphabet, tiles.points.split(), tiles.counts.split(), strict=True))
    return TileSet(
        {letter: int(worth) for letter, worth, _ in rows},
        "".join(letter * int(count) for letter, _, count in rows) + BLANK * tiles.blanks,
    )


def shuffled_bag(one_set: TileSet, sets: int, seed: int, first: str = "") -> str:
    """Every tile in the order that it will be turned, starting with `first`."""
    stock = Counter(one_set.tiles * sets)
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
