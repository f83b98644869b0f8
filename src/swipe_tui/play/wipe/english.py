"""What Word Wipe needs to know about English."""

from collections.abc import Sequence

from swipe_tui.text import fold
from swipe_tui.wipe.setup import Setup
from swipe_tui.words.definitions import senses
from swipe_tui.words.lexicon import generous
from swipe_tui.words.meaning import same_word, share_root
from swipe_tui.words.spelling import within_one_edit, within_two_edits

_LONG_WORD = 6
_SAMPLE, _MOST = 100, 0.6


class EnglishJudge:
    def __init__(self, accents_count: bool = False) -> None:
        """CAFÉ is CAFE, but among German cards BÄR is not BAR."""
        self._accents_count = accents_count

    def same(self, a: str, b: str) -> bool:
        if not self._accents_count:
            a, b = fold(a), fold(b)
        short, long = sorted((a, b), key=len)
        # Names have plurals that no dictionary lists.
        return same_word(a, b) or (long in (f"{short}S", f"{short}ES") and not senses(long))

    def near(self, guess: str, secret: str) -> bool:
        if fold(guess) == fold(secret):
            return True
        return share_root(guess, secret) or is_slip(guess, secret) or is_slip(secret, guess)


def is_slip(typed: str, meant: str) -> bool:
    """Whether it looks like a misspelling. HAT is a word, so it is no slip for CAT."""
    close = within_two_edits if len(meant) >= _LONG_WORD else within_one_edit
    return close(typed, meant) and not senses(typed)


def is_noun(word: str) -> bool:
    return any(sense.part == "noun" for sense in senses(word))


def is_english(deck: Sequence[str]) -> bool:
    """Whether most cards of a sample are English words. Many a word is English by chance."""
    words = [fold(card).partition(" ")[0] for card in deck[:_SAMPLE]]
    return sum(word in generous() for word in words) >= _MOST * len(words)


def is_plain_english(setup: Setup) -> bool:
    """Whether A to Z will do for every word of the game."""
    return "".join(setup.table_deck + setup.hand_deck).isascii() and is_english(setup.table_deck)
