"""What Word Wipe needs to know about English."""

from swipe_tui.words.definitions import senses
from swipe_tui.words.meaning import same_word, share_root
from swipe_tui.words.spelling import within_one_edit, within_two_edits

_LONG_WORD = 6


class English:
    def same(self, a: str, b: str) -> bool:
        short, long = sorted((a, b), key=len)
        # Names have plurals that no dictionary lists.
        return same_word(a, b) or (long in (f"{short}S", f"{short}ES") and not senses(long))

    def near(self, guess: str, secret: str) -> bool:
        return share_root(guess, secret) or is_slip(guess, secret) or is_slip(secret, guess)


def is_slip(typed: str, meant: str) -> bool:
    """Whether it looks like a misspelling. HAT is a word, so it is no slip for CAT."""
    close = within_two_edits if len(meant) >= _LONG_WORD else within_one_edit
    return close(typed, meant) and not senses(typed)


def is_noun(word: str) -> bool:
    return any(sense.part == "noun" for sense in senses(word))
