"""A wipe that a player is putting together."""

from msgspec import Struct, field

from swipe_tui.wipe.moves import Give
from swipe_tui.wipe.table import Table


class Choice(Struct):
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
