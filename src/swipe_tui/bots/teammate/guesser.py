"""Guessing a secret word from what everyone at the table can see."""

from collections.abc import Collection, Mapping, Sequence
from heapq import nlargest

from swipe_tui.bots.teammate.knowledge import HINTS, POINTS, Noun, knowledge, words_of

# Each tap makes a card count this much more, up to a limit, so that it never drowns the rest.
TAP_WEIGHT = 0.25
MOST_TAPS = 3
# A hint is a matter of opinion (is a FISH a being?), so it favours nouns and rules none out.
BEST_KIND_POINTS = 2.5 * POINTS
OTHER_KIND_POINTS = 1.75 * POINTS


def guesses(
    cards: Sequence[str],
    *,
    taps: Mapping[str, int] | None = None,
    hint: str | None = None,
    near: str = "",
    exclude: Collection[str] = (),
    most: int = 10,
) -> list[str]:
    """The nouns likeliest to link these cards, best first, whatever the cards' order.

    `near` is a guess that was called close, so the nouns that share a root with it come first.
    No guess is a form of a card, of a word in `exclude` or of another guess. Unknown cards are
    ignored, and if none is known there are no guesses.
    """
    if hint is not None and hint not in HINTS:
        raise ValueError(f"{hint!r} is not one of {HINTS}")
    known = knowledge()
    weights = {
        card.strengths: 1 + TAP_WEIGHT * min((taps or {}).get(word, 0), MOST_TAPS)
        for word in sorted(cards)
        if (card := known.card(word))
    }
    if not weights:
        return []
    scores = [noun.prior + _hint_points(noun, hint) for noun in known.nouns]
    for strengths, weight in weights.items():
        scores = [score + weight * more for score, more in zip(scores, strengths, strict=True)]
    words = [words_of(card) for card in (*cards, *exclude)]
    barred = {known.numbers.get(word) for parts in words for word in ("".join(parts), *parts)}
    relatives = known.relatives(near) if near else set()
    best = nlargest(
        most + len(barred),
        range(len(scores)),
        key=lambda number: (number in relatives, scores[number]),
    )
    return [known.nouns[number].word for number in best if number not in barred][:most]


def _hint_points(noun: Noun, hint: str | None) -> float:
    if hint not in noun.kinds:
        return 0
    return BEST_KIND_POINTS if hint == noun.kinds[0] else OTHER_KIND_POINTS
