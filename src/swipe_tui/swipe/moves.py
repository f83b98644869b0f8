"""What players ask for. The rules answer each with an event or a refusal."""

from msgspec import Struct


class Flip(Struct, frozen=True):
    """By whoever's turn it is."""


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
    """To a word's existence or meaning, or, with the word that was `meant`, to its spelling."""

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


Move = Flip | Shout | Tie | Challenge | Outdefine | Overrule | Pass | TakeHint | End | Undo
