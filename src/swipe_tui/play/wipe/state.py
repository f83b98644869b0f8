"""All that a game of Word Wipe holds beside the rules' table."""

from math import inf

from msgspec import Struct, field

from swipe_tui.play import session
from swipe_tui.play.wipe.recorder import Recorder
from swipe_tui.play.wipe.teammate import Teammate
from swipe_tui.seats.player import people
from swipe_tui.wipe.events import Promoted, Tapped
from swipe_tui.wipe.moves import Begin, Give, Move
from swipe_tui.wipe.refusals import Refusal
from swipe_tui.wipe.table import Table, Wipe

IDLE = 6.0
"""After this long, a choice that has not been touched is no longer in anyone's way."""


class Choice(Struct):
    """A wipe that a player is putting together."""

    seat: int
    touched: float
    phone: bool = False
    """It is being made on the seat's phone, and so is nobody else's to see."""
    held: int = 0
    """Which of their Hand Cards it uses."""
    cards: list[str] = field(default_factory=list)
    asking: bool = False
    """It is complete, and waits for its secret word."""
    doubted: str = ""
    """A secret that has been questioned once, and will be used if it is given again."""

    def reopen(self) -> None:
        self.asking, self.doubted = False, ""

    def toggle(self, card: str) -> None:
        if card in self.cards:
            self.cards.remove(card)
        else:
            self.cards.append(card)

    def hand_card(self, table: Table) -> str:
        hand = table.hands[self.seat]
        return hand[self.held % len(hand)]

    def move(self, table: Table, secret: str = "", hidden: tuple[int, ...] = ()) -> Give:
        return Give(self.seat, self.hand_card(table), tuple(self.cards), secret, hidden=hidden)


class State(session.State):
    def __init__(self, recorder: Recorder) -> None:
        super().__init__()
        self.recorder = recorder
        self.rules = self.table.setup.rules
        self.held = self.table.began is not None
        """A saved game that has been taken up waits to be started again."""
        self.choices: dict[int, Choice] = {}
        self.peek_ends = -inf
        self.tapped: dict[str, float] = {}
        """When each card was last tapped."""
        self.teammate = Teammate(1, self.table, self.now) if len(self.people) == 1 else None

    @property
    def table(self) -> Table:
        return self.recorder.game.table

    @property
    def now(self) -> float:
        return self.recorder.now

    @property
    def people(self) -> list[int]:
        return people(self.table.setup.players)

    def choice(self, seat: int | None) -> Choice | None:
        """A seat's own, or else the one being made at the keyboard."""
        if seat is None:
            return next((choice for choice in self.choices.values() if not choice.phone), None)
        return self.choices.get(seat)

    def hides(self, seat: int) -> bool:
        """Whether its hand lies face down. Someone alone has only a phone to hide it for."""
        if self.teammate and seat != self.teammate.seat:
            return seat in self.phones
        return self.rules.hidden or seat in self.recorder.face_down

    def wipe_to_end(self, seat: int) -> Wipe | None:
        """Their own, or the teammate's, which never gives up by itself."""
        return next(iter(self.table.wipes), None) if self.teammate else self.table.wipe_by(seat)

    @property
    def teammate_due(self) -> float:
        """It never takes the table from someone who has picked cards."""
        picking = any(choice.cards for choice in self.choices.values()) and not self.table.wipes
        late = self.now >= self.table.deadline
        return self.teammate.due if self.teammate and not (picking or late) else inf

    @property
    def choice_lapses(self) -> float:
        """A seat key pressed by mistake must not keep the letters from a wipe that is running."""
        choice = self.choice(None)
        return choice.touched + IDLE if choice and not choice.cards and self.table.wipes else inf

    def pass_time(self, now: float) -> None:
        self.recorder.pass_time(now)
        if self.now >= self.choice_lapses and (choice := self.choice(None)):
            del self.choices[choice.seat]
        self._settle()

    def play(self, move: Move) -> Refusal | None:
        outcome = self.recorder.play(move)
        if isinstance(outcome, Tapped | Promoted):
            self.tapped[outcome.card] = self.now
        self._settle()
        return outcome if isinstance(outcome, Refusal) else None

    def begin(self) -> None:
        if self.table.began is None:
            self.play(Begin())

    def _settle(self) -> None:
        """Drop whatever the table no longer allows."""
        table = self.table
        self.choices = {s: choice for s, choice in self.choices.items() if not table.wipe_by(s)}
        too_late = table.over or table.free_lane is None or self.now >= table.deadline
        for choice in self.choices.values():
            free = [each for each in choice.cards if each in table.spread]
            free = [each for each in free if not table.wipe_with(each)]
            if free != choice.cards or too_late:
                choice.cards = free
                choice.reopen()
        if self.teammate:
            self.teammate.watch(table, self.now)
