"""What each seat may do just now, and why not. Whatever the rules know, it asks them."""

from math import inf

from swipe_tui.play.swipe.state import State
from swipe_tui.swipe.challenges import just_refused
from swipe_tui.swipe.moves import End, Flip, Move, Overrule, Undo
from swipe_tui.swipe.refusals import Refusal
from swipe_tui.swipe.rules import decide

EDITS = {"backspace": "backspace", "clear": "clear", "source": "tab", "enter": "enter"}
"""The actions on a word, besides `letter`, with the buzzer's names for them."""
_PLAY = ("flip", "letter", *EDITS, "end", "hint", "start_turn")
_RULINGS = ("challenge", "overrule", "answer", "back")
SEAT_ACTIONS = ("buzz", *_PLAY, *_RULINGS, "ready")
ROOM_ACTIONS = (*_PLAY, *_RULINGS, "undo", "remember", "host", "join", "pause", "resume", "abandon")
_WAITS = {
    "paused": "Play is paused",
    "counting-in": "Play is about to start",
    "handing-over": "The turn has not started",
    "over": "The game is over",
}


def why_not(state: State, seat: int | None, action: str) -> str:
    """Nothing, if it may be done."""
    table = state.table
    if action not in (ROOM_ACTIONS if seat is None else SEAT_ACTIONS):
        return "That is for the table to decide" if action in ROOM_ACTIONS else "No such action"
    if seat is not None and seat not in state.people:
        return "That seat is not playing"
    match action:
        case "pause" | "resume" | "abandon":
            return ""
        case "ready":
            return "" if table.over else "The game is not over"
        case "answer" | "back":
            return _answering(state, seat, action)
        case _ if state.dispute:
            return "A challenge is being heard"
        case "host" | "join":
            return ""
        case "remember":
            return "" if state.recorder.lesson else "Nothing has just been overruled"
        case "challenge" | "overrule" | "undo":
            return _appealing(state, seat, action)
        case "start_turn" if state.phase == "handing-over":
            return _turn(state, seat)
        case _ if state.phase != "playing":
            return _WAITS[state.phase]
    return _playing(state, seat, action)


def _playing(state: State, seat: int | None, action: str) -> str:
    table = state.table
    if action == "start_turn":
        return "No turn is waiting to start"
    if state.mode == "turns" and (waiting := _turn(state, seat)):
        return waiting
    if action in ("buzz", "letter") and state.mode == "race" and seat is not None:
        out = state.buzzer.sits_out(seat, state.now)
        return f"{table.setup.name(seat)} is sitting out, and cannot buzz yet" if out else ""
    if action == "buzz":
        return "" if state.mode == "open" else "There is no buzzer: just type the word"
    if action == "letter" or action in EDITS:
        return ""
    if held := _floor(state):
        return held
    if action == "hint":
        return "" if state.offers_hints else "Hints are for games against bots, and solitaire"
    if action == "flip":
        return _refused(state, Flip()) or _turn(state, seat, or_bot=True)
    if seat is not None and state.last_call < inf:
        # A double tap must not take the last chance from everyone else.
        return "The end has been called"
    ender = next(
        each for each in (seat, table.last_flipper, *table.present) if each in table.present
    )
    return _refused(state, End(ender or 0))


def _appealing(state: State, seat: int | None, action: str) -> str:
    table = state.table
    if seat is not None and state.phase not in ("playing", "over"):
        return _WAITS[state.phase]
    if held := _floor(state):
        return held
    if seat is not None and any(not each.phone for each in state.floor.entries):
        # The rest of that word would answer the questions.
        return "A word is being typed at the keyboard"
    if action == "undo":
        nothing = "" if state.recorder.game.undoable else "There is nothing to undo"
        return _refused(state, Undo()) or nothing
    if action == "overrule":
        same = "Everyone plays the daily bag by the same dictionary, so it cannot be overruled"
        return same if table.setup.terms.day else _refused(state, Overrule())
    if table.setup.rules.pool_cap:
        return "Solitaire has no challenges"
    return "" if table.words or just_refused(table) else "There is no word to challenge"


def _answering(state: State, seat: int | None, action: str) -> str:
    question = state.question
    if question is None:
        return "Nothing has been asked"
    if seat is not None and seat not in question.asked:
        return "That question is for someone else"
    if action == "answer":
        speaking = question.kind in ("naming", "offering")
        theirs = not speaking or seat in (None, question.options[0].seat)
        return "" if theirs else "Only the speaker can say that they have finished"
    if not state.dispute or question.kind == "deciding":
        return "This needs an answer"
    return "" if seat in (None, state.dispute.seat) else "Only the challenger can go back"


def _turn(state: State, seat: int | None, or_bot: bool = False) -> str:
    """The keyboard plays any person's turn. In a race, anyone may hurry a bot's flip."""
    table = state.table
    allowed = seat in (None, table.turn) if table.turn in state.people else or_bot
    return "" if allowed else f"It is {table.setup.name(table.turn)}'s turn"


def _floor(state: State) -> str:
    held = state.mode == "race" and state.floor.held
    return f"{state.table.setup.name(state.floor.entries[0].seat)} has the floor" if held else ""


def _refused(state: State, move: Move) -> str:
    outcome = decide(state.table, move, state.recorder.dictionary, state.now)
    return outcome.message if isinstance(outcome, Refusal) else ""
