"""Who can ask something of an evening, and what they can ask in any game.

Each game adds commands of its own, in its folder.
"""

from msgspec import Struct

from swipe_tui.seats.player import Player


class Viewer(Struct, frozen=True):
    """Whoever sends a command or is shown a view.

    At the terminal it is the room as a whole, or a seat that has pressed its own key. In a
    browser it is a seat's phone or, with no seat, a watcher.
    """

    seat: int | None = None
    browser: bool = False


SCREEN = Viewer()
WATCHER = Viewer(browser=True)


class Command(Struct, frozen=True):
    pass


Kind = type[Command]


class Tick(Command, frozen=True):
    """Time has passed. Bots think only on a tick, so that no key waits for them."""


class Pause(Command, frozen=True):
    """The screen is showing something else, so the clock stops and the evening stays as it is."""


class Resume(Command, frozen=True):
    pass


class Abandon(Command, frozen=True):
    """The game will count for nothing, and cannot be resumed."""


class Undo(Command, frozen=True):
    pass


class Buzz(Command, frozen=True):
    pass


class Answer(Command, frozen=True):
    """To the view's question: an option's id, or a word."""

    choice: str


class Back(Command, frozen=True):
    """One step back in a challenge, or in a choice of cards."""


class Join(Command, frozen=True):
    player: Player


class ChangeSeat(Command, frozen=True):
    """Between games, the seat of the player whose id is `was` is given to `player`."""

    was: str
    player: Player


class FreeSeat(Command, frozen=True):
    player_id: str


class TryBuzzers(Command, frozen=True):
    pass


class Start(Command, frozen=True):
    """Deal the next game."""


class Ready(Command, frozen=True):
    """The evening goes on once everyone is."""

    ready: bool = True


class Wish(Command, frozen=True):
    """To be ready, but for one of the view's `wishes`. Whatever most are ready for is done."""

    wish: str


class Gather(Command, frozen=True):
    """Change who is playing, or how, for the next game."""


class Dismiss(Command, frozen=True):
    """Return to the stage before this one."""
