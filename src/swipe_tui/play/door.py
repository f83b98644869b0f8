"""The one door into a game of either kind: commands go in, and views come out."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from msgspec import Struct

from swipe_tui.seats.player import Player

LONGEST_LAG = 0.35
"""No tap is dated further back than this, so no race waits longer for a phone."""
STALE = 1.0
"""A tap that was stuck in the Wi-Fi for this long starts nothing."""


class Command(NamedTuple):
    """`seat` is None for the shared keyboard's letters, and for whatever the room decides.

    `stamp` is when it was pressed, by the clock that stamps the keys. Both games have the actions
    `tick`, `pause`, `resume`, `abandon`, `answer` (an option's id), `back`, `ready` and `join`
    (a Player). The phones also send `connect` and `disconnect` for a seat.
    """

    seat: int | None
    action: str
    stamp: float
    value: object = ""
    phone: bool = False
    """It came from the seat's own phone, not from its key."""


class Option(Struct, frozen=True):
    """`note` is shown beside the label, and `about` when it is chosen. `seat` is whose it is."""

    id: str
    label: str
    note: str = ""
    about: str = ""
    seat: int | None = None


class Question(Struct, frozen=True):
    """The room can always answer it, and so can the seats `asked`. `kind` is a stable name."""

    kind: str
    title: str
    text: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    asked: tuple[int, ...] = ()
    typed: bool = False
    """Any word may be given as the answer."""
    vote: bool = False
    """A seat's answer is a secret ballot. Level votes go to the first option."""
    voted: tuple[int, ...] = ()


class Door(Protocol):
    """What terminal pages, phones, scripts and tests may ask of a session."""

    heard: Callable[[], float]
    """The stamp up to which everything pressed on a phone has arrived. The phones set it."""

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def wake_at(self) -> float:
        """The stamp at which a `tick` is next wanted."""

    def is_playing(self, seat: int) -> bool:
        """Whether a person has that seat, and has not left."""

    def handle(self, command: Command) -> str:
        """The only thing that changes a game. Returns why it was refused, or nothing."""

    def available(self, seat: int | None) -> Mapping[str, str]:
        """The actions that the seat has in this game, each with why not just now, or nothing."""

    def view(self, seat: int | None) -> Struct:
        """Plain, frozen data with only what that seat may see. None is the shared screen."""
