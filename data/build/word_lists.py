"""Building the standard and generous lexicons from SCOWL and our own tables."""

from collections.abc import Iterable, Iterator, Set
from pathlib import Path

import word_tables
import wordnet
from word_forms import VERB_PREFIXES, attach, inflections

from swipe_tui.assets import WORDLISTS
from swipe_tui.text import fold, is_word
from swipe_tui.words.lexicon import GENEROUS_LEVEL, STANDARD_LEVEL, pack
from swipe_tui.words.offensive import is_offensive

SCOWL = Path("/usr/share/dict/scowl")
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
ADDED_LEVEL = 50
WELL_KNOWN_LEVEL = 60
# Two letters and an ending are as likely to make a word by chance: LAS, MIS.
SHORTEST_BASE = 3


def scowl_levels() -> dict[str, int]:
    """Each word at the lowest level that any spelling gives it."""
    levels: dict[str, int] = {}
    for spelling in SPELLINGS:
        for path in SCOWL.glob(f"{spelling}-words.*"):
            level = int(path.suffix[1:])
            for entry in path.read_text(encoding="utf-8").split():
                word = fold(entry)
                if level <= GENEROUS_LEVEL and entry.islower() and len(word) > 1 and is_word(word):
                    levels[word] = min(level, levels.get(word, level))
    if not levels:
        raise SystemExit(f"No word lists in {SCOWL}: install Debian's scowl package.")
    return levels


def admit(levels: dict[str, int], words: Iterable[str], level: int) -> None:
    """A word that is already commoner keeps its level."""
    for word in words:
        levels[word] = min(levels.get(word, level), level)


def headwords() -> set[tuple[str, str]]:
    """Each word that WordNet or our tables define, with its part of speech."""
    found = {
        (word.upper(), wordnet.PARTS[key[0]])
        for key, synset in wordnet.synsets().items()
        for word in filter(str.islower, synset.words)
    }
    for table in word_tables.MEANINGS:
        found |= {(entry.word, entry.part) for entry in word_tables.entries(table)}
    return found


def regular_forms(standard: Set[str]) -> Iterator[str]:
    """How the plurals and tenses that standard words lack might be spelt."""
    known = headwords()
    verbs = [word for word, part in known if part == "verb"]
    known |= {(prefix + verb, "verb") for verb in verbs for prefix in VERB_PREFIXES}
    for word, part in known:
        if word in standard and len(word) >= SHORTEST_BASE and not is_offensive(word):
            for spellings in inflections(word, part):
                # HOP has HOPPED already, so it needs no HOPED.
                if standard.isdisjoint(spellings):
                    yield from spellings


def prefixed_forms(standard: Set[str]) -> Iterator[str]:
    """The irregular forms of standard verbs with a prefix: RELIGHT and LIT give RELIT."""
    for form, part, verb in wordnet.irregular_forms():
        if part == "verb" and form in standard:
            yield from (prefix + form for prefix in VERB_PREFIXES if prefix + verb in standard)


def missing_forms(levels: dict[str, int]) -> set[str]:
    """The forms of standard words that SCOWL has only among its rarest words."""
    standard = {word for word, level in levels.items() if level <= STANDARD_LEVEL}
    forms = {*regular_forms(standard), *prefixed_forms(standard)} & levels.keys()
    # SCOWL gives a plural to every abstract noun, but nobody needs NOSINESSES.
    return {form for form in forms if not form.endswith("NESSES") and not is_offensive(form)}


def build() -> None:
    levels = scowl_levels()
    for word in word_tables.words("not_words.txt"):
        del levels[word]
    everyday = word_tables.words("promoted.txt") | word_tables.spellings("supplement.txt")
    admit(levels, everyday, ADDED_LEVEL)
    uncommon = word_tables.words("admitted.txt")
    for table in ("uncommon.txt", "lesser_uses.txt"):
        uncommon |= word_tables.spellings(table)
    admit(levels, uncommon, STANDARD_LEVEL)
    admit(levels, missing_forms(levels), STANDARD_LEVEL)
    # A familiar word takes a plain S (HAIKUS, TOOLKITS) even if no source calls it a noun.
    known = uncommon | {word for word, level in levels.items() if level <= WELL_KNOWN_LEVEL}
    singulars = {word for word in known if len(word) >= SHORTEST_BASE and not word.endswith("S")}
    admit(levels, {attach(word, "S") for word in singulars} & levels.keys(), STANDARD_LEVEL)
    for name, highest in (("standard", STANDARD_LEVEL), ("generous", GENEROUS_LEVEL)):
        chosen = {word: level for word, level in levels.items() if level <= highest}
        (WORDLISTS / f"{name}.lexicon").write_bytes(pack(chosen))
