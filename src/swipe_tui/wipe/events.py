"""What has happened, at so many seconds of play. These are stored: add fields, never rename them.

They hold what was ruled, so a game replays the same after the dictionary changes.
"""

from dataclasses import dataclass

from swipe_tui.wipe.table import HintCard


@dataclass(frozen=True)
class Began:
    at: float


@dataclass(frozen=True)
class Given:
    at: float
    lane: int
    seat: int
    hand_card: str
    cards: tuple[str, ...]
    secret: str = ""
    links: str = ""


@dataclass(frozen=True)
class Tapped:
    at: float
    card: str


@dataclass(frozen=True)
class Promoted:
    at: float
    card: str


@dataclass(frozen=True)
class Hinted:
    at: float
    lane: int
    hint: HintCard


@dataclass(frozen=True)
class Missed:
    """`near` is the lanes whose secret it came close to."""

    at: float
    word: str
    near: tuple[int, ...] = ()


@dataclass(frozen=True)
class Guessed:
    at: float
    lane: int


@dataclass(frozen=True)
class Failed:
    """The sand ran out, or the giver gave up."""

    at: float
    lane: int


@dataclass(frozen=True)
class Cycled:
    at: float
    seat: int


@dataclass(frozen=True)
class Recorded:
    at: float
    word: str


@dataclass(frozen=True)
class Lost:
    at: float


@dataclass(frozen=True)
class Undone:
    at: float


WipeEvent = Given | Tapped | Promoted | Hinted | Missed | Guessed | Failed
TableEvent = Began | WipeEvent | Cycled | Recorded | Lost
Event = TableEvent | Undone
