"""The dictionary that a game consults."""

import re
from os import PathLike
from pathlib import Path, PurePath

from swipe_tui.errors import InputError
from swipe_tui.languages import ENGLISH, language_of
from swipe_tui.words.definitions import Sense, SenseGroup
from swipe_tui.words.household import Household
from swipe_tui.words.lexicon import BUILT_IN, Lexicon
from swipe_tui.words.lists.reader import read_list
from swipe_tui.words.verdict import Verdict
from swipe_tui.words.vocabulary import vocabulary_of

_ADULT = re.compile(r"\b(sex|sexual|sexually|intercourse)\b")


class Dictionary:
    """A word list and the meaning judge, both outranked by the household's own rulings.

    The list is `"standard"`, `"generous"` or the path of a file, and `summary` says what was read
    from a file. Raises ValueError for a list or a language that cannot be used.
    """

    def __init__(
        self,
        lexicon: Lexicon | str | PathLike[str] | None = None,
        household: Household | None = None,
        language: str = ENGLISH,
    ) -> None:
        self.language = language_of(language)
        self.vocabulary = vocabulary_of(language)
        self.lexicon, self.summary = self._open("standard" if lexicon is None else lexicon)
        self.household = household or Household()
        self.name = str(lexicon) if isinstance(lexicon, str | PathLike) else "standard"

    @property
    def title(self) -> str:
        """`standard list`, `French list`, or the name of a user's file."""
        if not self.lexicon.built_in:
            return PurePath(self.name).name
        return f"{self.name if self.language.code == ENGLISH else self.language.name} list"

    def knows(self, word: str) -> bool:
        word = word.upper()
        ruled = self.household.knows(word)
        return word in self.lexicon if ruled is None else ruled

    def is_too_rare(self, word: str) -> bool:
        """Whether it is refused only because the standard list lacks it: the generous list has it.

        Never so for an obscenity, a word that the household has ruled on, or a user's own list.
        """
        if not self.lexicon.built_in or self.household.knows(word) is not None:
            return False
        rare = word not in self.lexicon and word in self.vocabulary.lexicon(widest=True)
        return rare and not self.is_obscene(word)

    def offers(self, word: str) -> bool:
        """Whether a bot, hint, drill or review may come up with it, if it is playable."""
        if self.offends(word):
            return False
        # Words in a user's own list were chosen on purpose, whether or not we can define them.
        if not self.lexicon.built_in:
            return True
        return self.vocabulary.is_plain(word) or self.household.knows(word) is True

    def is_common(self, word: str) -> bool:
        """Whether nearly every player would know it."""
        return self.vocabulary.is_common(word)

    def commonness(self, word: str) -> float:
        """On the Zipf scale, or 0 for a word that is very rare or unknown."""
        return self.vocabulary.commonness(word)

    def offends(self, word: str) -> bool:
        """Whether it would embarrass a family."""
        return word in self.vocabulary.offensive_words()

    def is_obscene(self, word: str) -> bool:
        """Whether it is so offensive that a family game refuses it from a person too."""
        return self.offends(word) and not self.vocabulary.is_mild(word)

    def is_slur(self, word: str) -> bool:
        """Whether it demeans a group of people and has no ordinary innocent meaning."""
        return self.vocabulary.is_slur(word)

    def senses(self, word: str, *, offensive: bool = False) -> list[Sense]:
        """A list's own meaning comes first. Offensive senses come last, and only if asked for."""
        found = self._own(word) + self.vocabulary.senses(word)
        return [sense for sense in found if offensive or not sense.offensive]

    def grouped(self, word: str, *, offensive: bool = False) -> list[SenseGroup]:
        """The same senses, gathered by part of speech and topic."""
        own = [SenseGroup("in your list", [sense]) for sense in self._own(word)]
        found = own + self.vocabulary.grouped(word)
        return [group for group in found if offensive or not group.senses[0].offensive]

    def _own(self, word: str) -> list[Sense]:
        meaning = self.lexicon.meaning(word)
        return [Sense("your list", meaning, word)] if meaning else []

    def compare(self, old: str, new: str) -> Verdict:
        return self.household.compare(old, new) or self.vocabulary.compare(old, new)

    def refused(self, old: str, allow_derived: bool = False) -> list[str] | None:
        """Every steal of `old` that `compare` refuses, or None if each must be asked about.

        The list holds good only for words that the household has no ruling on.
        """
        if not self.lexicon.built_in:
            return None
        kin = self.vocabulary.refused_steals(old, allow_derived)
        return [old, *kin] if kin is not None and (kin or old in self.lexicon) else None

    def _open(self, choice: object) -> tuple[Lexicon, str]:
        if isinstance(choice, Lexicon):
            return choice, ""
        if isinstance(choice, str) and choice.lower() in BUILT_IN:
            return self.vocabulary.lexicon(widest=choice.lower() == "generous"), ""
        if not isinstance(choice, str | PathLike):
            raise ValueError(f"a word list is a name or a path, not a {type(choice).__name__}")
        try:
            found = read_list(Path(choice), self.language)
        except InputError as error:
            raise ValueError(str(error)) from None
        return Lexicon(found.packed(self.vocabulary.lexicon(widest=True))), found.summary()


def few_senses(
    word: str, most: int, family: bool = False, dictionary: Dictionary | None = None
) -> list[Sense]:
    """Each of a different kind, as the first may not be the one that was meant."""
    dictionary = dictionary or Dictionary()
    found = dictionary.senses(word)
    if most < len(found):
        leading = {group.senses[0] for group in dictionary.grouped(word)}
        found.sort(key=lambda sense: sense not in leading)
    if family:
        found.sort(key=lambda sense: bool(_ADULT.search(sense.gloss)))
    return found[:most]
