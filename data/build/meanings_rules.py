"""Finding each word's possible stems in the lexicon, and guessing which of them are real."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from meanings_sources import Sources
from word_forms import singulars

from swipe_tui.words import shapes
from swipe_tui.words.links import Link, LinkKind

Labels = Mapping[str, Mapping[str, Link]]

# The links that an affix makes, whether or not the meaning stays.
AFFIXED = frozenset({LinkKind.DERIVATION, LinkKind.NEW_MEANING})

# SCOWL's level for words that most people have met.
FAMILIAR = 50
# Below these lengths a word hides in others by chance too often for its shape to count.
SHORTEST_SAFE_STEM = 4
SHORTEST_LIKELY_STEM = 5

# Affixes that are words too, in the same sense, so that what they make may pass for a compound.
FREE_PREFIXES = """
    AFTER ARCH AUTO BIO BY COUNTER CYBER DOWN EXTRA FORE MEGA MICRO MID MINI OFF ON OUT OVER PHOTO
    POST RADIO STEP SUPER UNDER UP VICE WITH
"""
FREE_SUFFIXES = "FOLD LIKE MOST SOME WISE"
ON_PARTICIPLES = ("-LY", "-NESS")
PARTS_TAKING = {
    "-S": {"noun", "verb"},
    "-ED": {"verb"},
    "-ING": {"verb"},
    "-ER": {"adj"},
    "-EST": {"adj"},
}


class Rules:
    """Guesses, each of which the table of labelled pairs may overrule."""

    def __init__(self, levels: Mapping[str, int], sources: Sources) -> None:
        self._levels = levels
        self._sources = sources
        self._respellings: dict[str, set[str]] = defaultdict(set)
        for word in levels:
            for stem, _, _ in shapes.respelt_from(word):
                if stem in levels:
                    self._respellings[word].add(stem)
                    self._respellings[stem].add(word)

    def spellings(self, word: str) -> Iterator[Link]:
        """Only towards the usual American spelling, so that no links run in a circle."""
        sources = self._sources
        synonyms = sources.synonyms[word] & self._levels.keys()
        for stem in sorted(self._respellings[word] | synonyms):
            if self._rank(stem) >= self._rank(word):
                continue
            regional = len(sources.regional & {word, stem})
            if stem in self._respellings[word]:
                same = regional == 2 or stem in synonyms
            else:
                same = regional > 0 and sources.synonyms[word] == sources.synonyms[stem]
                same = same and _one_slip_apart(word, stem)
            if same:
                yield Link(LinkKind.SPELLING, stem)

    def inflections(self, word: str) -> Iterator[Link]:
        sources = self._sources
        regular = {
            stem: affix for stem, affix, _ in shapes.inflected_from(word) if stem in self._levels
        }
        listed = sorted(each for each in sources.stems[word] if each[0] in self._levels)
        if not listed and not regular:
            yield from self._unlisted_irregulars(word)
        for stem, part in listed:
            homonym = stem not in regular and self._has_forms(word)
            yield Link(LinkKind.HOMONYM if homonym else _form_of(part), stem)
        fitting = [
            stem for stem, affix in regular.items() if sources.parts[stem] & PARTS_TAKING[affix]
        ]
        for stem, affix in regular.items():
            comparable = stem in fitting or stem.endswith("Y")
            if affix == "-ER" and (word in sources.headwords or not comparable):
                continue
            if listed:
                likely = stem in fitting and affix == "-S" and word == stem + "S"
            elif word in sources.headwords:
                likely = stem in fitting or self.backed(word, stem)
            else:
                likely = stem in fitting or not fitting
            if likely:
                plural = affix == "-S" and "noun" in (sources.parts[stem] or {"noun"})
                yield Link(LinkKind.PLURAL if plural else LinkKind.FORM, stem)

    def _unlisted_irregulars(self, word: str) -> Iterator[Link]:
        """BREASTFED goes with BREASTFEED as FED does with FEED, and NEBULAE with NEBULA."""
        for cut in range(2, len(word) - 2):
            for tail, part in sorted(self._sources.stems[word[cut:]]):
                stem = word[:cut] + tail
                if stem in self._levels and self._is_first_half(word[:cut]):
                    yield Link(_form_of(part), stem)
        for stem in singulars(word):
            if stem in self._levels and word + "S" not in self._levels:
                yield Link(LinkKind.PLURAL, stem)

    def derivations(self, word: str, known: Iterable[Link]) -> list[Link]:
        """WHISKERY is from WHISKER, and so is from WHISK only if WHISKER is."""
        guesses = list(self._affixed(word))
        trusted = [link.stem for link in known if link.kind in AFFIXED]
        trusted += [link.stem for link in guesses if self.backed(word, link.stem)]
        return [
            link
            for link in guesses
            if link.stem in trusted or not any(stem.startswith(link.stem) for stem in trusted)
        ]

    def _affixed(self, word: str) -> Iterator[Link]:
        for stem, affix, safe in shapes.derived_from(word):
            if stem not in self._levels or (len(stem) < shapes.SHORTEST_STEM and not safe):
                continue
            if affix.startswith("-") and affix not in ON_PARTICIPLES and self._is_only_a_form(stem):
                continue
            # A word is seldom made from one that is rarer than itself.
            no_rarer = self._levels[stem] <= max(self._levels[word], FAMILIAR)
            free = FREE_SUFFIXES if affix.startswith("-") else FREE_PREFIXES
            bound = affix.strip("-") not in free.split()
            if self.backed(word, stem):
                yield Link(LinkKind.DERIVATION, stem, bound)
            elif no_rarer and len(stem) >= (SHORTEST_SAFE_STEM if safe else SHORTEST_LIKELY_STEM):
                yield Link(
                    LinkKind.DERIVATION, stem, bound and safe and len(stem) > SHORTEST_SAFE_STEM
                )

    def altered_stems(self, word: str) -> Iterator[Link]:
        """WordNet's relatives that no affix accounts for, as CHOOSE is to CHOICE."""
        for stem in sorted(self._sources.linked[word] & self._levels.keys()):
            if (len(stem), stem) > (len(word), word) or word[:3] != stem[:3] or stem == word:
                continue
            # VIRAL is no longer than VIRUS, but is made from it.
            if all(shape.stem != word for shape in shapes.derived_from(stem)):
                yield Link(LinkKind.DERIVATION, stem)

    def accounts_for(self, link: Link, word: str) -> bool:
        """Whether the word needs no other link. UNMARRIED needs more than the rare UNMARRY."""
        if link.kind in (LinkKind.PLURAL, LinkKind.FORM):
            level = self._levels[link.stem]
            return level <= max(self._levels[word], FAMILIAR) or word not in self._sources.headwords
        return link.kind is LinkKind.SPELLING and link.sure

    def backed(self, word: str, stem: str) -> bool:
        """Whether WordNet links them, or uses the stem or a form of it to define the word."""
        sources = self._sources
        described = sources.described_by[word]
        return (
            stem in sources.linked[word]
            or (len(stem) > 2 and stem in described and stem in sources.headwords)
            or any(stem == each for other in described - {word} for each, _ in sources.stems[other])
        )

    def _is_first_half(self, start: str) -> bool:
        return (
            start in ("BE", "CO", "DE")
            or start in shapes.SAFE_PREFIXES.split()
            or (len(start) >= shapes.SHORTEST_STEM and start in self._levels)
        )

    def _has_forms(self, word: str) -> bool:
        return word in self._sources.headwords and word + "S" in self._levels

    def _is_only_a_form(self, word: str) -> bool:
        return bool(self._sources.stems[word]) and word not in self._sources.headwords

    def _rank(self, word: str) -> tuple[bool, int, int, str]:
        return word not in self._sources.american, self._levels[word], len(word), word


def _form_of(part: str) -> LinkKind:
    return LinkKind.PLURAL if part == "noun" else LinkKind.FORM


def _one_slip_apart(a: str, b: str) -> bool:
    """Whether dropping at most one letter from each makes them equal."""

    def slips(word: str) -> set[str]:
        return {word[:place] + word[place + 1 :] for place in range(len(word) + 1)}

    return not slips(a).isdisjoint(slips(b))
