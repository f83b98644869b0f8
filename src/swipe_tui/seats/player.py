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
# Characters that draw nothing: fillers, the empty Braille cell and variation selectors.
_INVISIBLE = dict.fromkeys([0x34F, 0x115F, 0x1160, 0x2800, *range(0xFE00, 0xFE10)])


@dataclass(frozen=True)
class Handicap:
    buzz_delay: float = 0.0
    min_length: int = 0
    extra_time: float = 0.0
    junior: bool = False


@dataclass(frozen=True)
class Player:
    """`id` survives renaming. `bot` is a level, or 0 for a person. A `team` shares a rack."""

    id: str
    name: str
    key: str = ""
    colour: int = 0
    bot: int = 0
    team: str = ""
    handicap: Handicap = Handicap()


def name_key(name: str) -> str:
    """The name as it is compared, whatever its case, spacing or Unicode form."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def _as_seen(name: str) -> str:
    """`name_key`, less whatever leaves no mark on the screen."""
    shown = (char for char in name_key(name) if unicodedata.category(char) != "Cf")
    return " ".join("".join(shown).translate(_INVISIBLE).split())


def name_problem(name: str, others: Iterable[Player], stored: bool = False) -> str | None:
    """Why a player cannot have this name.

    A `stored` name may be invisible or look like another, since saved games with one must open.
    """
    key = name_key if stored else _as_seen
    if not key(name):
        return "A player needs a name"
    if len(name) > LONGEST_NAME:
        return f"A name has at most {LONGEST_NAME} characters"
    if printable(name) != name:
        return "A name cannot hold control characters"
    if any(key(other.name) == key(name) for other in others):
        return f"There is already a player called {name}"
    return None


def free_colour(others: Sequence[Player], wanted: int = 0) -> int:
    taken = {other.colour for other in others}
    choices = [(wanted + step) % COLOURS for step in range(COLOURS)]
    return next((colour for colour in choices if colour not in taken), wanted)


def people(players: Iterable[Player]) -> list[int]:
    """The seats that bots do not hold."""
    return [seat for seat, player in enumerate(players) if not player.bot]
