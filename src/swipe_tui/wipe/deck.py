"""A deck of cards and its discards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random


def shuffled(cards: Iterable[str], seed: int) -> tuple[str, ...]:
    # Only random() is promised to repeat across Python versions, and a replay must deal the same.
    chance = Random(seed)
    return tuple(sorted(cards, key=lambda _: chance.random()))


@dataclass(frozen=True)
class Deck:
    """`pile` is face down, top card first. `seed` is for the next reshuffle."""

    pile: tuple[str, ...]
    seed: int
    discards: tuple[str, ...] = ()

    def draw(self, count: int) -> tuple[tuple[str, ...], "Deck"]:
        """The discards are reshuffled if need be. If even they run out, fewer cards come."""
        deck = self
        if count > len(self.pile):
            deck = Deck(self.pile + shuffled(self.discards, self.seed), self.seed + 1)
        return deck.pile[:count], replace(deck, pile=deck.pile[count:])

    def topped(self, cards: Sequence[str]) -> "Deck":
        """The deck with these cards moved to the top of its pile, if they are in it."""
        return replace(self, pile=tuple(sorted(self.pile, key=lambda card: card not in cards)))

    def discard(self, cards: Sequence[str]) -> "Deck":
        return replace(self, discards=(*self.discards, *cards))

    def swap(self, cards: Sequence[str]) -> tuple[tuple[str, ...], "Deck"]:
        """As many new cards as old. An old one comes back only if there is no other."""
        fresh, deck = self.draw(len(cards))
        again, deck = deck.discard(cards).draw(len(cards) - len(fresh))
        return fresh + again, deck
