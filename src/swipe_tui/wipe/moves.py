"""What players may ask for."""

from dataclasses import dataclass

from swipe_tui.wipe.table import HintCard


@dataclass(frozen=True)
class Begin:
    """Start the main clock."""


@dataclass(frozen=True)
class Give:
    """Attempt a wipe, in the first free lane. Only typed play tells the program the `secret`."""

    seat: int
    hand_card: str
    cards: tuple[str, ...]
    secret: str = ""
    links: str = ""


@dataclass(frozen=True)
class Tap:
    card: str


@dataclass(frozen=True)
class Promote:
    """Move a Table Card to the front of its wipe, by which any order can be made."""

    card: str


@dataclass(frozen=True)
class Hint:
    lane: int
    hint: HintCard


@dataclass(frozen=True)
class Guess:
    """A typed word, tried against every wipe that is running."""

    word: str


@dataclass(frozen=True)
class Accept:
    """The giver says that the word has been guessed."""

    lane: int


@dataclass(frozen=True)
class GiveUp:
    lane: int


@dataclass(frozen=True)
class Cycle:
    seat: int


@dataclass(frozen=True)
class Record:
    """Write down the word of the latest spoken wipe."""

    word: str


@dataclass(frozen=True)
class Undo:
    pass


Move = Begin | Give | Tap | Promote | Hint | Guess | Accept | GiveUp | Cycle | Record | Undo
