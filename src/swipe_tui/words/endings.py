"""A language's regular endings, and the meaning judge that goes by them and by base forms."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from swipe_tui.languages import Language
from swipe_tui.words.verdict import Relation, Verdict

_SHORTEST_ROOT = 4
_REMEMBERED = 4096


class Reading(NamedTuple):
    """One way to read a word: as `head` with another ending, in the family of that number."""

    family: int
    head: str
    stem: str


class Endings:
    """A family is its forms with `-` for the stem, the head first: `-EN -T -TE GE-T`."""

    def __init__(self, families: Iterable[str]) -> None:
        self._by_ending: defaultdict[str, list[tuple[int, str, str]]] = defaultdict(list)
        for number, family in enumerate(families):
            forms = family.split()
            for form in forms:
                start, _, ending = form.partition("-")
                self._by_ending[ending].append((number, start, forms[0]))
        self._longest = max(map(len, self._by_ending), default=0)

    def readings(self, word: str, shortest_stem: int = 2) -> Iterator[Reading]:
        """A head is among its own readings. Nothing here knows whether a head is a word."""
        for cut in range(max(len(word) - self._longest, shortest_stem), len(word) + 1):
            for family, start, head in self._by_ending.get(word[cut:], ()):
                if word.startswith(start) and len(stem := word[len(start) : cut]) >= shortest_stem:
                    yield Reading(family, head.replace("-", stem), stem)


class EndingsJudge:
    """It is sure only of what the base forms say outright. The rest is left to the table."""

    def __init__(
        self, language: Language, words: Container[str], bases: Callable[[str], list[str]]
    ) -> None:
        self._words, self._bases = words, bases
        self._endings, self._derivations = Endings(language.endings), Endings(language.derivations)
        self._readings = lru_cache(_REMEMBERED)(self._read)

    def compare(self, old: str, new: str) -> Verdict:
        if old == new:
            return Verdict(Relation.INFLECTION, f"{new} is the same word")
        short, long = sorted((old, new), key=lambda word: (len(word), word))
        if shared := {old, *self._bases(old)} & {new, *self._bases(new)}:
            base = short if short in shared else min(shared)
            sure = all(word == base or self._bases(word) == [base] for word in (old, new))
            why = _forms_of(base, short, long, "is", "are both")
            doubt = "" if sure else ", but may have its own meaning"
            return Verdict(Relation.INFLECTION, why + doubt, sure)
        alike = next((n for n, letter in enumerate(short) if letter != long[n]), len(short))
        if alike > 1 or short[:3] in long:
            if head := self._head(self._endings, old, new):
                why = _forms_of(head, short, long, "seems to be", "seem to be")
                return Verdict(Relation.INFLECTION, why, sure=False)
            if alike >= _SHORTEST_ROOT and self._head(self._derivations, old, new):
                return Verdict(Relation.DERIVATION, f"{long} seems to come from {short}", False)
        same_root = alike >= max(_SHORTEST_ROOT, len(short) - 2)
        if same_root or long.startswith(short) or long.endswith(short):
            return Verdict(Relation.LOOKALIKE, f"{long} may be related to {short}", sure=False)
        return Verdict(Relation.UNRELATED, f"{new} is a different word from {old}")

    def _head(self, endings: Endings, old: str, new: str) -> str:
        """A word of which both may be regular forms, if there is one."""
        shared = self._readings(endings, old) & self._readings(endings, new)
        heads = (
            each.head for each in shared if each.head in (old, new) or each.head in self._words
        )
        return min(heads, key=lambda head: (head not in (old, new), head), default="")

    def _read(self, endings: Endings, word: str) -> frozenset[Reading]:
        forms = {word, *self._bases(word)}
        return frozenset(reading for form in forms for reading in endings.readings(form))


def _forms_of(base: str, short: str, long: str, one: str, both: str) -> str:
    if base in (short, long):
        return f"{long if base == short else short} {one} a form of {base}"
    return f"{short} and {long} {both} forms of {base}"
