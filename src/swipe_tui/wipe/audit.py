"""Checking that a stored event could have happened, whatever today's dictionary says."""

from typing import assert_never

from swipe_tui.wipe import events, moves
from swipe_tui.wipe.refusals import Refusal
from swipe_tui.wipe.rules import decide, next_lapse
from swipe_tui.wipe.table import Table


class _Literal:
    """A `Language` in which a word matches only itself."""

    def same(self, a: str, b: str) -> bool:
        return a == b

    def near(self, guess: str, secret: str) -> bool:
        return False


def impossibility(table: Table, event: events.Event) -> str | None:
    """Why the event cannot follow this table, in words that give away no secret."""
    lapse = next_lapse(table)
    if lapse and lapse.at <= event.at:
        return None if event == lapse else "a timer had run out by then"
    if isinstance(event, events.Lost):
        return "the clock had not run out"
    outcome = decide(table, _move(event), _Literal(), event.at)
    if isinstance(outcome, Refusal):
        return outcome.message
    if isinstance(event, events.Missed):
        event = events.Missed(event.at, event.word)
    return None if outcome == event else "the rules would have ruled otherwise"


def _move(event: events.Event) -> moves.Move:
    assert not isinstance(event, events.Lost)
    match event:
        case events.Began():
            return moves.Begin()
        case events.Given(_, _, seat, hand_card, cards, secret, links, hidden):
            return moves.Give(seat, hand_card, cards, secret, links, hidden)
        case events.Tapped(_, card):
            return moves.Tap(card)
        case events.Promoted(_, card):
            return moves.Promote(card)
        case events.Hinted(_, lane, hint):
            return moves.Hint(lane, hint)
        case events.Missed(_, word):
            return moves.Guess(word)
        case events.Guessed(_, lane):
            return moves.Accept(lane)
        case events.Failed(_, lane):
            return moves.GiveUp(lane)
        case events.Cycled(_, seat):
            return moves.Cycle(seat)
        case events.Recorded(_, word):
            return moves.Record(word)
        case events.Joined(_, player):
            return moves.Join(player)
        case events.Undone():
            return moves.Undo()
        case _:
            assert_never(event)
