"""What each viewer may do in SWIPE just now, and why not. Whatever the rules know, it asks them."""

from math import inf

from swipe_tui.play.commands import Answer, Back, Buzz, FreeSeat, Join, Kind, Undo, Viewer
from swipe_tui.play.refusals import Refusal, Why, refuse, unless
from swipe_tui.play.swipe.commands import (
    Backspace,
    CallEnd,
    Challenge,
    Clear,
    CountVotes,
    Enter,
    Flip,
    GiveWord,
    Hint,
    Host,
    Letter,
    NextSource,
    Overrule,
    Pass,
    Remember,
    StartTurn,
)
from swipe_tui.play.swipe.dispute import misspelling
from swipe_tui.play.swipe.state import State
from swipe_tui.swipe import moves, refusals
from swipe_tui.swipe.rules import decide

EDITS: dict[Kind, str] = {Backspace: "backspace", Clear: "clear", NextSource: "tab", Enter: "enter"}
"""What can be done to a word, besides adding a letter, with the buzzer's name for each."""
_PLAY: tuple[Kind, ...] = (Flip, Letter, *EDITS, CallEnd, Hint, Challenge, Overrule, Answer, Back)
_TURNS = (Pass, StartTurn)
_HOSTING = (Undo, Remember, GiveWord, Host, Join, FreeSeat, CountVotes)
# Whoever runs out of time is often still typing, and their keys are not the next player's.
_STILL_TYPING = 2.0
_WAITS = {
    "paused": Why.PAUSED,
    "counting-in": Why.COUNTING_IN,
    "handing-over": Why.TURN_NOT_STARTED,
    "over": Why.OVER,
}


def commands(state: State, viewer: Viewer) -> list[Kind]:
    if viewer.seat is not None and not viewer.browser:
        # A seat has only one key of its own. The rest of the keyboard is the room's.
        return [Buzz, Answer] if state.dispute and state.dispute.vote else [Buzz]
    kinds: list[Kind] = [*_PLAY, Buzz] if viewer.browser else [*_PLAY, *_HOSTING]
    return [*kinds, *_TURNS] if state.mode == "turns" else kinds


def why_not(state: State, viewer: Viewer, kind: Kind, at: float) -> Refusal | None:
    """`at` is when the command was pressed, in seconds of play."""
    if kind in (Answer, Back):
        return _answering(state, viewer.seat, kind)
    if kind is CountVotes:
        vote = state.dispute.vote if state.dispute else None
        return unless(vote.ballots, Why.NO_BALLOTS) if vote else refuse(Why.NO_VOTE)
    if state.dispute:
        return refuse(Why.IN_DISPUTE)
    if kind in (Host, Join, FreeSeat, GiveWord):
        return _hosting(state, kind)
    if kind is Remember:
        return unless(state.recorder.to_remember, Why.NOTHING_TO_REMEMBER)
    if kind in (Challenge, Overrule, Undo):
        return _appealing(state, viewer.seat, kind)
    just_timed_out = state.now < state.timed_out_at + _STILL_TYPING
    if just_timed_out and not viewer.browser and kind in (Letter, Enter, Pass, StartTurn):
        return refuse(Why.TIME_RAN_OUT)
    if kind is StartTurn and state.phase == "handing-over":
        return _turn(state, viewer.seat)
    if kind is Pass and state.phase == "handing-over" and state.table.turn in state.gone:
        return None
    if state.phase != "playing":
        return refuse(_WAITS[state.phase])
    return _playing(state, viewer, kind, at)


