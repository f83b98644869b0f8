"""The links from each word to the words that it is made from, and the file that holds them."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from swipe_tui.assets import WORDLISTS
from swipe_tui.words.sorted_text import SortedText

LINKS_FILE = WORDLISTS / "links.txt"


class LinkKind(StrEnum):
    """What a word is to its stem. The values are the file's codes."""

    SPELLING = "s"
    PLURAL = "p"
    FORM = "f"
    # A form that is also a word with a family of its own, as GROUND is of GRIND.
    HOMONYM = "h"
    DERIVATION = "d"
    # A word that is short for its stem, as CIG is for CIGARETTE.
    CLIPPING = "k"
    # Made from its stem, but the name of something else: KINGDOM from KING.
    NEW_MEANING = "n"
    COMPOUND = "c"
    # A sure lookalike is no link, so the file has only those that may be related: DEPARTMENT.
    LOOKALIKE = "l"


class Link(NamedTuple):
    """A form is not `sure` if it has a meaning of its own too, as WEDDING has."""

    kind: LinkKind
    stem: str
    sure: bool = True


def known_links(word: str) -> list[Link] | None:
    """None for a word that the built-in lists lack; empty for one that is made from no other."""
    line = _file().get(word)
    return None if line is None else decode(word, line)


def encode(word: str, links: Iterable[Link]) -> str:
    """Write a stem as its word with the end changed, which halves the compressed file.

    For BITTEN, `f3E` is a form of BITE: three letters off, and E on. A `?` marks doubt.
    """
    codes = []
    for kind, stem, sure in links:
        kept = 0
        while kept < min(len(word), len(stem)) and word[kept] == stem[kept]:
            kept += 1
        codes.append(f"{kind}{len(word) - kept}{stem[kept:]}{'' if sure else '?'}")
    return " ".join(codes)


def decode(word: str, line: str) -> list[Link]:
    links = []
    for code in line.split():
        change = code[1:].removesuffix("?")
        ending = change.lstrip("0123456789")
        dropped = int(change.removesuffix(ending))
        links.append(Link(LinkKind(code[0]), word[: len(word) - dropped] + ending, code[-1] != "?"))
    return links


@cache
def _file() -> SortedText:
    return SortedText(LINKS_FILE)
