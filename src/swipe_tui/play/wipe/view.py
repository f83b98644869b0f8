"""Word Wipe as one viewer may see it. Times are seconds left, or ages."""

from msgspec import Struct

from swipe_tui.play.view import News, Question
from swipe_tui.seats.player import Player
from swipe_tui.wipe.setup import HintCard, Rules, label

HAIR = 0.001
"""Wake this much late, so that rounding cannot leave the clock short of what is due."""


class Clue(Struct, frozen=True):
    """A giver's cards. In a hand or a choice, a card that is face down is an empty string."""

    giver: int
    hand_card: str
    cards: tuple[str, ...]

    @property
    def clue(self) -> tuple[str, ...]:
        return self.hand_card, *self.cards


class RunningWipe(Clue, frozen=True):
    """Only the giver's own view has the `secret`. `tapped` is the age of each card's last tap."""

    lane: int
    sand: float
    secret: str
    hint: HintCard | None
    taps: tuple[str, ...]
    tapped: tuple[tuple[str, float], ...]
    misses: tuple[str, ...]
    near: str


class EndedWipe(Clue, frozen=True):
    lane: int
    secret: str
    guessed: bool
    timed_out: bool
    took: float
    age: float


class Mate(Struct, frozen=True):
    """The computer teammate. `unknown` is the cards in view that it does not know."""

    seat: int
    stuck: bool
    speechless: bool
    gives_in: float | None
    unknown: tuple[str, ...]


class FastWin(Struct, frozen=True):
    seconds: float
    when: float
    this_game: bool


class Results(Struct, frozen=True):
    """`tonight` is the games won and played."""

    won: bool
    text: str
    best: tuple[FastWin, ...]
    tonight: tuple[int, int]


class GameView(Struct, frozen=True):
    seat: int | None
    as_of: float
    """The stamp from which its times count."""
    players: tuple[Player, ...]
    phones: tuple[int, ...]
    rules: Rules
    plain_english: bool
    """Whether A to Z will do for its words."""
    lanes: int
    free_lane: int | None
    begun: bool
    paused: bool
    held: bool
    """The clock of a saved game waits for `Begin`."""
    elapsed: float
    left: float | None
    """None in an untimed game."""
    spread: tuple[str, ...]
    """The Table Cards by place. An empty place is an empty string. A pause hides them all."""
    cards_left: int
    hands: tuple[tuple[str, ...], ...]
    peeking: bool
    choice: Clue | None
    """The seat's own. The shared screen has the one being made at the keyboard."""
    question: Question | None
    wipes: tuple[RunningWipe, ...]
    past: tuple[EndedWipe, ...]
    teammate: Mate | None
    news: News | None
    results: Results | None

    @property
    def cards(self) -> list[str]:
        return [card for card in self.spread if card]

    @property
    def used(self) -> list[str]:
        return [wipe.secret for wipe in self.past if wipe.secret]

    @property
    def people_wipes(self) -> list[RunningWipe]:
        return [wipe for wipe in self.wipes if not self.players[wipe.giver].bot]

    @property
    def near_miss(self) -> RunningWipe | None:
        """The wipe whose giver is being asked about a near miss: of two, the one with the later."""
        asked = (wipe for wipe in self.people_wipes if wipe.near)
        return min(asked, key=lambda wipe: wipe.misses[::-1].index(wipe.near), default=None)

    def label_of(self, card: str) -> str:
        return label(self.spread.index(card))

    def wipe_in(self, lane: int) -> RunningWipe | None:
        return next((wipe for wipe in self.wipes if wipe.lane == lane), None)

    def wipe_with(self, card: str) -> RunningWipe | None:
        return next((wipe for wipe in self.wipes if card in wipe.clue), None)
