"""One go at a study question, in which the player must find every answer."""

from swipe_tui.practice.schedule import HINTED
from swipe_tui.practice.search import alphagram
from swipe_tui.practice.study_sets import StudyQuestion
from swipe_tui.swipe.tiles import without
from swipe_tui.words.dictionary import Dictionary


class Recall:
    """`tiles` are what is shown: letters to rearrange, or with `steal` a word to add one to."""

    def __init__(self, question: str, dictionary: Dictionary) -> None:
        self.question, self._dictionary = question, dictionary
        self.tiles, self.steal, self.everyday = asked = StudyQuestion.of(question)
        self._letters_added = 1 if self.steal else 0
        every = asked.answers(dictionary)
        self.answers = [word for word in every if asked.asks_for(word, dictionary)]
        self.extras = [word for word in every if not asked.asks_for(word, dictionary)]
        """Rare answers, which are welcome but do not count."""
        self.found: list[str] = []
        self.wrong: list[str] = []
        """Guesses that fitted the tiles, and that a game would have refused."""
        self.hints: dict[str, int] = {}

    @property
    def missing(self) -> list[str]:
        return [word for word in self.answers if word not in self.found]

    @property
    def got(self) -> int:
        return len(self.answers) - len(self.missing)

    @property
    def score(self) -> float:
        """The share that was found. A word that had a hint counts half."""
        found = [word for word in self.answers if word in self.found]
        return sum(HINTED if word in self.hints else 1 for word in found) / len(self.answers)

    def added(self, word: str) -> str:
        return alphagram(without(word, self.tiles))

    def guess(self, word: str) -> str | None:
        """Try a word, in capitals. Returns why it is refused, or None if it is an answer."""
        if word in self.found:
            return f"you have {word} already"
        if word in self.answers or word in self.extras:
            self.found.append(word)
            return None
        if len(word) != len(self.tiles) + self._letters_added or without(self.tiles, word):
            return f"use all of {self.tiles}, and {'one' if self.steal else 'no'} more letter"
        if not self._dictionary.knows(word):
            why = f"{word} is not in the dictionary"
        elif self._dictionary.offends(word):
            return "that is a word, but not one that is asked for"
        else:
            why = self._dictionary.compare(self.tiles, word).why
        if word not in self.wrong:
            self.wrong.append(word)
        return why

    def take_hint(self) -> None:
        """Reveal more of the commonest missing word: any letter it adds, then how it starts."""
        for word in sorted(self.missing, key=self._dictionary.vocabulary.commonest_first):
            if self.hints.get(word, 0) < len(word) // 2 + self._letters_added:
                self.hints[word] = self.hints.get(word, 0) + 1
                return

    def revealed(self, word: str) -> str:
        """As much of an answer as has been found or hinted."""
        if word in self.found:
            return word
        # A steal's first hint is the letter that it adds, and shows none of the word.
        return word[: max(self.hints.get(word, 0) - self._letters_added, 0)]
