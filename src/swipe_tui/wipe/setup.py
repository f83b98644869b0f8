"""Everything that is settled before the cards are dealt."""

from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Literal, get_args

from swipe_tui.seats.player import COLOURS, MOST_PLAYERS, Player, name_problem, people
from swipe_tui.text import counted

CARDS_DEALT = range(8, 21)
MOST_MINUTES = 60
TWO_LANES_FROM = 6
HintCard = Literal["being", "place", "thing"]
HINT_CARDS: tuple[HintCard, ...] = get_args(HintCard)
SAND = 30.0
"""The seconds in a wipe's sand timer."""
_LETTERS, PREFIX = ascii_uppercase[:-1], ascii_uppercase[-1]


def label(place: int) -> str:
    """A to Y, then ZA to ZY, then ZZA: none is the start of another, so none needs an Enter."""
    prefixes, letter = divmod(place, len(_LETTERS))
    return PREFIX * prefixes + _LETTERS[letter]


@dataclass(frozen=True)
class Rules:
    cards: int = 10
    minutes: int = 5
    """0 is untimed."""
    typed: bool = False
    hidden: bool = False
    hand: int = 1
    """Hand Cards for each player."""


@dataclass(frozen=True)
class Setup:
    """A seat is an index into `players`. The decks are in the order that they are dealt.

    No word is on two cards, so a card is known by its word. `seed` reshuffles the discards.
    """

    players: tuple[Player, ...]
    table_deck: tuple[str, ...]
    hand_deck: tuple[str, ...]
    rules: Rules = Rules()
    seed: int = 0

    @property
    def lanes(self) -> int:
        return 2 if len(self.players) >= TWO_LANES_FROM else 1

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def joined_by(self, player: Player) -> "Setup":
        return replace(self, players=(*self.players, player))

    def seating_problem(self) -> str | None:
        players = self.players
        if not 2 <= len({player.id for player in players}) == len(players) <= MOST_PLAYERS:
            return f"a game has 2 to {MOST_PLAYERS} different players"
        if any(player.bot for player in players) and not (
            len(players) == 2 and people(players) == [0] and self.rules.typed
        ):
            return "the computer teammate plays a typed game with one person"
        for seat, player in enumerate(players):
            if problem := name_problem(player.name, players[:seat], stored=True):
                return problem
            if player.colour not in range(COLOURS):
                return f"there is no colour {player.colour}"
        return None

    def shortage(self) -> str | None:
        """Why the decks are too small to play with: each needs a card left over after the deal."""
        for kind, deck, dealt in (
            ("Table", self.table_deck, self.rules.cards),
            ("Hand", self.hand_deck, self.rules.hand * len(self.players)),
        ):
            if len(deck) <= dealt:
                has = counted(len(deck), "card")
                return f"the deck of {kind} Cards has {has}, and this game needs {dealt + 1}"
        return None
