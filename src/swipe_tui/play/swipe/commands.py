"""What can be asked in an evening of SWIPE, beside the commands that every game has."""

from dataclasses import dataclass

from swipe_tui.play.commands import Command
from swipe_tui.swipe.moves import HostMove
from swipe_tui.swipe.scorecard import Series
from swipe_tui.swipe.setup import HouseRules, Terms


@dataclass(frozen=True)
class Plan:
    """How the next game is to be played. `seed` and `order` are for that one game only."""

    rules: HouseRules = HouseRules()
    terms: Terms = Terms()
    series: Series = Series()
    seed: int | None = None
    order: str = ""


class SetPlan(Command, frozen=True):
    plan: Plan


class Teach(Command, frozen=True):
    pass


class ShowStandings(Command, frozen=True):
    pass


class EndNight(Command, frozen=True):
    pass


class Decline(Command, frozen=True):
    """Deal the next game without the handicaps that catch-up suggests."""


class CountVotes(Command, frozen=True):
    """Close a vote without waiting for the rest."""


class Flip(Command, frozen=True):
    pass


class Letter(Command, frozen=True):
    """On a phone, the first letter also buzzes."""

    letter: str


class Backspace(Command, frozen=True):
    """Straight after a buzz, it takes the buzz back."""


class Clear(Command, frozen=True):
    pass


class NextSource(Command, frozen=True):
    """Make the same word from other tiles."""


class Enter(Command, frozen=True):
    """Shout the word that has been typed."""


class Pass(Command, frozen=True):
    pass


class StartTurn(Command, frozen=True):
    """Under a turn clock, the next player has the keyboard and is ready to see the table."""


class CallEnd(Command, frozen=True):
    pass


class Hint(Command, frozen=True):
    pass


class Challenge(Command, frozen=True):
    pass


class Overrule(Command, frozen=True):
    pass


class Remember(Command, frozen=True):
    """Keep what has just been overruled as a ruling of the household."""


class GiveWord(Command, frozen=True):
    """Ask which word went to the wrong rack, and who really said it."""


class Host(Command, frozen=True):
    move: HostMove
