"""Why a command does nothing. A refusal is a code, and this is the one place that words it.

The rules of each game have codes of their own, for what the rules themselves forbid.
"""

from enum import Enum
from typing import Protocol

from msgspec import Struct


class Why(Enum):
    NOT_HERE = "That cannot be done here"
    TOO_LATE = "Too late: the game has moved on"
    PUT_AWAY = "The game has been put away"
    PAUSED = "Play is paused"
    OVER = "The game is over"
    NOT_ASKED = "Nothing has been asked"
    NOT_AN_ANSWER = "That is not one of the answers"
    BAD_INPUT = "{}"

    TABLE_FULL = "At most {} can play"
    NO_SUCH_PLAYER = "Nobody has that seat"
    NOBODY = "Type a name first"
    ONE_SIDE = "SWIPE needs two sides: add a player, or press {} for a bot"
    ALONE = "Add a player, or press {} for the computer teammate"
    ONE_TEAMMATE = "The computer teammate plays with one person only"
    NIGHT_DECIDED = "The night has been decided"
    ONE_BUZZER = "It takes two people to try the buzzers"
    ALREADY_BUZZED = "That buzz has been counted"

    COUNTING_IN = "Play is about to start"
    TURN_NOT_STARTED = "The turn has not started"
    TURN_STARTED = "No turn is waiting to start"
    NOT_YOUR_TURN = "It is {}'s turn"
    TIME_RAN_OUT = "The last turn's time has just run out"
    FLIP_GAP = "A tile has only just been flipped"
    BUZZ_TOO_SOON = "Too soon after the flip, {}"
    SITTING_OUT = "{} is sitting out, and cannot buzz yet"
    HAS_FLOOR = "{} has the floor"
    BEATEN = "Someone else got there first"
    NO_BUZZER = "There is no buzzer: just type the word"
    BUZZ_FIRST = "Buzz first: press the key shown on your rack, then type"
    NO_PHONE = "No phone? Press the key shown on your rack, then type"
    ON_THEIR_PHONE = "To type here for {0}, press {0}'s key first"
    NO_WORD = "No word is being typed"
    STILL_TYPING = "That was the rest of a word that came too late"
    NOT_A_LETTER = "That is not a letter on the tiles"
    NO_HINTS = "Hints are for games against bots, and solitaire"
    END_CALLED = "The end has been called"
    IN_DISPUTE = "A challenge is being heard"
    KEYBOARD_BUSY = "A word is being typed at the keyboard"
    NOTHING_TO_UNDO = "There is nothing to undo"
    NOTHING_TO_CHALLENGE = "There is no word to challenge"
    NOTHING_TO_GIVE = "There is no word to give"
    NOTHING_TO_REMEMBER = "Nothing has just been overruled"
    NO_CHALLENGES = "Solitaire has no challenges"
    NO_OVERRULING = "Everyone plays the daily bag by the same dictionary, so it cannot be overruled"
    NO_HOST = "Solitaire is played alone, and by the same rules for everyone"
    LAST_PERSON = "The last person cannot leave"
    NOT_YOUR_QUESTION = "That question is for someone else"
    NOT_THE_SPEAKER = "Only the speaker can say that they have finished"
    ON_THE_PHONES = "The other votes must come from the phones"
    NO_VOTE = "No vote is being taken"
    NO_BALLOTS = "Nobody has voted yet"
    NEEDS_ANSWER = "This needs an answer"
    NOT_THE_CHALLENGER = "Only the challenger can go back"
    IN_TEACH_IN = "Wait until the teach-in is over"
    NOT_YOUR_TASK = "In a game anyone may, but this one is {}'s"

    CLOCK_STOPPED = "The clock is stopped"
    ON_A_PHONE = "{} is playing on a phone"
    ONE_AT_A_TIME = "One at a time: {} is choosing"
    CHOSEN_ELSEWHERE = "Those cards are being chosen elsewhere"
    NOTHING_CHOSEN = "Nothing has been chosen"
    PICK_FIRST = "Pick a Table Card first"
    NOT_ON_TABLE = "That card is not on the table"
    NOT_IN_HAND = "That card is not in your hand"
    NOT_IN_WIPE = "That card is not in your wipe"
    IN_A_WIPE = "{} is in a wipe"
    NOTHING_TO_GUESS = "There is no wipe to guess"
    NOTHING_TO_NOTE = "There is no word to note"
    NOT_CLOSE = "No guess has come close"
    OWN_WORD = "That is your own word"
    TEAMMATE_GUESSING = "The teammate is guessing your wipe"
    UNKNOWN_TO_TEAMMATE = "{} does not know that word, and will never guess it"
    NOT_A_NOUN = "The dictionary does not know that as a noun, though a name is fine"


BRIEF = frozenset({Why.FLIP_GAP, Why.BUZZ_TOO_SOON, Why.STILL_TYPING, Why.TIME_RAN_OUT})
"""These pass in a moment, so a control that flickered off for them would only distract."""
STRAY = (BRIEF - {Why.BUZZ_TOO_SOON}) | {Why.BEATEN, Why.NO_WORD, Why.NO_BUZZER, Why.COUNTING_IN}
"""These meet the stray keys of any race, and the table already shows why, so nobody is told."""


class Refusal(Protocol):
    @property
    def reason(self) -> Enum: ...

    @property
    def message(self) -> str: ...


class _Refusal(Struct, frozen=True):
    reason: Why
    details: tuple[object, ...]

    @property
    def message(self) -> str:
        return self.reason.value.format(*self.details)


def refuse(reason: Why, *details: object) -> Refusal:
    return _Refusal(reason, details)


def unless(allowed: object, reason: Why, *details: object) -> Refusal | None:
    """The refusal, unless the thing is allowed."""
    return None if allowed else _Refusal(reason, details)
