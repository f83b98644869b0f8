"""Choosing a wipe to give: a secret word, and cards that each lead straight to it."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from swipe_tui.bots.teammate.guesser import guesses
from swipe_tui.bots.teammate.knowledge import kind_of, knowledge, words_of
from swipe_tui.text import listed
from swipe_tui.words.meaning import share_root

# Hand Cards each for the player and the teammate. With one, the last Table Cards mostly stall.
SOLO_HAND = 5
MOST_TABLE_CARDS = 4
# A wipe is fair if the teammate, shown the same cards and hint, would get it this soon.
FAIR_GUESSES = 5


class WipePlan(NamedTuple):
    secret: str
    hand_card: str
    cards: tuple[str, ...]
    """The Table Cards, strongest link first."""
    hint: str
    links: str
    """A sentence to show afterwards. It gives the secret away."""


def plan_wipe(
    hand: Sequence[str],
    table: Sequence[str],
    *,
    used: Collection[str] = (),
    visible: Collection[str] = (),
) -> WipePlan | None:
    """The fair wipe that clears most cards, or None if these cards allow no fair one.

    `table` is the Table Cards that are free to take, and `visible` any other cards in view. The
    secret shares no root with any of these, with a card in `hand` or with a `used` word.
    """
    barred = [*hand, *table, *visible, *used]
    for _, secret, hand_card, cards in sorted(_candidates(hand, table), reverse=True):
        if any(_too_close(secret, word) for card in barred for word in words_of(card)):
            continue
        hint = kind_of(secret)
        if secret in guesses([hand_card, *cards], hint=hint, exclude=barred, most=FAIR_GUESSES):
            links = f"{secret} goes with {listed([hand_card, *cards])}."
            return WipePlan(secret, hand_card, cards, hint, links)
    return None


def _too_close(secret: str, word: str) -> bool:
    # The dictionary does not take apart every compound, and has no names such as BATMAN.
    return (len(word) > 2 and word in secret) or secret in word or share_root(secret, word)


def _candidates(
    hand: Sequence[str], table: Sequence[str]
) -> Iterator[tuple[tuple[int, int], str, str, tuple[str, ...]]]:
    """Each is its merit, a secret, a Hand Card and the Table Cards."""
    links = {word: _links(word) for word in (*hand, *table)}
    for hand_card in hand:
        for secret, points in links[hand_card].items():
            linked = {card: links[card][secret] for card in table if secret in links[card]}
            cards = sorted(linked, key=linked.__getitem__, reverse=True)[:MOST_TABLE_CARDS]
            if cards:
                merit = len(cards), points + sum(linked[card] for card in cards)
                yield merit, secret, hand_card, tuple(cards)


def _links(word: str) -> dict[str, int]:
    """The nouns that a card leads straight to, each with its points."""
    known = knowledge()
    card = known.card(word)
    if card is None:
        return {}
    return {noun: card.strengths[known.numbers[noun]] for noun in card.links}
