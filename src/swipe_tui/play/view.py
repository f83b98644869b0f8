"""What a viewer is shown, in any game. It is all frozen, and holds nothing hidden from them."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from swipe_tui.play.commands import Kind, Viewer
from swipe_tui.play.refusals import BRIEF, Refusal
from swipe_tui.seats.player import Player

G = TypeVar("G")
N = TypeVar("N")
Stage = Literal[
    "gathering", "buzzer-test", "teach-in", "game", "results", "standings", "catch-up", "champion"
]
Tone = Literal["", "mine", "lost", "good"]
Permissions = Mapping[Kind, Refusal | None]
"""The commands that a viewer has, each with why not just now, or None."""


class News(NamedTuple):
    """A line of commentary."""

    text: str
    tone: Literal["play", "refusal", "note"] = "note"
    seat: int | None = None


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
    awaited: tuple[int, ...] = ()
    """Those who are asked and have yet to answer. Nobody waits for a phone that has gone."""
    voter: int | None = None
    """Whose ballot the keyboard casts next."""
    evidence: tuple[str, ...] = ()


class Prompt(Struct, frozen=True):
    """What is happening and what the viewer may do, for the terminal and the phones alike.

    `kind` is a stable name for the situation. `id` changes whenever the viewer is asked for
    something else, so that a command made for an earlier prompt can be told from a fresh one.
    """

    kind: str
    headline: str
    detail: str = ""
    tone: Tone = ""
    seconds: float | None = None
    """Left on whichever clock matters to this viewer."""
    awaited: tuple[int, ...] = ()
    last_try: str = ""
    """How the viewer's own last try ended."""
    id: str = ""
    permissions: Permissions = MappingProxyType({})

    def allows(self, kind: Kind) -> bool:
        return kind in self.permissions and self.permissions[kind] is None

    def shows(self, kind: Kind) -> bool:
        """Whether its control should look usable: it is allowed, or will be in a moment."""
        refusal = self.permissions.get(kind)
        return self.allows(kind) or (refusal is not None and refusal.reason in BRIEF)

    def why_not(self, kind: Kind) -> str:
        refusal = self.permissions.get(kind)
        return refusal.message if refusal else ""


class Seat(Struct, frozen=True):
    player: Player
    phone: bool
    phone_gone: bool
    ready: bool
    wish: str
    """What they are ready for, if it is not simply to go on."""
    playing: bool
    """A person has it, and has not left."""


class TriedBuzz(Struct, frozen=True):
    """In the buzzer test: how long after the first it came, and the handicap that was added."""

    seat: int
    behind: float | None
    delay: float
    has_floor: bool


class View(Struct, Generic[G, N], frozen=True):
    """`game` is the game's own view, while one is on show, and `night` is how the night stands."""

    viewer: Viewer
    stage: Stage
    scene: int
    """Each stage that the evening opens, and so each game, has a number of its own."""
    seats: tuple[Seat, ...]
    prompt: Prompt
    game: G | None
    night: N
    buzzes: tuple[TriedBuzz, ...]
    wishes: tuple[str, ...]
    """What a seat can be ready for, other than going on."""
    notice: str
    """A warning for the room, to be shown as this scene opens."""

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]
