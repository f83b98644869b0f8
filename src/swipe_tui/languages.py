"""The languages that SWIPE is played in. Each is one file in data/languages."""

import tomllib
from functools import cache
from string import ascii_uppercase

import msgspec

from swipe_tui.assets import LANGUAGES
from swipe_tui.text import fold, is_word, listed

ENGLISH = "en"
CODES = (ENGLISH, *sorted({path.stem for path in LANGUAGES.glob("*.toml")} - {ENGLISH}))


class Tiles(msgspec.Struct, frozen=True):
    """A number for each letter of the alphabet, in its order."""

    points: str
    counts: str
    blanks: int = 0


class Language(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """docs/languages.md explains each field."""

    code: str
    name: str
    tiles: dict[str, Tiles]
    accented: str = ""
    capital_nouns: bool = False
    endings: tuple[str, ...] = ()
    derivations: tuple[str, ...] = ()
    words: str = ""
    not_words: str = ""
    not_offered: str = ""
    embarrassing: str = ""
    obscene: str = ""
    slurs: str = ""

    @property
    def alphabet(self) -> str:
        return ascii_uppercase + self.accented

    @property
    def letters(self) -> str:
        """For a message: `the letters A to Z and Ñ`."""
        return f"the letters {listed(['A to Z', *self.accented])}"

    def fold(self, text: str) -> str:
        """What is typed, as tiles spell it."""
        return fold(text, self.accented)

    def table(self, words: str) -> frozenset[str]:
        """One of its tables of words, as tiles spell them."""
        return frozenset(self.fold(words).split())

    def spells(self, text: str) -> bool:
        """Whether it is a word in this language's tiles."""
        return is_word(text, self.accented) and text.isupper()


@cache
def language_of(code: str = ENGLISH) -> Language:
    """Raises ValueError, naming those that there are, for an unknown code."""
    if code not in CODES:
        raise ValueError(f"language is {listed(CODES, 'or')}, not {code[:40]!r}")
    description = tomllib.loads((LANGUAGES / f"{code}.toml").read_text(encoding="utf-8"))
    return msgspec.convert(description | {"code": code}, Language)
