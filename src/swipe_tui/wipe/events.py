"""What has happened, at so many seconds of play. These are stored: add fields, never rename them.

They hold what was ruled, so a game replays the same after the dictionary changes.
"""

from msgspec import Struct

from swipe_tui.seats.player import Player
from swipe_tui.wipe.setup import HintCard


class Began(Struct, frozen=True):
    at: float


class Given(Struct, frozen=True):
    at: float
    lane: int
    seat: int
    hand_card: str
    cards: tuple[str, ...]
    secret: str = ""
    links: str = ""
    hidden: tuple[int, ...] = ()


class Tapped(Struct, frozen=True):
    at: float
    card: str


class Promoted(Struct, frozen=True):
    at: float
    card: str


class Hinted(Struct, frozen=True):
    at: float
    lane: int
    hint: HintCard


class Missed(Struct, frozen=True):
    """`near` is the lanes whose secret it came close to."""

    at: float
    word: str
    near: tuple[int, ...] = ()


class Guessed(Struct, frozen=True):
    at: float
    lane: int


class Failed(Struct, frozen=True):
    """The sand ran out, or the giver gave up."""

    at: float
    lane: int


class Cycled(Struct, frozen=True):
    at: float
    seat: int


class Recorded(Struct, frozen=True):
    at: float
    word: str


class Joined(Struct, frozen=True):
    at: float
    player: Player


class Lost(Struct, frozen=True):
    at: float


class Undone(Struct, frozen=True):
    at: float


WipeEvent = Given | Tapped | Promoted | Hinted | Missed | Guessed | Failed
TableEvent = Began | WipeEvent | Cycled | Recorded | Joined | Lost
Event = TableEvent | Undone
