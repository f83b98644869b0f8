"""The one reader of WordNet 3.0's files, as Debian installs them."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

WORDNET = Path("/usr/share/wordnet")
# A synset's key is one of these letters and then its offset in that part's file.
PARTS = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
_SENSE_PARTS = dict(zip("12345", "nvara", strict=True))


class Pointer(NamedTuple):
    """`source` and `target` number the two words that it joins from 1, or are 0 for all."""

    symbol: str
    key: str
    source: int
    target: int


class Synset(NamedTuple):
    """Its words keep their capitals, and its gloss its quoted examples."""

    words: list[str]
    topic: int
    pointers: list[Pointer]
    gloss: str


class Sense(NamedTuple):
    """`number` ranks a lemma's senses within a part of speech; `uses` is a count in tagged text."""

    lemma: str
    key: str
    number: int
    uses: int


@cache
def synsets() -> dict[str, Synset]:
    return {
        code + line[:8]: _synset(line)
        for code, part in PARTS.items()
        for line in _lines(f"data.{FILES[part]}")
        if not line.startswith(" ")
    }


def senses() -> Iterator[Sense]:
    for sense_key, offset, number, uses in map(str.split, _lines("index.sense")):
        lemma, code = sense_key.split("%")
        yield Sense(lemma, _SENSE_PARTS[code[0]] + offset, int(number), int(uses))


def irregular_forms() -> Iterator[tuple[str, str, str]]:
    """Each form, its part of speech and its headword, the words in upper case."""
    for part, name in FILES.items():
        for line in _lines(f"{name}.exc"):
            form, *headwords = line.upper().split()
            for headword in headwords:
                yield form, part, headword


def _lines(name: str) -> list[str]:
    return (WORDNET / name).read_text(encoding="ascii").splitlines()


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    _, topic, _, count, *rest = head.split()
    end = 2 * int(count, 16)
    fields = iter(rest[end + 1 : end + 1 + 4 * int(rest[end])])
    pointers = [
        Pointer(symbol, part.replace("s", "a") + offset, int(ends[:2], 16), int(ends[2:], 16))
        for symbol, offset, part, ends in zip(*[fields] * 4, strict=True)
    ]
    # `(a)` marks where an adjective may stand.
    return Synset([word.partition("(")[0] for word in rest[:end:2]], int(topic), pointers, gloss)
