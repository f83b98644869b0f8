"""Ruling on a move. Every move goes through `decide`."""

from typing import assert_never

from swipe_tui.swipe.challenges import challenge, outdefine, overrule
from swipe_tui.swipe.events import Ended, Event, Flipped, Hinted, Passed, Shouted, Undone
from swipe_tui.swipe.hosting import host
from swipe_tui.swipe.moves import (
    Challenge,
    End,
    Flip,
    HostMove,
    Move,
    Outdefine,
    Overrule,
    Pass,
    Shout,
    TakeHint,
    Tie,
    Undo,
)
from swipe_tui.swipe.refusals import Reason, Refusal
from swipe_tui.swipe.setup import LONGEST_SHOUT
from swipe_tui.swipe.shouts import Authority, rule_on_tie
from swipe_tui.swipe.table import FLIPS_A_TURN, MOST_HINTS, Table
from swipe_tui.text import counted


def decide(table: Table, move: Move, dictionary: Authority, now: float = 0.0) -> Event | Refusal:
    """Rule on a move without changing anything. Words are in capitals."""
    if refusal := _seat_refusal(table, move):
        return refusal
    if isinstance(move, HostMove):
        return host(table, move, now)
    match move:
        case Challenge():
            return challenge(table, move, dictionary, now)
        case Outdefine():
            return outdefine(table, move, now)
        case Overrule():
            return overrule(table, now)
        case Undo():
            if not table.setup.rules.undo:
                return Refusal(Reason.NOTHING_TO_UNDO, "This game has no undo")
            return Undone(now)
        case _ if table.over:
            return Refusal(Reason.GAME_OVER, "The game is over")
        case Flip():
            return _flip(table, now)
        case Shout():
            return _shout(table, (move,), dictionary, now)
        case Tie():
            return _shout(table, move.shouts, dictionary, now)
        case Pass():
            if not table.setup.rules.turns:
                return Refusal(Reason.BAD_COMMAND, "Only pass-and-play has turns to pass")
            return Passed(now)
        case TakeHint() if len(table.hints) >= MOST_HINTS:
            return Refusal(Reason.BAD_COMMAND, f"A game has at most {MOST_HINTS:,} hints")
        case TakeHint():
            return Hinted(now, move.seat)
        case End():
            return _end(table, move.seat, now)
        case _:
            assert_never(move)


def _seat_refusal(table: Table, move: Move) -> Refusal | None:
    if not isinstance(move, Move):
        raise ValueError(f"{move!r} is not a move")
    for part in move.shouts if isinstance(move, Tie) else [move]:
        seat = getattr(part, "seat", table.turn)
        if not isinstance(seat, int) or not 0 <= seat < len(table.setup.players):
            return Refusal(Reason.BAD_COMMAND, f"No player has the seat {seat!r}")
        if seat in table.left:
            return Refusal(Reason.LEFT, f"{table.setup.name(seat)} has left the game")
    return None


def _flip(table: Table, now: float) -> Flipped | Refusal:
    if not table.face_down:
        return Refusal(Reason.NOTHING_TO_FLIP, "Every tile is face up")
    if table.flips_this_turn >= FLIPS_A_TURN:
        return Refusal(Reason.NO_FLIPS_LEFT, f"{FLIPS_A_TURN} flips a turn: make a word or pass")
    return Flipped(now, table.setup.bag[table.flipped])


def _shout(
    table: Table, shouts: tuple[Shout, ...], dictionary: Authority, now: float
) -> Shouted | Refusal:
    seats = {shout.seat for shout in shouts}
    if not shouts:
        return Refusal(Reason.BAD_COMMAND, "A tie needs shouts")
    if len(seats) < len(shouts):
        return Refusal(Reason.BAD_COMMAND, "A player shouts one word at a time")
    language = table.setup.language
    if not all(isinstance(shout.word, str) and language.spells(shout.word) for shout in shouts):
        return Refusal(Reason.BAD_COMMAND, f"A shout is {language.letters} and nothing else")
    if any(len(shout.word) > LONGEST_SHOUT for shout in shouts):
        return Refusal(Reason.BAD_COMMAND, f"A shout has at most {LONGEST_SHOUT} letters")
    if table.setup.rules.turns and seats != {table.turn}:
        return Refusal(Reason.NOT_YOUR_TURN, f"It is {table.setup.name(table.turn)}'s turn")
    return Shouted(now, rule_on_tie(table, shouts, dictionary, now), table.setup.juniors)


def _end(table: Table, seat: int, now: float) -> Ended | Refusal:
    if table.face_down or table.last_flipper is None:
        return Refusal(Reason.TILES_REMAIN, f"{counted(table.face_down, 'tile')} still to turn")
    if table.setup.rules.turns:
        return Refusal(Reason.NOT_LAST_FLIPPER, "The game ends when everyone has passed in a row")
    if not (table.setup.together(seat, table.last_flipper) or table.last_flipper in table.left):
        name = table.setup.name(table.last_flipper)
        return Refusal(Reason.NOT_LAST_FLIPPER, f"{name} turned the last tile, so {name} ends it")
    return Ended(now, seat)
