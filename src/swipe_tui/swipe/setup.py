"""Everything that is settled before the first flip."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import Literal

from swipe_tui.languages import ENGLISH, Language, language_of
from swipe_tui.seats.player import ADAPTIVE, COLOURS, MOST_PLAYERS, Player, name_problem
from swipe_tui.swipe.tiles import (
    MOST_SETS,
    TILE_SETS,
    TileSet,
    TileSetName,
    shuffled_bag,
    tile_set,
    without,
)
from swipe_tui.text import listed

LONGEST_SHOUT = 45
MIN_LENGTHS = range(2, 9)
TIMERS = {
    "auto_flip": "Auto-flip",
    "turn_clock": "Turn clock",
    "first_letter": "Time for the first letter",
    "next_letter": "Time for each letter",
    "spoken_count": "Spoken count",
    "sit_out": "Sit-out",
    "last_chance": "Last chance",
}
"""The timers that the host may change in mid-game, with their names on screen."""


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
    unfiltered: bool = False
    """Offensive words are allowed even with a junior at the table."""
    slurs: bool = False
    """Slurs are allowed, wherever other offensive words are."""
    language: str = ENGLISH

    @property
    def tile_set(self) -> TileSet:
        return tile_set(self.tiles, self.language)


FAMILY = {"forgiving": True, "ties": False, "meanings_challenges": False, "family": True}
"""Where the family preset differs from the classic one."""


@dataclass(frozen=True)
class Terms:
    """What is saved with a game besides its rules. Of these, the rules read only `par`."""

    spoken: bool = False
    auto_flip: float = 0.0
    """Seconds of quiet after which a tile turns itself; 0 is never."""
    turn_clock: float = 0.0
    wordlist: str = "standard"
    strength: float = 2.5
    """The level that an adaptive bot plays at."""
    title: str = ""
    par: int = 0
    """The score that a lone player must beat to win; 0 is none."""
    day: str = ""
    """The date of a daily bag, which no household's rulings apply to."""
    open_floor: bool = False
    """There is no buzzer: everyone types at once, each on a phone."""
    timers: tuple[tuple[str, float], ...] = ()
    """The buzzer's times that the host has set for this table. They outrank the settings."""
    rated: bool = True
    """False for a chosen bag, and for someone's first game against a bot."""

    def timed(self, timer: str, seconds: float) -> "Terms":
        if timer == "auto_flip":
            return replace(self, auto_flip=seconds)
        if timer == "turn_clock":
            return replace(self, turn_clock=seconds)
        return replace(self, timers=tuple((dict(self.timers) | {timer: seconds}).items()))


@dataclass(frozen=True)
class Setup:
    """A seat is an index into `players`.

    A side is a team or a lone player, and is numbered by its first seat.
    """

    players: tuple[Player, ...]
    bag: str
    rules: HouseRules = HouseRules()
    first: int = 0
    terms: Terms = Terms()

    @property
    def tile_set(self) -> TileSet:
        return self.rules.tile_set

    @property
    def language(self) -> Language:
        return language_of(self.rules.language)

    @cached_property
    def side_of(self) -> tuple[int, ...]:
        teams = [player.team for player in self.players]
        return tuple(teams.index(team) if team else seat for seat, team in enumerate(teams))

    @property
    def sides(self) -> list[int]:
        return sorted(set(self.side_of))

    @property
    def juniors(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.handicap.junior)

    @property
    def polite(self) -> bool:
        """Whether offensive words are refused."""
        return self.rules.family or (bool(self.juniors) and not self.rules.unfiltered)

    def check_seat(self, seat: int) -> int:
        """Raises ValueError, where Python would take -1 for the last seat."""
        if type(seat) is not int or not 0 <= seat < len(self.players):
            raise ValueError(f"no player has the seat {seat!r}")
        return seat

    def seating(self, player: Player, seat: int) -> "Setup":
        """With this player in that seat, which may be a new last one."""
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def members(self, side: int) -> list[int]:
        return [
            seat
            for seat, of in enumerate(self.side_of)
            if of == self.side_of[self.check_seat(side)]
        ]

    def together(self, seat: int, other: int) -> bool:
        return self.side_of[self.check_seat(seat)] == self.side_of[self.check_seat(other)]

    def name(self, seat: int) -> str:
        return self.players[self.check_seat(seat)].name

    def side_name(self, side: int) -> str:
        return listed([self.name(seat) for seat in self.members(side)], "&")

    def min_length(self, seat: int) -> int:
        return max(self.rules.min_length, self.players[self.check_seat(seat)].handicap.min_length)


