"""What can be asked in an evening of Word Wipe, beside the commands that every game has."""

from swipe_tui.play.commands import Command
from swipe_tui.wipe.setup import HintCard, Rules


class SetRules(Command, frozen=True):
    rules: Rules


class Begin(Command, frozen=True):
    """Start the main clock."""


class Choose(Command, frozen=True):
    """Start putting a wipe together."""


class Pick(Command, frozen=True):
    """Add a Table Card to the choice, or take it out again."""

    card: str


class Hold(Command, frozen=True):
    """Of several Hand Cards, use this one."""

    card: str


class Give(Command, frozen=True):
    pass


class Swap(Command, frozen=True):
    pass


class Peek(Command, frozen=True):
    """Show a hidden Hand Card on the shared screen for a moment."""


class Hide(Command, frozen=True):
    """End a peek."""


class Tap(Command, frozen=True):
    card: str


class ToFront(Command, frozen=True):
    card: str


class Hint(Command, frozen=True):
    hint: HintCard


class GiveUp(Command, frozen=True):
    pass


class Accept(Command, frozen=True):
    """The giver says that their word has been guessed, or that a near miss will do."""


class Guess(Command, frozen=True):
    word: str


class Note(Command, frozen=True):
    """Write down the word of the last spoken wipe."""

    word: str


class Invite(Command, frozen=True):
    """Ask the computer teammate for a wipe or, during its own, for a hint."""
