"""Following a word's links back to every word that it comes from."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from swipe_tui.words import shapes
from swipe_tui.words.links import Link, LinkKind, known_links

# Room for the words that one game asks about, in under a megabyte.
CACHED_WORDS = 2**10
# How many affixes may be peeled from a word that only a user's list knows.
MOST_GUESSES = 3
SHORTEST_GUESSED_ROOT = 4

INFLECTIONS = frozenset({LinkKind.PLURAL, LinkKind.FORM, LinkKind.HOMONYM})
# Links that lead to the same word in another shape, and so to its whole family.
FORMS = frozenset({LinkKind.PLURAL, LinkKind.FORM, LinkKind.SPELLING})
DERIVATIONS = frozenset({LinkKind.DERIVATION, LinkKind.CLIPPING})
# The meaning changes across these, so what lies beyond is not the word's family.
CHANGES = frozenset({LinkKind.NEW_MEANING, LinkKind.COMPOUND, LinkKind.LOOKALIKE})
# A doubtful link of one of these kinds speaks for only one of the word's meanings.
_DOUBLE_MEANINGS = frozenset({LinkKind.HOMONYM, LinkKind.CLIPPING, LinkKind.LOOKALIKE})


class Descent(NamedTuple):
    """The links that lead from a word back to one of its ancestors, in that order."""

    kinds: tuple[LinkKind, ...] = ()
    sure: bool = True

    def then(self, link: Link) -> "Descent":
        return Descent((*self.kinds, link.kind), self.sure and link.sure)

    @property
    def distance(self) -> tuple[bool, bool, bool, int]:
        """Sorts the closest kinship first. Forms are not counted, so ARMIES sorts as ARMY does."""
        kinds = self.kinds
        changed, derived = not CHANGES.isdisjoint(kinds), not DERIVATIONS.isdisjoint(kinds)
        return changed, derived, not self.sure, sum(kind not in FORMS for kind in kinds)


_ITSELF = Descent()


@lru_cache(CACHED_WORDS)
def ancestors(word: str) -> Mapping[str, Descent]:
    """The word itself and all that it is made from, each by the closest way."""
    found = {word: _ITSELF}
    waiting = [word]
    for child in waiting:
        descent = found[child]
        for link in _onward(child, descent):
            further = descent.then(link)
            if link.stem not in found or further.distance < found[link.stem].distance:
                found[link.stem] = further
                waiting.append(link.stem)
    return found


def _onward(word: str, descent: Descent) -> Iterator[Link]:
    """The links to follow from a word that `descent` has reached.

    A spelling with two meanings belongs to two families, and must not join them into one.
    """
    kinds = descent.kinds
    links = known_links(word)
    if links is None:
        links = list(guessed_links(word)) if len(kinds) < MOST_GUESSES else []
        if FORMS.issuperset(kinds):
            links += _guessed_halves(word)
    for link in links:
        if link.kind in FORMS:
            follow = True
        elif not (descent.sure or _DOUBLE_MEANINGS.isdisjoint(kinds)):
            # RESENT may be a form of RESEND, but that does not make it kin to SEND.
            follow = False
        elif link.kind is LinkKind.HOMONYM:
            # GROUND is a form of GRIND, but GROUNDS and GROUNDLESS have nothing to do with it.
            follow = all(kind is LinkKind.SPELLING for kind in kinds)
        elif link.kind is LinkKind.CLIPPING and not link.sure:
            # SUBS may be short for SUBMARINES, but a word derived from SUB says nothing of them.
            follow = FORMS.issuperset(kinds)
        else:
            # A compound is open to a vote for its halves, but not for what they only look like.
            follow = link.kind is not LinkKind.LOOKALIKE or LinkKind.COMPOUND not in kinds
        if follow:
            yield link


def guessed_links(word: str) -> Iterator[Link]:
    """Links by shape alone, for a word that only a user's list knows. None is sure."""
    for stem, affix, _ in shapes.inflected_from(word):
        if len(stem) >= shapes.SHORTEST_STEM and affix != "-ER":
            yield Link(LinkKind.PLURAL if affix == "-S" else LinkKind.FORM, stem, sure=False)
    for stem, _, safe in shapes.respelt_from(word):
        if safe:
            yield Link(LinkKind.SPELLING, stem, sure=False)
    for stem, _, safe in shapes.derived_from(word):
        if safe and len(stem) >= SHORTEST_GUESSED_ROOT:
            yield Link(LinkKind.DERIVATION, stem, sure=False)


def _guessed_halves(word: str) -> Iterator[Link]:
    """The built-in words that a user's word could be a compound of."""
    for cut in range(shapes.SHORTEST_STEM, len(word) - shapes.SHORTEST_STEM + 1):
        halves = word[:cut], word[cut:]
        if all(known_links(half) is not None for half in halves):
            yield from (Link(LinkKind.COMPOUND, half, sure=False) for half in halves)