def deal(
    players: Sequence[Player],
    rules: HouseRules,
    seed: int,
    order: str = "",
    first: int = 0,
    terms: Terms = Terms(),
) -> Setup:
    """Shuffle a bag. The tiles of `order` come up first, and the seat `first` flips first.

    Raises ValueError if there is no such seat or tile set. `check` is stricter.
    """
    if not 0 <= first < len(players):
        raise ValueError(f"of {len(players)} players, none has the seat {first}")
    if rules.tiles not in TILE_SETS:
        raise ValueError(f"tiles is 'swipe' or 'scrabble', not {rules.tiles!r}")
    bag = shuffled_bag(rules.tile_set, rules.sets, seed, order)
    return Setup(tuple(players), bag[: rules.bag_size or None], rules, first, terms)


def check(setup: Setup) -> None:
    """Raises ValueError, naming the cause, for a setup that no game could have."""
    players, rules, terms = setup.players, setup.rules, setup.terms
    if not 1 <= len({player.id for player in players}) == len(players) <= MOST_PLAYERS:
        raise ValueError(f"a game has 1 to {MOST_PLAYERS} different players")
    if rules.tiles not in TILE_SETS or rules.judging not in ("auto", "table"):
        raise ValueError("tiles is 'swipe' or 'scrabble', and judging is 'auto' or 'table'")
    limits = {
        "first": (setup.first, 0, len(players) - 1),
        "sets": (rules.sets, 1, MOST_SETS),
        "bag_size": (rules.bag_size, 0, inf),
        "min_length": (rules.min_length, MIN_LENGTHS[0], MIN_LENGTHS[-1]),
        "pool_cap": (rules.pool_cap, 0, 1000),
        "lengthening_bonus": (rules.lengthening_bonus, 0, 1000),
        "auto_flip": (terms.auto_flip, 0, 3600),
        "turn_clock": (terms.turn_clock, 0, 3600),
        "strength": (terms.strength, 1, ADAPTIVE - 1),
        "par": (terms.par, 0, 100_000),
    }
    for timer, seconds in terms.timers:
        if timer not in TIMERS or timer in limits:
            raise ValueError(f"the buzzer has no timer called {timer[:30]!r}")
        least = 0 if timer in ("sit_out", "last_chance") else 1
        limits[timer] = seconds, least, 60
    for seat, player in enumerate(players):
        if problem := name_problem(player.name, players[:seat], stored=True):
            raise ValueError(problem)
        limits |= {
            f"{player.name}'s bot": (player.bot, 0, ADAPTIVE),
            f"{player.name}'s colour": (player.colour, 0, COLOURS - 1),
            f"{player.name}'s buzz_delay": (player.handicap.buzz_delay, 0, 60),
            f"{player.name}'s extra_time": (player.handicap.extra_time, 0, 60),
            f"{player.name}'s min_length": (player.handicap.min_length, 0, MIN_LENGTHS[-1]),
        }
    for name, (value, low, high) in limits.items():
        if not low <= value <= high:
            raise ValueError(f"{name} is {value}, not from {low} to {high}")
    if without(setup.bag, setup.tile_set.tiles * rules.sets):
        raise ValueError("the bag is not made from its sets of tiles")
