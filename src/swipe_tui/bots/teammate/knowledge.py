"""What the teammate knows, and the two files that hold it.

One has a line for each noun that it can guess. The other has a line for each card, read only when
that card is played: its links, and a byte for every noun, compressed. The bytes are logarithms,
so adding them multiplies the chances.
"""

import re
import zlib
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from swipe_tui.assets import DECKS
from swipe_tui.text import fold
from swipe_tui.words.ancestry import ancestors
from swipe_tui.words.links import LinkKind
from swipe_tui.words.sorted_text import SortedText, write_sorted

NOUNS_FILE, CARDS_FILE = "teammate_nouns.tsv", "teammate_cards.tsv"
HINTS = ("being", "place", "thing")
# This many more points make a noun e times as likely.
POINTS = 4
# FOODIE brings FOOD to mind, but HOGWASH does not bring HOG.
_MISLEADING = frozenset({LinkKind.COMPOUND, LinkKind.LOOKALIKE})


class Noun(NamedTuple):
    word: str
    prior: float
    """Points for being the sort of word that people choose."""
    kinds: Sequence[str]
    """The hints that could fit it, the best first."""
    forms: Sequence[str]
    """Its other spellings and numbers."""


class Card(NamedTuple):
    links: Sequence[str]
    """The nouns that the teammate may give it as a clue to."""
    strengths: bytes
    """The points that it gives to each of the nouns."""


class Knowledge:
    def __init__(self, folder: Path) -> None:
        self._nouns = folder / NOUNS_FILE
        self._cards = SortedText(folder / CARDS_FILE)

    @cached_property
    def nouns(self) -> list[Noun]:
        rows = (line.split("\t") for line in self._nouns.read_text("ascii").splitlines())
        return [
            Noun(word, float(prior), kinds.split(), forms.split())
            for word, prior, kinds, forms in rows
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
    def _families(self) -> dict[str, list[int]]:
        families = defaultdict(list)
        for number, noun in enumerate(self.nouns):
            for root in ancestors(noun.word):
                families[root].append(number)
        return families

    def relatives(self, word: str) -> set[int]:
        """Where in `nouns` those are that share a root with the word, as MINE does with MINER."""
        return {number for root in ancestors(word) for number in self._families.get(root, ())}

    def card(self, text: str) -> Card | None:
        """A card of several words that is no set phrase means what any of its words do."""
        if whole := self.word(text):
            return whole
        parts = [card for word in words_of(text) if (card := self.word(word))]
        if not parts:
            return None
        links = dict.fromkeys(noun for part in parts for noun in part.links)
        columns = zip(*(part.strengths for part in parts), strict=True)
        return Card(list(links), bytes(map(max, columns)))

    def word(self, text: str) -> Card | None:
        """A word or set phrase, or else the nearest that it comes from: GEESE is read as GOOSE."""
        *first, last = words_of(text) or [""]
        for root in self._roots(last):
            if line := self._cards.get("".join([*first, root])):
                links, packed = line.split("\t")
                return Card(links.split(), zlib.decompress(b64decode(packed)))
        return None

    def _roots(self, word: str) -> Iterator[str]:
        """The word, then what it comes from, each also as `nouns` spells it."""
        for root, descent in sorted(ancestors(word).items(), key=lambda each: each[1].distance):
            if _MISLEADING.isdisjoint(descent.kinds):
                yield root
                if root in self.numbers:
                    yield self.nouns[self.numbers[root]].word


def words_of(card: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(card).replace("'S", "").replace("’S", ""))


@cache
def knowledge() -> Knowledge:
    return Knowledge(DECKS)


@lru_cache  # The table asks about every card each time that it is drawn.
def knows_card(card: str) -> bool:
    return knowledge().card(card) is not None


def knows_phrase(text: str) -> bool:
    """Whether its words have a meaning together, as ICE CREAM's do."""
    return knowledge().word(text) is not None


def knows_noun(word: str) -> bool:
    """Whether the teammate could guess it, in this or another spelling or number."""
    return word in knowledge().numbers


def kind_of(noun: str) -> str:
    """The one of `HINTS` that fits best, which for an unknown noun is `thing`."""
    known = knowledge()
    return known.nouns[known.numbers[noun]].kinds[0] if noun in known.numbers else "thing"


def write_knowledge(folder: Path, nouns: Sequence[Noun], cards: Mapping[str, Card]) -> None:
    rows = (
        f"{word}\t{prior:.1f}\t{' '.join(kinds)}\t{' '.join(forms)}\n"
        for word, prior, kinds, forms in nouns
    )
    (folder / NOUNS_FILE).write_bytes("".join(rows).encode())
    lines = {
        "".join(words_of(text)): f"{' '.join(links)}\t{b64encode(zlib.compress(row, 9)).decode()}"
        for text, (links, row) in cards.items()
    }
    write_sorted(folder / CARDS_FILE, lines)
