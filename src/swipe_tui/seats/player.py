"""Who sits at the table."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from swipe_tui.text import printable

MOST_PLAYERS = 8
LONGEST_NAME = 20
COLOURS = 8
ADAPTIVE = 6
"""The bot level that follows its opponents' results. Levels 1 to 5 are fixed."""


@dataclass(frozen=True)
class Handicap:
    buzz_delay: float = 0.0
    min_length: int = 0
    extra_time: float = 0.0
    junior: bool = False


@dataclass(frozen=True)
class Player:
    """`id` outlives renaming. `bot` is 0 for a person. Players of one `team` share a rack."""

    id: str
    name: str
    key: str = ""
    colour: int = 0
    bot: int = 0
    team: str = ""
    handicap: Handicap = Handicap()


def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def name_problem(name: str, others: Iterable[Player]) -> str | None:
    if not name.strip():
        return "A player needs a name"
    if len(name) > LONGEST_NAME:
        return f"A name has at most {LONGEST_NAME} characters"
    if printable(name) != name:
        return "A name cannot hold control characters"
    if any(name_key(other.name) == name_key(name) for other in others):
        return f"There is already a player called {name}"
    return None


def free_colour(others: Sequence[Player], wanted: int = 0) -> int:
    taken = {other.colour for other in others}
    choices = [(wanted + step) % COLOURS for step in range(COLOURS)]
    return next((colour for colour in choices if colour not in taken), wanted)


def people(players: Iterable[Player]) -> list[int]:
    """The seats that bots do not hold."""
    return [seat for seat, player in enumerate(players) if not player.bot]
