"""The dictionary that a game consults."""

from swipe_tui.words import definitions
from swipe_tui.words.definitions import Sense, SenseGroup
from swipe_tui.words.household import Household
from swipe_tui.words.kin import refused_steals
from swipe_tui.words.lexicon import Lexicon, standard
from swipe_tui.words.meaning import compare
from swipe_tui.words.offensive import is_mild, is_offensive
from swipe_tui.words.verdict import Verdict


class Dictionary:
    """A word list and the meaning judge, both outranked by the household's own rulings."""

    def __init__(self, lexicon: Lexicon | None = None, household: Household | None = None) -> None:
        self.lexicon = standard() if lexicon is None else lexicon
        self.household = household or Household()

    def knows(self, word: str) -> bool:
        ruled = self.household.knows(word)
        return word in self.lexicon if ruled is None else ruled

    def offends(self, word: str) -> bool:
        """Whether bots, hints and drills must avoid it."""
        return is_offensive(word)

    def is_obscene(self, word: str) -> bool:
        """Whether it is so offensive that a family game refuses it from a person too."""
        return self.offends(word) and not is_mild(word)

    def senses(self, word: str) -> list[Sense]:
        """A list's own meaning comes first."""
        return self._own(word) + definitions.senses(word)

    def grouped(self, word: str) -> list[SenseGroup]:
        own = [SenseGroup("in your list", [sense]) for sense in self._own(word)]
        return own + definitions.grouped(word)

    def _own(self, word: str) -> list[Sense]:
        meaning = self.lexicon.meaning(word)
        return [Sense("your list", meaning, word)] if meaning else []

    def compare(self, old: str, new: str) -> Verdict:
        return self.household.compare(old, new) or compare(old, new)

    def refused(self, old: str, allow_derived: bool = False) -> list[str] | None:
        """Every steal of `old` that `compare` refuses, or None if each must be asked about.

        The list holds good only for words that the household has no ruling on.
        """
        if not self.lexicon.built_in:
            return None
        kin = refused_steals(old, allow_derived)
        return [old, *kin] if kin or old in self.lexicon else None
