"""What may be a secret word, and when a guess is that word."""

from collections.abc import Iterable
from typing import Protocol

from swipe_tui.text import in_capitals, is_letters
from swipe_tui.wipe.refusals import Reason, Refusal

LONGEST_SECRET = 30
JOINERS = "-.'’"
"""Signs that may stand inside one word, as in YO-YO and U.F.O., and count for nothing."""


class WordJudge(Protocol):
    """What the rules ask about words. They pass only letters, in capitals."""

    def same(self, a: str, b: str) -> bool:
        """Whether they are one word, but for a plural or a spelling."""

    def near(self, guess: str, secret: str) -> bool:
        """Whether a giver might accept the guess."""


def tidy(text: str) -> str:
    """The word as it is stored and shown: in capitals."""
    return in_capitals(text).strip()


def bare(word: str) -> str:
    """The word as it is compared: with no hyphens, full stops or apostrophes."""
    return "".join(char for char in word if char not in JOINERS)


def is_one_word(word: str) -> bool:
    shaped = len(word) <= LONGEST_SECRET and word[:1].isalpha() and word == in_capitals(word)
    return shaped and is_letters(bare(word))


def is_among(word: str, others: Iterable[str], language: WordJudge) -> bool:
    """Whether it is one of the others, or a word in one: ICE and ICE-CREAM match ICE CREAM."""
    parts = (part for other in others for part in {*other.split(), other.replace(" ", "")})
    return any(language.same(bare(word), bare(part)) for part in parts)


def secret_refusal(
    word: str, used: Iterable[str], in_play: Iterable[str], language: WordJudge
) -> Refusal | None:
    if not is_one_word(word):
        return Refusal(Reason.NOT_ONE_WORD, "It must be one word: letters, and no spaces")
    if is_among(word, used, language):
        return Refusal(Reason.USED, "That word has already been a secret word in this game")
    if is_among(word, in_play, language):
        return Refusal(Reason.ON_A_CARD, "That word is on a card in play")
    return None
