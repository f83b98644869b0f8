"""What each viewer may do in Word Wipe just now, and why not. The rules are asked, not copied."""

from swipe_tui.play.commands import Answer, Back, Join, Kind, Undo, Viewer
from swipe_tui.play.refusals import Refusal, Why, refuse, unless
from swipe_tui.play.wipe.commands import (
    Accept,
    Begin,
    Choose,
    Give,
    GiveUp,
    Guess,
    Hide,
    Hint,
    Hold,
    Invite,
    Note,
    Peek,
    Pick,
    Swap,
    Tap,
    ToFront,
)
from swipe_tui.play.wipe.state import IDLE, State
from swipe_tui.wipe import moves
from swipe_tui.wipe.rules import cards_refusal

CHOOSING = (Choose, Pick, Hold, Give, Swap, Peek)
_NO_LANE = -1


def commands(state: State, viewer: Viewer) -> list[Kind]:
    kinds: list[Kind] = [Begin, Back, *((Guess, Answer) if state.rules.typed else (Note,))]
    if state.teammate:
        kinds.append(Invite)
    if viewer.seat is None:
        return [*kinds, Undo, Hide, Join]
    kinds += [Choose, Pick, Give, Swap, Tap, ToFront, Hint, GiveUp, Accept]
    if state.rules.hand > 1:
        kinds.append(Hold)
    if state.hides(viewer.seat) and not viewer.browser:
        kinds.append(Peek)
    return kinds


def why_not(state: State, viewer: Viewer, kind: Kind) -> Refusal | None:
    table, seat = state.table, viewer.seat
    if kind is Hide:
        return None
    if kind is Note:
        return unless(table.past and seat in (None, table.past[-1].wipe.giver), Why.NOTHING_TO_NOTE)
    if table.over:
        return state.recorder.why_not(moves.Undo()) if kind is Undo else refuse(Why.OVER)
    # The keyboard's secret is typed with the table paused, and a phone's while it runs.
    if kind is Join or (kind in (Answer, Back) and not viewer.browser):
        return _in_play(state, viewer, kind)
    if state.paused:
        return refuse(Why.PAUSED)
    if state.held:
        return unless(kind is Begin, Why.CLOCK_STOPPED)
    return _in_play(state, viewer, kind)


def _in_play(state: State, viewer: Viewer, kind: Kind) -> Refusal | None:
    table, seat, by_the_rules = state.table, viewer.seat, state.recorder.why_not
    if kind is Begin:
        return by_the_rules(moves.Begin())
    if kind is Undo:
        return by_the_rules(moves.Undo())
    if kind is Guess:
        return unless(any(wipe.giver != seat for wipe in table.wipes), Why.NOTHING_TO_GUESS)
    if kind is Invite:
        return _inviting(state)
    if kind in (Answer, Back):
        return _replying(state, viewer, kind)
    if seat is None:
        return unless(not state.teammate, Why.ONE_TEAMMATE)
    if kind in CHOOSING:
        return _choosing(state, seat, viewer.browser, kind)
    return _giving(state, seat, kind)


def _inviting(state: State) -> Refusal | None:
    wipe = next(iter(state.table.wipes), None)
    if wipe and wipe.giver in state.people:
        return refuse(Why.TEAMMATE_GUESSING)
    return state.recorder.why_not(moves.Hint(wipe.lane, "thing")) if wipe else None


def _replying(state: State, viewer: Viewer, kind: Kind) -> Refusal | None:
    if (choice := state.choice(viewer.seat)) is None:
        return refuse(Why.NOTHING_CHOSEN)
    if choice.phone != viewer.browser:
        return refuse(Why.CHOSEN_ELSEWHERE)
    return unless(kind is Back or choice.asking, Why.NOT_ASKED)


def _choosing(state: State, seat: int, phone: bool, kind: Kind) -> Refusal | None:
    """Every phone has a choice of its own. The keyboard has one at a time."""
    name, other = state.table.setup.name, state.choice(None)
    # Whoever the rules would let swap a card is free to choose.
    if busy := state.recorder.why_not(moves.Cycle(seat)):
        return busy
    if not phone and seat in state.phones:
        return refuse(Why.ON_A_PHONE, name(seat))
    in_the_way = other and other.seat != seat and other.cards and state.now < other.touched + IDLE
    if other and in_the_way and not phone:
        return refuse(Why.ONE_AT_A_TIME, name(other.seat))
    if kind is not Give:
        return None
    choice = state.choice(seat)
    return (
        cards_refusal(state.table, choice.move(state.table)) if choice else refuse(Why.PICK_FIRST)
    )


def _giving(state: State, seat: int, kind: Kind) -> Refusal | None:
    by_the_rules = state.recorder.why_not
    wipe = state.wipe_to_end(seat) if kind is GiveUp else state.table.wipe_by(seat)
    lane = wipe.lane if wipe else _NO_LANE
    if kind is Hint:
        return by_the_rules(moves.Hint(lane, "thing"))
    if kind is Accept:
        close = not state.rules.typed or (wipe and wipe.near)
        return by_the_rules(moves.Accept(lane)) or unless(close, Why.NOT_CLOSE)
    # Whoever the rules would let give up has a wipe to tap.
    return by_the_rules(moves.GiveUp(lane))