def _playing(state: State, viewer: Viewer, kind: Kind, at: float) -> Refusal | None:
    seat, table = viewer.seat, state.table
    if kind is StartTurn:
        return refuse(Why.TURN_STARTED)
    if kind is Buzz and seat is not None:
        return state.floor.why_not_buzz(seat, at, viewer.browser)
    if kind is Pass and table.turn in state.gone:
        return None
    if state.mode == "turns" and (waiting := _turn(state, seat)):
        return waiting
    if kind is Letter:
        return state.floor.why_not_type(seat, at)
    if kind in EDITS:
        return state.floor.why_not_edit(seat, EDITS[kind])
    if held := _floor(state):
        return held
    if kind is Hint:
        return unless(state.offers_hints, Why.NO_HINTS)
    if kind is Pass:
        return _by_the_rules(state, moves.Pass())
    if kind is Flip:
        too_soon = unless(state.buzzer.may_flip(state.now), Why.FLIP_GAP)
        return _by_the_rules(state, moves.Flip()) or _turn(state, seat, racing=True) or too_soon
    if seat is not None and state.last_call < inf:
        # A double tap must not take the last chance from everyone else.
        return refuse(Why.END_CALLED)
    enders = (
        None if table.last_flipper in state.gone else seat,
        table.last_flipper,
        *table.present,
    )
    return _by_the_rules(state, moves.End(next(s for s in enders if s in table.present) or 0))


def _hosting(state: State, kind: Kind) -> Refusal | None:
    table = state.table
    if table.over:
        return refuse(Why.OVER)
    if kind is not Host and table.setup.rules.pool_cap:
        return refuse(Why.NO_HOST)
    if kind is GiveWord and state.floor.doubts:
        return refuse(Why.NEEDS_ANSWER)
    return unless(table.words or kind is not GiveWord, Why.NOTHING_TO_GIVE)


def _appealing(state: State, seat: int | None, kind: Kind) -> Refusal | None:
    table = state.table
    if seat is not None and state.phase not in ("playing", "over"):
        return refuse(_WAITS[state.phase])
    if held := _floor(state):
        return held
    if seat is not None and any(not each.phone for each in state.floor.entries):
        # The rest of that word would be taken as answers to the challenge's questions.
        return refuse(Why.KEYBOARD_BUSY)
    if kind is Undo:
        nothing = unless(state.recorder.game.undoable, Why.NOTHING_TO_UNDO)
        return _by_the_rules(state, moves.Undo()) or nothing
    if kind is Overrule:
        daily = unless(not table.setup.terms.day, Why.NO_OVERRULING)
        return daily or _by_the_rules(state, moves.Overrule())
    if table.setup.rules.pool_cap:
        return refuse(Why.NO_CHALLENGES)
    return unless(table.words or misspelling(table), Why.NOTHING_TO_CHALLENGE)


def _answering(state: State, seat: int | None, kind: Kind) -> Refusal | None:
    question = state.question
    if question is None:
        return refuse(Why.NOT_ASKED)
    stranded = bool(question.asked) and state.gone.issuperset(question.asked)
    if seat is not None and seat not in question.asked and not stranded:
        return refuse(Why.NOT_YOUR_QUESTION)
    if not state.dispute and state.phase != "playing":
        return refuse(_WAITS[state.phase])
    if kind is Answer:
        if seat is None and state.dispute and state.dispute.vote and state.dispute.vote.by_ballot:
            return unless(question.voter is not None, Why.ON_THE_PHONES)
        speakers = question.awaited if question.kind in ("naming", "offering") else ()
        return unless(not speakers or seat in (None, *speakers), Why.NOT_THE_SPEAKER)
    # Once the holder has given their meanings away, going back would be a free look.
    if not state.dispute or question.kind in ("offering", "deciding"):
        return refuse(Why.NEEDS_ANSWER)
    challenger = state.dispute.seat
    return unless(seat in (None, challenger) or challenger in state.gone, Why.NOT_THE_CHALLENGER)


def _turn(state: State, seat: int | None, racing: bool = False) -> Refusal | None:
    """The keyboard plays any person's turn. In a race, anyone may flip for someone absent."""
    table = state.table
    absent = table.turn not in state.people or table.turn in state.gone
    allowed = (seat in (None, table.turn) and table.turn in state.people) or (absent and racing)
    return unless(allowed, Why.NOT_YOUR_TURN, table.setup.name(table.turn))


def _floor(state: State) -> Refusal | None:
    if state.mode == "race" and state.floor.held:
        return refuse(Why.HAS_FLOOR, state.table.setup.name(state.floor.entries[0].seat))
    return None


def _by_the_rules(state: State, move: moves.Move) -> Refusal | None:
    outcome = decide(state.table, move, state.recorder.dictionary, state.now)
    return outcome if isinstance(outcome, refusals.Refusal) else None
