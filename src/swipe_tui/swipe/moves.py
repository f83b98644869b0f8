"""What players ask for. The rules answer each with an event or a refusal."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Flip:
    """By whoever's turn it is."""


@dataclass(frozen=True)
class Shout:
    """`source` names the words to take: empty for the pool, None for the rules' choice."""

    seat: int
    word: str
    source: tuple[str, ...] | None = None
    reaction: float | None = None
    """Seconds from the last change on the table to the buzz, where there was one."""


@dataclass(frozen=True)
class Tie:
    """Shouts at the same moment, in buzz order, one a seat."""

    shouts: tuple[Shout, ...]


@dataclass(frozen=True)
class Challenge:
    """To a word's existence or meaning, or, with the word that was `meant`, to its spelling."""

    seat: int
    word: str
    meant: str = ""


@dataclass(frozen=True)
class Outdefine:
    """A meanings challenge, which the table has already decided."""

    seat: int
    word: str
    won: bool


@dataclass(frozen=True)
class Overrule:
    pass


@dataclass(frozen=True)
class Pass:
    """Hands over the turn in pass-and-play."""


@dataclass(frozen=True)
class TakeHint:
    seat: int


@dataclass(frozen=True)
class End:
    seat: int


@dataclass(frozen=True)
class Undo:
    pass


Move = Flip | Shout | Tie | Challenge | Outdefine | Overrule | Pass | TakeHint | End | Undo
