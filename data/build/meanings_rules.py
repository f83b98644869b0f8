"""Finding each word's possible stems in the lexicon, and guessing which of them are real."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from meanings_sources import Sources

from swipe_tui.words import shapes
from swipe_tui.words.links import Kind, Link

# SCOWL's levels: words that everyone knows, and words that most people have met.
EVERYDAY = 35
FAMILIAR = 50
# Below these lengths a word hides in others by chance too often for its shape to count.
SHORTEST_SAFE_STEM = 4
SHORTEST_LIKELY_STEM = 5

PARTS_TAKING = {
    "-S": {"noun", "verb"},
    "-ED": {"verb"},
    "-ING": {"verb"},
    "-ER": {"adj"},
    "-EST": {"adj"},
}


class Candidate(NamedTuple):
    """A stem that a word may have. `guess` is None where the rules take it for a lookalike."""

    stem: str
    affix: str
    guess: Link | None


class Rules:
    def __init__(self, levels: Mapping[str, int], sources: Sources) -> None:
        self._levels = levels
        self._sources = sources
        self._respellings: dict[str, set[str]] = defaultdict(set)
        for word in levels:
            for stem, _, _ in shapes.respelt_from(word):
                if stem in levels:
                    self._respellings[word].add(stem)
                    self._respellings[stem].add(word)

    def spellings(self, word: str) -> Iterator[Candidate]:
        """Only towards the usual American spelling, so that no links run in a circle."""
        sources = self._sources
        synonyms = sources.synonyms[word] & self._levels.keys()
        for stem in sorted(self._respellings[word] | synonyms):
            if self._rank(stem) >= self._rank(word):
                continue
            regional = len(sources.regional & {word, stem})
            if stem in self._respellings[word]:
                same = regional == 2 or stem in synonyms
            elif _one_slip_apart(word, stem):
                same = regional > 0 and sources.synonyms[word] == sources.synonyms[stem]
            else:
                continue
            yield Candidate(stem, "spelling", Link(Kind.SPELLING, stem) if same else None)

    def inflections(self, word: str) -> Iterator[Candidate]:
        sources = self._sources
        regular = {
            stem: affix for stem, affix, _ in shapes.inflected_from(word) if stem in self._levels
        }
        listed = sorted(each for each in sources.stems[word] if each[0] in self._levels)
        for stem, part in listed:
            if stem not in regular and self._has_forms(word):
                kind = Kind.HOMONYM
            else:
                kind = Kind.PLURAL if part == "noun" else Kind.FORM
            yield Candidate(stem, regular.get(stem, "irregular"), Link(kind, stem))
        fitting = [
            stem for stem, affix in regular.items() if sources.parts[stem] & PARTS_TAKING[affix]
        ]
        for stem, affix in regular.items():
            if affix == "-ER" and (stem not in fitting or word in sources.headwords):
                continue
            if listed:
                likely = stem in fitting and affix == "-S" and word == stem + "S"
            elif word in sources.headwords:
                likely = stem in fitting or self._backed(word, stem)
            else:
                likely = stem in fitting or not fitting
            plural = affix == "-S" and "noun" in (sources.parts[stem] or {"noun"})
            link = Link(Kind.PLURAL if plural else Kind.FORM, stem)
            yield Candidate(stem, affix, link if likely else None)

    def derivations(self, word: str) -> Iterator[Candidate]:
        for stem, affix, safe in shapes.derived_from(word):
            if stem not in self._levels or len(stem) < shapes.SHORTEST_STEM - safe:
                continue
            if affix.startswith("-") and not safe and self._is_only_a_form(stem):
                continue
            if self._backed(word, stem):
                guess = Link(Kind.DERIVATION, stem)
            elif len(stem) >= (SHORTEST_SAFE_STEM if safe else SHORTEST_LIKELY_STEM):
                guess = Link(Kind.DERIVATION, stem, sure=safe and len(stem) > SHORTEST_SAFE_STEM)
            else:
                guess = None
            yield Candidate(stem, affix, guess)

    def altered_stems(self, word: str) -> Iterator[Candidate]:
        """WordNet's relatives that no affix accounts for, as CHOOSE is to CHOICE."""
        for stem in sorted(self._sources.linked[word] & self._levels.keys()):
            if (len(stem), stem) < (len(word), word) and word[:3] == stem[:3]:
                yield Candidate(stem, "altered", Link(Kind.DERIVATION, stem))

    def compounds(self, word: str) -> Iterator[Candidate]:
        for cut in range(shapes.SHORTEST_STEM, len(word) - shapes.SHORTEST_STEM + 1):
            halves = word[:cut], word[cut:]
            if all(self._levels.get(half, FAMILIAR + 1) <= FAMILIAR for half in halves):
                backed = any(self._backed(word, half) for half in halves)
                plain = all(len(half) > 3 or self._levels[half] < EVERYDAY for half in halves)
                for half in halves:
                    guess = Link(Kind.COMPOUND, half, backed) if backed or plain else None
                    yield Candidate(half, "+".join(halves), guess)

    def accounts_for(self, link: Link, word: str) -> bool:
        """Whether the word needs no other link. UNMARRIED needs more than the rare UNMARRY."""
        if link.kind in (Kind.PLURAL, Kind.FORM):
            level = self._levels[link.stem]
            return level <= max(self._levels[word], FAMILIAR) or word not in self._sources.headwords
        return link.kind is Kind.SPELLING and link.sure

    def _backed(self, word: str, stem: str) -> bool:
        """Whether WordNet links them, or uses the stem or a form of it to define the word."""
        sources = self._sources
        described = sources.described_by[word]
        return (
            stem in sources.linked[word]
            or (len(stem) > 2 and stem in described)
            or any(stem == each for other in described - {word} for each, _ in sources.stems[other])
        )

    def _has_forms(self, word: str) -> bool:
        return word in self._sources.headwords and word + "S" in self._levels

    def _is_only_a_form(self, word: str) -> bool:
        return bool(self._sources.stems[word]) and word not in self._sources.headwords

    def _rank(self, word: str) -> tuple[bool, int, int, str]:
        return word not in self._sources.american, self._levels[word], len(word), word


def _one_slip_apart(a: str, b: str) -> bool:
    """Whether dropping at most one letter from each makes them equal."""

    def slips(word: str) -> set[str]:
        return {word[:place] + word[place + 1 :] for place in range(len(word) + 1)}

    return not slips(a).isdisjoint(slips(b))
