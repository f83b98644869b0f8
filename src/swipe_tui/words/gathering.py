"""Gathering a language's words from simplemma and wordfreq. docs/languages.md gives the method."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import NamedTuple

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from swipe_tui.cache import OnProgress
from swipe_tui.languages import ENGLISH, Language
from swipe_tui.words.commonness import read_frequencies
from swipe_tui.words.endings import Endings

Zipfs = dict[str, float]
Bases = dict[str, tuple[str, ...]]
"""The base forms of each word. One that is a base form itself is among its own."""

# The most letters: of any word, of an unused form of a common word, and of any other unused word.
_LONGEST, _LONGEST_UNUSED, _LONGEST_RARE = 15, 11, 9
_BATCH = 20_000
# An ending admits a word only if it and the stem are both this long, or names would slip in.
_TELLING = 3
# simplemma has these languages' names in capitals, and many names are the same everywhere.
_KNOW_NAMES = (ENGLISH, "fr")

# The rest are on the Zipf scale.
_RAREST, _RAREST_ADDED, _COMMON = 1.0, 1.8, 3.3
_SUSPECT = 2.9
"""The most for what may be a name or an English word. It is too rare to be offered."""
_MORE_IN_ENGLISH, _FAR_MORE_IN_ENGLISH, _MORE_AT_HOME = 0.7, 1.2, 1.5
_ABOVE_FAMILY, _NAME_ABOVE_FAMILY = 1.5, 0.3


class Gathered(NamedTuple):
    commonness: Zipfs
    bases: Bases


def gather(language: Language, progress: OnProgress) -> Gathered:
    zipfs, english = _zipfs(language, language.code, _RAREST), _zipfs(language, ENGLISH, _SUSPECT)
    progress(0.1)
    bases, lower_case = _forms(language, zipfs, lambda done: progress(0.1 + 0.6 * done))
    listed = language.table(language.words)
    _add_missing(language, bases, listed, zipfs)
    progress(0.8)
    names = _names(language)
    families = _families(language, bases, zipfs)
    not_words = language.table(language.not_words)
    not_offered = language.table(language.not_offered)
    progress(0.9)

    def commonness(word: str) -> float | None:
        """None for what is no word."""
        zipf = zipfs.get(word, 0.0)
        family = families.get(word, 0.0)
        if word in not_words or not_words.issuperset(bases[word]) or not language.spells(word):
            return None
        if not zipf and word not in english:
            return None if word in names and word not in listed else 0.0
        if word in not_offered:
            return min(zipf, _SUSPECT)
        if word in listed:
            return zipf
        in_english = english.get(word, 0.0) - zipf
        foreign = word in english and in_english > _MORE_IN_ENGLISH
        only_english = foreign and in_english > _FAR_MORE_IN_ENGLISH
        if not family and bases[word] == (word,) and (only_english or word in names):
            return None
        above = _NAME_ABOVE_FAMILY if word in names else _ABOVE_FAMILY
        native = word in lower_case and word not in names and in_english < -_MORE_AT_HOME
        trusted = zipf <= family + above or (native and (language.capital_nouns or not family))
        return zipf if trusted and not foreign else min(zipf, _SUSPECT)

    found = {word: zipf for word in bases if (zipf := commonness(word)) is not None}
    return Gathered(found, bases)


def _zipfs(language: Language, code: str, rarest: float) -> Zipfs:
    """Of words that tiles spell alike, the commonest counts."""
    rising = range(round(100 * rarest), 901)
    zipfs: Zipfs = {}
    for hundredths, words in zip(rising, read_frequencies(code, rising), strict=True):
        zipfs |= dict.fromkeys(language.fold(" ".join(words)).split(), hundredths / 100)
    return zipfs


def _lemmas(code: str) -> Mapping[str, str]:
    return DefaultDictionaryFactory(cache_max_size=0).get_dictionary(code)


def _forms(language: Language, zipfs: Zipfs, progress: OnProgress) -> tuple[Bases, set[str]]:
    """simplemma's words, and those in use that it has in lower case."""
    bases: Bases = {}
    lower_case: set[str] = set()
    # Most words have one base, and sharing its tuple saves much memory.
    alone: dict[str, tuple[str]] = {}
    lemmas = _lemmas(language.code)
    forms = iter(lemmas)
    for done in range(0, len(lemmas), _BATCH):
        progress(done / len(lemmas))
        wanted = (
            form
            for form in islice(forms, _BATCH)
            if len(form) <= _LONGEST_UNUSED
            or (len(form) <= _LONGEST and language.fold(form) in zipfs)
        )
        pairs = [(form, lemmas[form]) for form in wanted if len(form) > 1 and form.isalpha()]
        pairs = [pair for pair in pairs if _is_ordinary(*pair, language)]
        # Folding a batch at once is several times quicker than folding each word.
        folded = language.fold("\n".join(chain.from_iterable(pairs))).splitlines()
        for (form, _), word, base in zip(pairs, folded[::2], folded[1::2], strict=True):
            if word in zipfs:
                if form.islower():
                    lower_case.add(word)
            elif len(word) > _LONGEST_RARE and zipfs.get(base, 0) < _COMMON:
                continue
            if word not in bases:
                bases[word] = alone.setdefault(base, (base,))
            elif base not in bases[word]:
                bases[word] += (base,)
    return bases, lower_case


def _is_ordinary(form: str, lemma: str, language: Language) -> bool:
    """Whether it is no phrase or abbreviation, nor a name where those can be told by a capital."""
    if not lemma.isalpha():
        return False
    if language.capital_nouns:
        return form[1:].islower() and lemma[1:].islower()
    return form.islower() and lemma.islower()


def _add_missing(language: Language, bases: Bases, listed: frozenset[str], zipfs: Zipfs) -> None:
    """The listed words, and those in use that are a known word with a regular ending."""
    for word in listed:
        bases.setdefault(word, (word,))
    endings, derivations = Endings(language.endings), Endings(language.derivations)

    def heads(word: str, families: Endings) -> Iterator[str]:
        for _, head, stem in families.readings(word, _TELLING):
            telling = head in listed or len(word) - len(stem) >= _TELLING
            if telling and head in bases.get(head, ()):
                yield head

    added: Bases = {}
    for word, zipf in zipfs.items():
        if zipf >= _RAREST_ADDED and word not in bases and len(word) <= _LONGEST:
            if head := next(heads(word, endings), None):
                added[word] = (head,)
            elif any(heads(word, derivations)):
                added[word] = (word,)
    bases |= added


def _names(language: Language) -> set[str]:
    return {
        language.fold(form)
        for lemmas in map(_lemmas, _KNOW_NAMES)
        for form in lemmas
        if form.istitle() and lemmas[form].istitle()
    }


def _families(language: Language, bases: Bases, zipfs: Zipfs) -> Zipfs:
    """For each word in use, the Zipf of its commonest other form. A name has none to speak of."""
    members: dict[str, list[str]] = {}
    for word in sorted(filter(bases.__contains__, zipfs), key=zipfs.__getitem__, reverse=True):
        for base in bases[word]:
            members.setdefault(base, []).append(word)
    families: Zipfs = {}
    for words in members.values():
        for word in words:
            # Where nouns and names look alike, so do a plural and BERLINS.
            alike = (word, f"{word}S", word.removesuffix("S")) if language.capital_nouns else [word]
            if other := next((other for other in words if other not in alike), None):
                families[word] = max(zipfs[other], families.get(word, 0.0))
    return families
