"""What players may ask for."""

from msgspec import Struct

from swipe_tui.seats.player import Player
from swipe_tui.wipe.setup import HintCard


class Begin(Struct, frozen=True):
    """Start the main clock."""


class Give(Struct, frozen=True):
    """Attempt a wipe, in the first free lane. Only typed play tells the program the `secret`."""

    seat: int
    hand_card: str
    cards: tuple[str, ...]
    secret: str = ""
    links: str = ""
    hidden: tuple[int, ...] = ()
    """Seats whose cards the giver cannot see in a face-up game. Their words may be the secret."""


class Tap(Struct, frozen=True):
    card: str


class Promote(Struct, frozen=True):
    """Move a Table Card to the front of its wipe. Repeating this makes any order."""

    card: str


class Hint(Struct, frozen=True):
    lane: int
    hint: HintCard


class Guess(Struct, frozen=True):
    """A typed word, tried against every wipe that is running."""

    word: str


class Accept(Struct, frozen=True):
    """The giver says that the word has been guessed."""

    lane: int


class GiveUp(Struct, frozen=True):
    lane: int


class Cycle(Struct, frozen=True):
    """Swap a hand for a new one, at the price of one more Table Card."""

    seat: int


class Record(Struct, frozen=True):
    """Write down the word of the latest spoken wipe."""

    word: str


class Join(Struct, frozen=True):
    """Take a new last seat, and a Hand Card."""

    player: Player


class Undo(Struct, frozen=True):
    pass


Move = Begin | Give | Tap | Promote | Hint | Guess | Accept | GiveUp | Cycle | Record | Join | Undo
