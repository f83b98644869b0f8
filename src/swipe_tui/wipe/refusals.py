"""Why the rules say no."""

from dataclasses import dataclass
from enum import StrEnum


class Reason(StrEnum):
    GAME_OVER = "game-over"
    NOT_BEGUN = "not-begun"
    ALREADY_BEGUN = "already-begun"
    OUT_OF_TIME = "out-of-time"
    NO_SUCH_PLAYER = "no-such-player"
    NO_FREE_LANE = "no-free-lane"
    ALREADY_GIVING = "already-giving"
    NO_CARDS = "no-cards"
    NO_SUCH_CARD = "no-such-card"
    LOCKED = "locked"
    NOT_ONE_WORD = "not-one-word"
    USED = "used"
    ON_A_CARD = "on-a-card"
    NO_WIPE = "no-wipe"
    ONE_HINT = "one-hint"
    WRONG_KIND_OF_PLAY = "wrong-kind-of-play"
    NO_SUCH_HINT = "no-such-hint"
    CANNOT_JOIN = "cannot-join"
    NOTHING_TO_UNDO = "nothing-to-undo"


@dataclass(frozen=True)
class Refusal:
    """Why a move was not made. The message never holds a secret word or a hidden card."""

    reason: Reason
    message: str
