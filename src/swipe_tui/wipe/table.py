"""The table: where every card is. It never changes; an event makes another."""

from collections.abc import Collection
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from swipe_tui.wipe.deck import Deck
from swipe_tui.wipe.setup import HintCard, Setup, label


@dataclass(frozen=True)
class Wipe:
    """One attempt to clear cards. A lane is the place on the table where it runs.

    In spoken play `secret` is empty, unless it is recorded afterwards.
    """

    lane: int
    giver: int
    hand_card: str
    cards: tuple[str, ...]
    began: float
    ends: float
    secret: str = ""
    links: str = ""
    """The giver's explanation of the clue. It gives the secret away, so it is shown afterwards."""
    hint: HintCard | None = None
    taps: tuple[str, ...] = ()
    misses: tuple[str, ...] = ()
    near: str = ""
    """The latest miss that was close enough for the giver to accept."""

    @property
    def clue(self) -> tuple[str, ...]:
        return self.hand_card, *self.cards


class PastWipe(NamedTuple):
    wipe: Wipe
    guessed: bool
    at: float


@dataclass(frozen=True)
class Table:
    """Cards that are in a wipe keep their place in `spread` or a hand until it is over."""

    setup: Setup
    table_deck: Deck
    hand_deck: Deck
    spread: tuple[str, ...]
    """The Table Cards by place. An empty place is an empty string."""
    hands: tuple[tuple[str, ...], ...]
    wipes: tuple[Wipe, ...] = ()
    """Those that are running, by lane."""
    past: tuple[PastWipe, ...] = ()
    began: float | None = None
    ended: float | None = None

    @classmethod
    def opening(cls, setup: Setup) -> "Table":
        size = setup.rules.hand
        spread, table_deck = Deck(setup.table_deck, setup.seed).draw(setup.rules.cards)
        held, hand_deck = Deck(setup.hand_deck, setup.seed).draw(size * len(setup.players))
        hands = tuple(held[start : start + size] for start in range(0, len(held), size))
        return cls(setup, table_deck, hand_deck, spread, hands)

    @property
    def cards(self) -> list[str]:
        return [card for card in self.spread if card]

    @property
    def over(self) -> bool:
        return self.ended is not None

    @property
    def won(self) -> bool:
        return not any(self.spread)

    @property
    def used(self) -> list[str]:
        return [wipe.secret for wipe, _, _ in self.past if wipe.secret]

    @property
    def free_lane(self) -> int | None:
        return next((lane for lane in range(self.setup.lanes) if not self.wipe_in(lane)), None)

    @property
    def deadline(self) -> float:
        minutes = self.setup.rules.minutes
        return self.began + 60 * minutes if minutes and self.began is not None else inf

    def elapsed(self, now: float) -> float:
        """By the main clock, which stops at the end."""
        until = min(now if self.ended is None else self.ended, self.deadline)
        return 0.0 if self.began is None else until - self.began

    def label_of(self, card: str) -> str:
        return label(self.spread.index(card))

    def wipe_in(self, lane: int) -> Wipe | None:
        return next((wipe for wipe in self.wipes if wipe.lane == lane), None)

    def wipe_by(self, seat: int) -> Wipe | None:
        return next((wipe for wipe in self.wipes if wipe.giver == seat), None)

    def wipe_with(self, card: str) -> Wipe | None:
        return next((wipe for wipe in self.wipes if card in wipe.clue), None)

    def visible_to(self, seat: int, hidden: Collection[int] = ()) -> list[str]:
        """The cards "in play" for this player: never one that is hidden from them."""
        hands = (
            hand
            for owner, hand in enumerate(self.hands)
            if owner == seat or not (self.setup.rules.hidden or owner in hidden)
        )
        shown = [wipe.hand_card for wipe in self.wipes]
        return [*self.cards, *shown, *(card for hand in hands for card in hand)]
