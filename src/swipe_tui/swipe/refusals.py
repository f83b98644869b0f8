"""Why the rules say no."""

from dataclasses import dataclass
from enum import StrEnum


class Reason(StrEnum):
    GAME_OVER = "game-over"
    NOTHING_TO_FLIP = "nothing-to-flip"
    TOO_SHORT = "too-short"
    VOID = "void"
    BARRED = "barred"
    MISSING_LETTERS = "missing-letters"
    PROTECTED = "protected"
    REPEATED_FORM = "repeated-form"
    OFFENSIVE = "offensive"
    NOT_A_WORD = "not-a-word"
    SAME_MEANING = "same-meaning"
    SIMULTANEOUS = "simultaneous"
    BEATEN = "beaten"
    NO_SUCH_WORD = "no-such-word"
    CHALLENGE_FAILED = "challenge-failed"
    NOTHING_TO_OVERRULE = "nothing-to-overrule"
    OWN_WORD = "own-word"
    ALREADY_CHALLENGED = "already-challenged"
    NO_CHALLENGES_LEFT = "no-challenges-left"
    TILES_REMAIN = "tiles-remain"
    NOT_LAST_FLIPPER = "not-last-flipper"
    NOTHING_TO_UNDO = "nothing-to-undo"
    NOT_YOUR_TURN = "not-your-turn"
    NO_FLIPS_LEFT = "no-flips-left"
    BAD_COMMAND = "bad-command"
    LEFT = "left"


BY_DICTIONARY = frozenset({Reason.NOT_A_WORD, Reason.SAME_MEANING})
"""The refusals that the table may overrule."""
BARRING = BY_DICTIONARY | {Reason.MISSING_LETTERS}
"""The refusals that bar the word for whoever shouted it."""


@dataclass(frozen=True)
class Refusal:
    """Why a move was not made. Nothing is recorded, and the table is as it was.

    A wrong shout is not one of these: it can bar the word, so it is recorded as a `Shouted` event.
    """

    reason: Reason
    message: str
