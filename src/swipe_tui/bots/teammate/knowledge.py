"""What the teammate knows, and the archive that holds it.

The archive has `nouns.tsv`, `links.tsv` and, for each card, a byte for every noun. The bytes
are logarithms, so adding them multiplies the chances.
"""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from swipe_tui.assets import DECKS

ARCHIVE = DECKS / "teammate.zip"
HINTS = ("being", "place", "thing")
# This many more points make a noun e times as likely.
POINTS = 6


class Noun(NamedTuple):
    word: str
    prior: int
    """Points for being the sort of word that people choose."""
    kinds: Sequence[str]
    """The hints that could fit it, the best first."""
    forms: Sequence[str]
    """Its other spellings and numbers."""


class Knowledge:
    """Reads each part of an archive when it is first wanted."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def nouns(self) -> list[Noun]:
        return [
            Noun(word, int(prior), kinds.split(), forms.split())
            for word, prior, kinds, forms in self._rows("nouns.tsv")
        ]

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Where in `nouns` each word is, under any of its forms."""
        return {
            form: number
            for number, noun in enumerate(self.nouns)
            for form in (noun.word, *noun.forms)
        }

    @cached_property
    def links(self) -> dict[str, frozenset[str]]:
        """For each card, the nouns that the teammate may give it as a clue to."""
        return {card: frozenset(nouns.split()) for card, nouns in self._rows("links.tsv")}

    def card_for(self, word: str) -> str | None:
        """The card that this is a form of, as STARS is of STAR."""
        if word not in self.links and word in self.numbers:
            word = self.nouns[self.numbers[word]].word
        return word if word in self.links else None

    def strengths(self, card: str) -> bytes:
        """The points that a known card gives to each of `nouns`."""
        return self._archive.read(f"cards/{card}")

    @cached_property
    def _archive(self) -> ZipFile:
        return ZipFile(BytesIO(self._path.read_bytes()))

    def _rows(self, name: str) -> list[list[str]]:
        return [line.split("\t") for line in self._archive.read(name).decode().splitlines()]


@cache
def knowledge() -> Knowledge:
    return Knowledge(ARCHIVE)


def knows_card(card: str) -> bool:
    """True of every built-in card, and of their plurals."""
    return knowledge().card_for(card) is not None


def knows_noun(word: str) -> bool:
    """Whether the teammate could guess it, in this or another spelling or number."""
    return word in knowledge().numbers


def kind_of(noun: str) -> str:
    """The one of `HINTS` that fits best, which for an unknown noun is `thing`."""
    known = knowledge()
    return known.nouns[known.numbers[noun]].kinds[0] if noun in known.numbers else "thing"


def write_archive(
    path: Path,
    nouns: Sequence[Noun],
    links: Mapping[str, Sequence[str]],
    strengths: Mapping[str, bytes],
) -> None:
    """Write no dates, so that the same knowledge makes the same file."""
    noun_rows = (
        f"{word}\t{prior}\t{' '.join(kinds)}\t{' '.join(forms)}\n"
        for word, prior, kinds, forms in nouns
    )
    link_rows = (f"{card}\t{' '.join(linked)}\n" for card, linked in links.items())
    members = {
        "nouns.tsv": "".join(noun_rows).encode(),
        "links.tsv": "".join(link_rows).encode(),
        **{f"cards/{card}": row for card, row in strengths.items()},
    }
    with ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)
