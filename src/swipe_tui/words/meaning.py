"""The meaning judge: is a new word only the old one over again? docs/judge.md gives the method."""

from functools import cache
from typing import NamedTuple

from swipe_tui.assets import WORDLISTS
from swipe_tui.words.ancestry import (
    DERIVATIONS,
    FORMS,
    INFLECTIONS,
    Descent,
    ancestors,
    guessed_links,
)
from swipe_tui.words.links import LinkKind, known_links
from swipe_tui.words.sorted_text import SortedText
from swipe_tui.words.verdict import Relation, Verdict

# Every steal that the judge refuses among the built-in words, worked out when the data is built.
KIN_FILE = WORDLISTS / "kin.txt"

# Each affix moves the meaning a little, so past this many the judge is not sure.
MOST_SURE_DERIVATIONS = 2

_SAME_WORD = frozenset({LinkKind.PLURAL, LinkKind.SPELLING})


class _Kinship(NamedTuple):
    """Two words and an ancestor of both. `near` is the closer to that root, and may be it."""

    root: str
    near: str
    far: str
    near_descent: Descent
    far_descent: Descent

    @property
    def path(self) -> Descent:
        """Every link between the two words."""
        near, far = self.near_descent, self.far_descent
        return Descent(near.kinds + far.kinds, near.sure and far.sure)

    def rank(self) -> tuple[object, ...]:
        """The closest first, and a direct descent before cousins. The rest picks the wording."""
        return self.path.distance, self.near_descent.distance, len(self.path.kinds), self.root


def compare(old: str, new: str) -> Verdict:
    """Judge two upper-case words by meaning alone. Their order changes only the wording."""
    if old == new:
        return Verdict(Relation.INFLECTION, f"{new} is the same word")
    if kinships := [kinship for kinship in _kinships(old, new) if _is_arguable(kinship)]:
        return _verdict(min(kinships, key=_Kinship.rank))
    if old in new or new in old:
        if kinship := _guessed_kinship(*sorted((old, new), key=len)):
            return _verdict(kinship)
        return Verdict(Relation.LOOKALIKE, f"{new} only looks like {old}")
    return Verdict(Relation.UNRELATED, f"{new} is a different word from {old}")


def refused_steals(old: str, allow_derived: bool = False) -> list[str]:
    """The other words that have all the letters of `old`, and that `compare` refuses for it.

    This speaks only for pairs of built-in words, and knows nothing of a household's rulings.
    """
    forms, _, derived = (_kin_file().get(old) or "").partition("\t")
    return forms.split() if allow_derived else forms.split() + derived.split()


def share_root(a: str, b: str) -> bool:
    """Whether there is any kinship, even RAINBOW's with RAINCOAT, or a doubtful one."""
    return not ancestors(a).keys().isdisjoint(ancestors(b))


def same_word(a: str, b: str) -> bool:
    """Whether they are equal but for a plural or a spelling, as COLOURS and COLOR are."""
    return any(_SAME_WORD.issuperset(kinship.path.kinds) for kinship in _kinships(a, b))


@cache
def _kin_file() -> SortedText:
    return SortedText(KIN_FILE)


def _kinships(a: str, b: str) -> list[_Kinship]:
    kinships = []
    for root in ancestors(a).keys() & ancestors(b).keys():
        ways = [(ancestors(word)[root], word) for word in (a, b)]
        ways.sort(key=lambda way: (way[0].distance, len(way[0].kinds), way[1]))
        (near_descent, near), (far_descent, far) = ways
        kinships.append(_Kinship(root, near, far, near_descent, far_descent))
    return kinships


def _guessed_kinship(short: str, long: str) -> _Kinship | None:
    """A user's own word may be the stem of a built-in one, as JEEPER would be of JEEPERS."""
    if known_links(short) is not None or known_links(long):
        return None
    for link in guessed_links(long):
        if link.stem == short:
            return _Kinship(short, short, long, Descent(), Descent().then(link))
    return None


def _is_arguable(kinship: _Kinship) -> bool:
    """Whether a player could object on the strength of it.

    A compound or a lookalike is tied only to its root and the root's forms. So RAINBOW is a
    compound of RAIN and of RAINS, but is nothing to RAINY or RAINCOAT.
    """
    kinds = kinship.path.kinds
    if LinkKind.COMPOUND in kinds or LinkKind.LOOKALIKE in kinds:
        return (FORMS | INFLECTIONS).issuperset(kinship.near_descent.kinds)
    return True


def _verdict(kinship: _Kinship) -> Verdict:
    root, near, far, near_descent, _ = kinship
    kinds, sure = kinship.path
    # Cousins are each derived from the root, as READER and REREAD are from READ.
    cousins = not DERIVATIONS.isdisjoint(near_descent.kinds)
    origin = (
        f"{far} comes from {root}" if near == root else f"{near} and {far} both come from {root}"
    )
    # A doubtful link cannot make cousins: RECALL may be from CALL, but is allowed for CALLER.
    if LinkKind.LOOKALIKE in kinds or (cousins and not sure):
        why = f"{far} may be related to {near}, but means something else"
        return Verdict(Relation.LOOKALIKE, why, sure=False)
    if LinkKind.COMPOUND in kinds:
        why = f"{far} {'is' if sure else 'may be'} a compound made with {root}"
        return Verdict(Relation.COMPOUND, why, sure)
    if LinkKind.NEW_MEANING in kinds:
        # Whether a word names something new is a matter of opinion, so it is never sure.
        return Verdict(Relation.NEW_MEANING, f"{origin}, but the meaning is new", sure=False)
    if [kind for kind in kinds if kind not in FORMS] == [LinkKind.CLIPPING]:
        return Verdict(Relation.DERIVATION, f"{far} is short for {near}", sure)
    if not DERIVATIONS.isdisjoint(kinds):
        sure = sure and not cousins and kinds.count(LinkKind.DERIVATION) <= MOST_SURE_DERIVATIONS
        return Verdict(Relation.DERIVATION, origin, sure)
    if INFLECTIONS.isdisjoint(kinds):
        return Verdict(Relation.SPELLING, f"{far} is another spelling of {near}", sure)
    return Verdict(Relation.INFLECTION, _inflection_reason(kinship), sure)


def _inflection_reason(kinship: _Kinship) -> str:
    root, near, far, near_descent, _ = kinship
    kinds, sure = kinship.path
    if not INFLECTIONS.isdisjoint(near_descent.kinds):
        why = f"{near} and {far} are both forms of {root}"
    elif kinds == (LinkKind.PLURAL,) and sure:
        why = f"{far} is only the plural of {near}"
    else:
        why = f"{far} is a form of {near}"
    return why if sure else f"{why}, but may have its own meaning"
