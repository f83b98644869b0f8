"""Everything that is settled before the first flip."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from swipe_tui.seats.player import Player
from swipe_tui.swipe.tiles import TILE_SETS, TileSet, TileSetName, shuffled_bag
from swipe_tui.text import listed

MIN_LENGTHS = range(2, 9)


@dataclass(frozen=True)
class HouseRules:
    """The defaults are the classic game."""

    tiles: TileSetName = "swipe"
    sets: int = 1
    bag_size: int = 0
    """Play with only this many of the tiles; 0 is all of them."""
    min_length: int = 3
    judging: Literal["auto", "table"] = "auto"
    merge: bool = False
    forgiving: bool = False
    allow_derived: bool = False
    family: bool = False
    """Offensive words are refused."""
    ties: bool = True
    meanings_challenges: bool = True
    turns: bool = False
    """Pass-and-play."""
    pool_cap: int = 0
    """A flip that takes the pool past this many tiles burns the oldest; 0 is no cap."""
    lengthening_bonus: int = 0
    """Points for each time that a word has been made longer."""
    undo: bool = True


FAMILY = {"forgiving": True, "ties": False, "meanings_challenges": False, "family": True}
"""Where the family preset differs from the classic one."""


@dataclass(frozen=True)
class Terms:
    """How the game is played at the keyboard. The rules read none of it."""

    spoken: bool = False
    auto_flip: float = 0.0
    """Seconds of quiet after which a tile turns itself; 0 is never."""
    turn_clock: float = 0.0
    wordlist: str = "standard"
    strength: float = 2.5
    """The level that an adaptive bot plays at."""
    title: str = ""
    par: int = 0
    day: str = ""
    """The date of a daily bag, which no household's rulings apply to."""


@dataclass(frozen=True)
class Setup:
    """A seat is an index into `players`. A side is the first seat of those that share a rack."""

    players: tuple[Player, ...]
    bag: str
    rules: HouseRules = HouseRules()
    first: int = 0
    terms: Terms = Terms()

    @property
    def tile_set(self) -> TileSet:
        return TILE_SETS[self.rules.tiles]

    @cached_property
    def side_of(self) -> tuple[int, ...]:
        teams = [player.team for player in self.players]
        return tuple(teams.index(team) if team else seat for seat, team in enumerate(teams))

    @property
    def sides(self) -> list[int]:
        return sorted(set(self.side_of))

    def members(self, side: int) -> list[int]:
        return [seat for seat, of in enumerate(self.side_of) if of == self.side_of[side]]

    def together(self, seat: int, other: int) -> bool:
        return self.side_of[seat] == self.side_of[other]

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def side_name(self, side: int) -> str:
        return listed([self.name(seat) for seat in self.members(side)], "&")

    def min_length(self, seat: int) -> int:
        return max(self.rules.min_length, self.players[seat].handicap.min_length)


def deal(
    players: Sequence[Player],
    rules: HouseRules,
    seed: int,
    order: str = "",
    first: int = 0,
    terms: Terms = Terms(),
) -> Setup:
    """Shuffle a bag. The tiles of `order` come up first, and the seat `first` flips first."""
    bag = shuffled_bag(rules.tiles, rules.sets, seed, order)
    return Setup(tuple(players), bag[: rules.bag_size or None], rules, first, terms)
