"""The meaning judge: is a new word only the old one over again? docs/judge.md gives the method."""

from typing import NamedTuple

from swipe_tui.words.ancestry import (
    CHANGES,
    DERIVATIONS,
    FORMS,
    INFLECTIONS,
    Descent,
    ancestors,
    guessed_links,
)
from swipe_tui.words.links import Kind, known_links
from swipe_tui.words.verdict import Relation, Verdict

# Each affix moves the meaning a little, so past this many the kinship is open to a vote.
MOST_SURE_DERIVATIONS = 2

_SAME_WORD = frozenset({Kind.PLURAL, Kind.SPELLING})


class _Kinship(NamedTuple):
    """Two words and an ancestor of both, which may be `near` itself."""

    root: str
    near: str
    far: str
    near_descent: Descent
    far_descent: Descent

    @property
    def both(self) -> Descent:
        near, far = self.near_descent, self.far_descent
        return Descent(near.kinds + far.kinds, near.sure and far.sure)

    def rank(self) -> tuple[object, ...]:
        """The closest first, and a direct descent before cousins. The rest picks the wording."""
        return self.both.distance, self.near_descent.distance, len(self.both.kinds), self.root


def compare(old: str, new: str) -> Verdict:
    """Judge two upper-case words by meaning alone. Their order changes only the wording."""
    if old == new:
        return Verdict(Relation.INFLECTION, f"{new} is the same word")
    if not ancestors(old).keys().isdisjoint(ancestors(new)):
        kinships = [kinship for kinship in _kinships(old, new) if _counts(kinship)]
        if kinships:
            return _verdict(min(kinships, key=_Kinship.rank))
    if old in new or new in old:
        kinship = _guessed_kinship(*sorted((old, new), key=len))
        if kinship:
            return _verdict(kinship)
        return Verdict(Relation.LOOKALIKE, f"{new} only looks like {old}")
    return Verdict(Relation.UNRELATED, f"{new} is a different word from {old}")


def share_root(a: str, b: str) -> bool:
    """Whether there is any kinship, even RAINBOW's with RAINCOAT, or a doubtful one."""
    return not ancestors(a).keys().isdisjoint(ancestors(b))


def same_word(a: str, b: str) -> bool:
    """Whether they are equal but for a plural or a spelling, as COLOURS and COLOR are."""
    return any(_SAME_WORD.issuperset(kinship.both.kinds) for kinship in _kinships(a, b))


def _kinships(a: str, b: str) -> list[_Kinship]:
    kinships = []
    for root in ancestors(a).keys() & ancestors(b).keys():
        ways = [(ancestors(word)[root], word) for word in (a, b)]
        ways.sort(key=lambda way: (way[0].distance, len(way[0].kinds), way[1]))
        (near_descent, near), (far_descent, far) = ways
        kinships.append(_Kinship(root, near, far, near_descent, far_descent))
    return kinships


def _guessed_kinship(short: str, long: str) -> _Kinship | None:
    """Go by shape where a built-in word has no stem, and a user's list supplies one."""
    if known_links(short) is not None or known_links(long):
        return None
    for link in guessed_links(long):
        if link.stem == short:
            return _Kinship(short, short, long, Descent(), Descent().then(link))
    return None


def _counts(kinship: _Kinship) -> bool:
    """RAINBOW is a compound of RAIN and of RAINS, but is nothing to RAINY or RAINCOAT."""
    if CHANGES.isdisjoint(kinship.both.kinds):
        return True
    return all(kind in INFLECTIONS or kind is Kind.SPELLING for kind in kinship.near_descent.kinds)


def _verdict(kinship: _Kinship) -> Verdict:
    root, near, far, near_descent, _ = kinship
    kinds, sure = kinship.both
    cousins = not DERIVATIONS.isdisjoint(near_descent.kinds)
    # RECALL is doubtfully from CALL, which is too little to tie it to CALLER.
    if Kind.LOOKALIKE in kinds or (cousins and not sure):
        why = f"{far} may be related to {near}, but means something else"
        return Verdict(Relation.LOOKALIKE, why, sure=False)
    if Kind.COMPOUND in kinds:
        why = f"{far} {'is' if sure else 'may be'} a compound made with {root}"
        return Verdict(Relation.COMPOUND, why, sure)
    if [kind for kind in kinds if kind not in FORMS] == [Kind.CLIPPING]:
        return Verdict(Relation.DERIVATION, f"{far} is short for {near}", sure)
    if not DERIVATIONS.isdisjoint(kinds):
        sure = sure and not cousins and kinds.count(Kind.DERIVATION) <= MOST_SURE_DERIVATIONS
        subject = f"{far} comes" if near == root else f"{near} and {far} both come"
        return Verdict(Relation.DERIVATION, f"{subject} from {root}", sure)
    if INFLECTIONS.isdisjoint(kinds):
        return Verdict(Relation.SPELLING, f"{far} is another spelling of {near}", sure)
    if kinds == (Kind.PLURAL,):
        why = f"{far} is only the plural of {near}"
    elif INFLECTIONS.isdisjoint(near_descent.kinds):
        why = f"{far} is a form of {near}"
    else:
        why = f"{near} and {far} are both forms of {root}"
    return Verdict(Relation.INFLECTION, why, sure)
