"""What players ask for. The rules answer each with an event or a refusal."""

from msgspec import Struct

from swipe_tui.seats.player import Handicap, Player


class Flip(Struct, frozen=True):
    """Turns up the next tile, for whoever's turn it is."""


class Shout(Struct, frozen=True):
    """`source` names the words to take: empty for the pool, None for the rules' choice."""

    seat: int
    word: str
    source: tuple[str, ...] | None = None
    reaction: float | None = None
    """Seconds from the last change on the table to the buzz, where there was one."""


class Tie(Struct, frozen=True):
    """Shouts at the same moment, in buzz order, one a seat."""

    shouts: tuple[Shout, ...]


class Challenge(Struct, frozen=True):
    """Disputes that a word exists or changed meaning. With `meant`, it disputes the spelling."""

    seat: int
    word: str
    meant: str = ""


class Outdefine(Struct, frozen=True):
    """A meanings challenge, which the table has already decided."""

    seat: int
    word: str
    won: bool


class Overrule(Struct, frozen=True):
    pass


class Pass(Struct, frozen=True):
    """Hands over the turn in pass-and-play."""


class TakeHint(Struct, frozen=True):
    seat: int


class End(Struct, frozen=True):
    seat: int


class Undo(Struct, frozen=True):
    pass


class EndNow(Struct, frozen=True):
    """The host ends the game, however many tiles are left."""


class Join(Struct, frozen=True):
    """A newcomer gets a new last seat. Someone who had left gets their old one back."""

    player: Player


class Leave(Struct, frozen=True):
    seat: int


class Give(Struct, frozen=True):
    """The word goes to the seat that really said it."""

    seat: int
    word: str


class SetHandicap(Struct, frozen=True):
    seat: int
    handicap: Handicap


class SetTimer(Struct, frozen=True):
    """`timer` is one of `setup.TIMERS`."""

    timer: str
    seconds: float


HostMove = EndNow | Join | Leave | Give | SetHandicap | SetTimer
Move = (
    Flip | Shout | Tie | Challenge | Outdefine | Overrule | Pass | TakeHint | End | Undo | HostMove
)
