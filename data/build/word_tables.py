"""Reading the model-written tables that the word data is built from."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from word_forms import attach

TABLES = Path(__file__).parent / "tables"
# The tables that `entries` reads.
MEANINGS = ("glosses.txt", "supplement.txt", "uncommon.txt", "lesser_uses.txt")


def rows(name: str) -> list[list[str]]:
    """Each line split at `|`, less blank lines and `#` comments."""
    lines = (TABLES / name).read_text(encoding="utf-8").splitlines()
    return [
        [cell.strip() for cell in line.split("|")]
        for line in lines
        if line and not line.startswith("#")
    ]


def words(name: str) -> set[str]:
    """The words of a table that has nothing else."""
    return {word.upper() for (line,) in rows(name) for word in line.split()}


class Entry(NamedTuple):
    word: str
    forms: list[str]
    part: str
    gloss: str


def entries(name: str) -> Iterator[Entry]:
    """The rows of a table of meanings. An ending such as `-s` goes on each word before it."""
    for spellings, part, *gloss in rows(name):
        spelt: list[str] = []
        inflected: list[str] = []
        for item in spellings.upper().split():
            if item.startswith("-"):
                inflected += [attach(word, item[1:]) for word in spelt]
            else:
                spelt.append(item)
        yield Entry(spelt[0], spelt[1:] + inflected, part, "".join(gloss))


def spellings(name: str) -> set[str]:
    """Every word and form in a table of meanings."""
    return {word for entry in entries(name) for word in (entry.word, *entry.forms)}
