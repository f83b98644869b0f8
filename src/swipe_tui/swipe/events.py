"""What has happened, one event a move.

Events hold what was ruled, so replaying them needs no dictionary. `at` is seconds of play.
Words are named by `Word.id`. These classes and their field names are a stored format.
"""

from dataclasses import dataclass

from swipe_tui.swipe.refusals import Reason


@dataclass(frozen=True)
class Ruling:
    """On one shout. With no `reason` the word is made, and a `why` means that it is open to a vote.

    Where the dictionary refused, `taken` is what the shout would have taken.
    """

    seat: int
    word: str
    taken: tuple[int, ...] = ()
    reason: Reason | None = None
    why: str = ""
    reaction: float | None = None


@dataclass(frozen=True)
class Flipped:
    at: float
    tile: str


@dataclass(frozen=True)
class Shouted:
    """Several rulings make a tie, in buzz order."""

    at: float
    rulings: tuple[Ruling, ...]


@dataclass(frozen=True)
class Challenged:
    """`unsound` lists the forms in the word's lineage that fail; with none, the challenge does."""

    at: float
    seat: int
    word: int
    unsound: tuple[int, ...] = ()
    why: str = ""
    meant: str = ""


@dataclass(frozen=True)
class Misspelt:
    """A spelling challenge to the shout just refused was upheld."""

    at: float
    seat: int
    meant: str


@dataclass(frozen=True)
class Outdefined:
    at: float
    seat: int
    word: int
    won: bool


@dataclass(frozen=True)
class Overruled:
    at: float


@dataclass(frozen=True)
class Passed:
    at: float


@dataclass(frozen=True)
class Hinted:
    at: float
    seat: int


@dataclass(frozen=True)
class Ended:
    at: float
    seat: int


@dataclass(frozen=True)
class Undone:
    at: float


TableEvent = (
    Flipped | Shouted | Challenged | Misspelt | Outdefined | Overruled | Passed | Hinted | Ended
)
Event = TableEvent | Undone
