"""What the game knows of a language's words, and English's, which ship with it."""

from collections.abc import Collection
from typing import Protocol

from swipe_tui.cache import OnProgress
from swipe_tui.languages import ENGLISH
from swipe_tui.words import commonness as english_commonness
from swipe_tui.words import definitions, meaning, offensive
from swipe_tui.words.definitions import Sense, SenseGroup
from swipe_tui.words.lexicon import Lexicon, generous, standard
from swipe_tui.words.verdict import Verdict


class Vocabulary(Protocol):
    """Words are in capitals, as tiles spell them."""

    problem: str
    """What went wrong in opening it, for the user to hear once."""

    def lexicon(self, widest: bool = False) -> Lexicon: ...

    def prepare(self) -> None:
        """Read now whatever would otherwise be read in the middle of play."""

    def commonness(self, word: str) -> float:
        """On the Zipf scale, or 0 for a word that is very rare or unknown."""

    def is_common(self, word: str) -> bool:
        """Whether nearly every player would know it."""

    def commonest_first(self, word: str) -> tuple[float, str]:
        """A key to sort by."""

    def frequent_words(self) -> Collection[str]:
        """Every word that `is_common`, maybe among others."""

    def is_plain(self, word: str) -> bool:
        """Whether nobody would take it for a name, an abbreviation or no word at all."""

    def offensive_words(self) -> frozenset[str]:
        """All that would embarrass a family."""

    def is_mild(self, word: str) -> bool:
        """Whether it is offensive, yet a person may play it in a family game."""

    def is_slur(self, word: str) -> bool: ...

    def senses(self, word: str) -> list[Sense]: ...

    def grouped(self, word: str) -> list[SenseGroup]: ...

    def compare(self, old: str, new: str) -> Verdict: ...

    def refused_steals(self, old: str, allow_derived: bool) -> list[str] | None:
        """Every other word that `compare` refuses for this one, or None if that is not listed."""


class English:
    problem = ""
    commonness = staticmethod(english_commonness.commonness)
    is_common = staticmethod(english_commonness.is_common)
    commonest_first = staticmethod(english_commonness.commonest_first)
    frequent_words = staticmethod(english_commonness.frequent_words)
    offensive_words = staticmethod(offensive.offensive_words)
    is_mild = staticmethod(offensive.is_mild)
    is_slur = staticmethod(offensive.is_slur)
    senses = staticmethod(definitions.senses)
    grouped = staticmethod(definitions.grouped)
    compare = staticmethod(meaning.compare)
    refused_steals = staticmethod(meaning.refused_steals)

    def lexicon(self, widest: bool = False) -> Lexicon:
        return generous() if widest else standard()

    def prepare(self) -> None:
        english_commonness.load()
        offensive.offensive_words()

    def is_plain(self, word: str) -> bool:
        return definitions.is_explained(word) and not english_commonness.is_marginal(word)


def vocabulary_of(code: str, progress: OnProgress | None = None) -> Vocabulary:
    """The first use of a language other than English takes some seconds, which `progress` hears."""
    if code == ENGLISH:
        return English()
    from swipe_tui.words.foreign import open_foreign

    return open_foreign(code, progress)
