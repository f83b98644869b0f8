"""What has happened, one event a move.

Events hold what was ruled, so replaying them needs no dictionary. `at` is seconds of play.
Words are named by `Word.id`. `spared` lists the seats that a ruling cannot bar: the juniors', and
those whose word fell to a close call.
These classes and their field names are a stored format.
"""

from msgspec import Struct

from swipe_tui.seats.player import Handicap, Player
from swipe_tui.swipe.refusals import Reason


class Ruling(Struct, frozen=True):
    """How one shout was judged.

    With no `reason` the word is made, and a `why` then means that it is open to a vote.
    If the dictionary refused it, `taken` is what it would have taken, in case of an overrule.
    A `close_call` is a refusal that reasonable people dispute, and it costs nothing.
    """

    seat: int
    word: str
    taken: tuple[int, ...] = ()
    reason: Reason | None = None
    why: str = ""
    reaction: float | None = None
    close_call: bool = False


class Flipped(Struct, frozen=True):
    at: float
    tile: str


class Shouted(Struct, frozen=True):
    """Several rulings make a tie, in buzz order."""

    at: float
    rulings: tuple[Ruling, ...]
    spared: tuple[int, ...] = ()


class Challenged(Struct, frozen=True):
    """`unsound` lists the forms in the word's lineage that fail; with none, the challenge does."""

    at: float
    seat: int
    word: int
    unsound: tuple[int, ...] = ()
    why: str = ""
    meant: str = ""
    spared: tuple[int, ...] = ()


class Misspelt(Struct, frozen=True):
    """A spelling challenge to the shout just refused was upheld."""

    at: float
    seat: int
    meant: str
    spared: tuple[int, ...] = ()


class Outdefined(Struct, frozen=True):
    at: float
    seat: int
    word: int
    won: bool


class Overruled(Struct, frozen=True):
    at: float
    spared: tuple[int, ...] = ()


class Passed(Struct, frozen=True):
    at: float


class Hinted(Struct, frozen=True):
    at: float
    seat: int


class Ended(Struct, frozen=True):
    at: float
    seat: int


class Undone(Struct, frozen=True):
    at: float


class Stopped(Struct, frozen=True):
    """The host ended the game."""

    at: float


class Joined(Struct, frozen=True):
    at: float
    seat: int
    player: Player


class Left(Struct, frozen=True):
    at: float
    seat: int


class Given(Struct, frozen=True):
    at: float
    seat: int
    word: int


class Handicapped(Struct, frozen=True):
    at: float
    seat: int
    handicap: Handicap


class Retimed(Struct, frozen=True):
    at: float
    timer: str
    seconds: float


HostEvent = Stopped | Joined | Left | Given | Handicapped | Retimed
TableEvent = (
    Flipped | Shouted | Challenged | Misspelt | Outdefined | Overruled | Passed | Hinted | Ended
) | HostEvent
Event = TableEvent | Undone
