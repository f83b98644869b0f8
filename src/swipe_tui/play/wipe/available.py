"""What each seat, and the room, may do in Word Wipe, and why not. The rules are asked, not copied.

Values are strings. `pick`, `hold`, `tap` and `to_front` take a card's word; `hint` takes `being`,
`place` or `thing`; `guess`, `note` and `answer` take a word. Only `join` takes a Player.
"""

from swipe_tui.play.wipe.state import State
from swipe_tui.wipe.moves import Accept, Begin, Cycle, GiveUp, Hint, Undo
from swipe_tui.wipe.rules import cards_refusal

_NO_LANE = -1
_ALWAYS = dict.fromkeys(("tick", "pause", "resume", "close"), "")


def available(state: State, seat: int | None) -> dict[str, str]:
    if seat is not None and seat not in state.people:
        return {}
    table, choice = state.table, state.choice(seat)
    abandoned = "The game was abandoned" * state.recorder.abandoned
    paused = abandoned or "The game is paused" * (state.paused and not table.over)
    stopped = paused or "The clock is stopped" * state.held
    over = "The game is over" * table.over
    moves = {"undo": state.recorder.why_not(Undo())} if seat is None else _seat_moves(state, seat)
    if state.teammate:
        moves["invite"] = over or _why_not_invite(state)
    if state.rules.typed:
        others = any(wipe.giver != seat for wipe in table.wipes)
        moves["guess"] = over or "There is no wipe to guess" * (not others)
    actions = {action: stopped or why for action, why in moves.items()}
    actions["begin"] = paused or state.recorder.why_not(Begin()) * (not state.held)
    actions["ready"] = abandoned or "The game is not over" * (not table.over)
    # The keyboard's secret is typed with the table paused, and a phone's while it runs.
    waiting = over or (stopped if choice and choice.phone else abandoned)
    actions["back"] = waiting or "Nothing has been chosen" * (not choice)
    if state.rules.typed:
        actions["answer"] = waiting or "No word is asked for" * (not (choice and choice.asking))
    else:
        theirs = table.past and seat in (None, table.past[-1].wipe.giver)
        actions["note"] = abandoned or "There is no word to note" * (not theirs)
    if seat is None:
        actions |= _ALWAYS | {"abandon": over, "hide": "", "join": abandoned or over}
    return actions


def _why_not_invite(state: State) -> str:
    """During the teammate's own wipe, an invitation asks for its hint."""
    wipe = next(iter(state.table.wipes), None)
    if wipe and wipe.giver in state.people:
        return "The teammate is guessing your wipe"
    return state.recorder.why_not(Hint(wipe.lane, "thing")) if wipe else ""


def _seat_moves(state: State, seat: int) -> dict[str, str]:
    table, why_not = state.table, state.recorder.why_not
    choice, wipe, ending = state.choice(seat), table.wipe_by(seat), state.wipe_to_end(seat)
    lane = wipe.lane if wipe else _NO_LANE
    # Whoever may swap is free to choose, and whoever may give up is giving.
    busy, idle = why_not(Cycle(seat)), why_not(GiveUp(lane))
    refusal = choice and cards_refusal(table, choice.move(table))
    unready = refusal.message if refusal else "Pick a Table Card first" * (not choice)
    moves = {
        "choose": busy,
        "pick": busy,
        "give": busy or unready,
        "swap": busy,
        "tap": idle,
        "to_front": idle,
        "hint": why_not(Hint(lane, "thing")),
        "give_up": why_not(GiveUp(ending.lane if ending else _NO_LANE)),
    }
    if state.rules.typed:
        moves["accept"] = why_not(Accept(lane)) or "No guess has come close" * (
            not (wipe and wipe.near)
        )
    else:
        moves["guessed"] = why_not(Accept(lane))
    if state.rules.hand > 1:
        moves["hold"] = busy
    if state.hides(seat) and seat not in state.phones:
        moves["peek"] = busy
    return moves
