"""Reading senses and irregular forms out of WordNet 3.0."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from word_forms import variants

from swipe_tui.text import is_word
from swipe_tui.words.definitions import OFFENSIVE_USES, Record

WORDNET = Path("/usr/share/wordnet")
FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
_PARTS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
_PLACES_FILE = 15
OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|derogatory|disparaging|obscene|vulgar) (terms?|names?|words?|slang)\b"
    r"|ethnic slur|slang (terms? )?for (sex|a?\s?penis)"
)
_OFFENSIVE_USAGES = ("ethnic_slur", "obscenity", "disparagement")


class _Synset(NamedTuple):
    lemmas: list[str]
    topic: int
    gloss: str
    pointers: list[tuple[str, str, str]]
    """Each is a symbol, an offset, and which lemmas it joins (`0000` for all)."""


class Senses(NamedTuple):
    """By word, commonest first. `loose` is for a word that has nothing better.

    It holds senses written with a space, hyphen or capital (ice-cream, Hellenic), but never
    those of one person, place or thing.
    """

    exact: dict[str, list[Record]]
    loose: dict[str, list[Record]]


def read_senses() -> Senses:
    synsets = {part: dict(_synsets(part)) for part in FILES}
    usages = {
        offset for offset, synset in synsets["noun"].items()
        if set(synset.lemmas) & set(_OFFENSIVE_USAGES)
    }  # fmt: skip
    senses = Senses(defaultdict(list), defaultdict(list))
    # Near-duplicates that WordNet links share the topic of the commonest, and so a group.
    topics: dict[tuple[str, str], int] = {}
    index = sorted(_sense_index())
    counts = {(lemma.upper(), part, offset): uses for lemma, part, _, offset, uses in index}
    for lemma, part, _, offset, uses in index:
        synset = synsets[part][offset]
        word = re.sub("[-_]", "", lemma).upper()
        if not is_word(word):
            continue
        symbols = {symbol for symbol, _, _ in synset.pointers}
        topic = synset.topic
        if part == "verb":
            topic = topics.get((lemma, offset), topic)
            for symbol, other, _ in synset.pointers:
                if symbol == "$":
                    topics.setdefault((lemma, other), topic)
        if _offends(lemma, synset, usages):
            uses = OFFENSIVE_USES
        elif not uses:
            # The counts are from American text, so REALISE borrows REALIZE's.
            uses = max(
                (counts.get((other, part, offset), 0) for other in variants(word)), default=0
            )
        record = Record(part, topic, uses, synset.gloss)
        if lemma in synset.lemmas and is_word(lemma):
            senses.exact[word].append(record)
        elif "@i" in symbols or topic == _PLACES_FILE or word in synset.lemmas:
            continue
        # Run together, a phrasal verb is another word (LEGIT); a short capitalised one is a symbol.
        elif part != "verb" and len(word) > 3:
            senses.loose[word].append(record)
    return Senses(dict(senses.exact), dict(senses.loose))


def irregular_forms() -> Iterator[tuple[str, str, str]]:
    """Each form, its part of speech and its headword."""
    for part, name in FILES.items():
        for line in (WORDNET / f"{name}.exc").read_text(encoding="ascii").upper().splitlines():
            form, *headwords = line.split()
            for headword in headwords:
                yield form, part, headword


def _offends(lemma: str, synset: _Synset, usages: set[str]) -> bool:
    number = [name.lower() for name in synset.lemmas].index(lemma) + 1
    return bool(OFFENSIVE_GLOSS.search(synset.gloss)) or any(
        symbol == ";u" and offset in usages and int(joins[:2], 16) in (0, number)
        for symbol, offset, joins in synset.pointers
    )


def _sense_index() -> Iterator[tuple[str, str, int, str, int]]:
    for line in (WORDNET / "index.sense").read_text(encoding="ascii").splitlines():
        key, offset, number, uses = line.split()
        lemma, code = key.split("%")
        yield lemma, _PARTS[code[0]], int(number), offset, int(uses)


def _synsets(part: str) -> Iterator[tuple[str, _Synset]]:
    for line in (WORDNET / f"data.{FILES[part]}").read_text(encoding="ascii").splitlines():
        if line.startswith(" "):
            continue
        head, text = line.split(" | ", 1)
        offset, topic, _, count, *fields = head.split()
        end = 2 * int(count, 16)
        lemmas = [re.sub(r"\(\w+\)$", "", lemma) for lemma in fields[:end:2]]
        links = fields[end + 1 : end + 1 + 4 * int(fields[end])]
        pointers = list(zip(links[::4], links[1::4], links[3::4], strict=True))
        # Quoted examples follow the definition.
        gloss = re.split(r'[;:,] *(?:e\.g\.,? *)?"', text)[0].strip(" ;:").replace("`", "'")
        yield offset, _Synset(lemmas, int(topic), gloss, pointers)
