"""Ruling on the host's moves, which put right what happens in a real room."""

from dataclasses import replace
from typing import assert_never

from swipe_tui.seats.player import MOST_PLAYERS, name_key, name_problem
from swipe_tui.swipe.events import Given, Handicapped, Joined, Left, Retimed, Stopped
from swipe_tui.swipe.moves import EndNow, Give, HostMove, Join, Leave, SetHandicap, SetTimer
from swipe_tui.swipe.refusals import Reason, Refusal
from swipe_tui.swipe.setup import check
from swipe_tui.swipe.table import Table


def host(
    table: Table, move: HostMove, now: float
) -> Stopped | Joined | Left | Given | Handicapped | Retimed | Refusal:
    setup = table.setup
    try:
        match move:
            case Give():
                return _give(table, move, now)
            case _ if table.over:
                return Refusal(Reason.GAME_OVER, "The game is over")
            case EndNow():
                return Stopped(now)
            case Join():
                return _join(table, move, now)
            case Leave() if len(table.present) == 1:
                return Refusal(Reason.BAD_COMMAND, "The last player cannot leave")
            case Leave():
                return Left(now, move.seat)
            case SetHandicap():
                player = replace(setup.players[move.seat], handicap=move.handicap)
                check(setup.seating(player, move.seat))
                return Handicapped(now, move.seat, move.handicap)
            case SetTimer():
                check(replace(setup, terms=setup.terms.timed(move.timer, move.seconds)))
                return Retimed(now, move.timer, move.seconds)
            case _:
                assert_never(move)
    except ValueError as error:
        return Refusal(Reason.BAD_COMMAND, str(error))


def _join(table: Table, move: Join, now: float) -> Joined | Refusal:
    players, player = table.setup.players, move.player
    for seat in table.left:
        if name_key(players[seat].name) == name_key(player.name):
            return Joined(now, seat, replace(players[seat], key=player.key))
    if problem := name_problem(player.name, players):
        return Refusal(Reason.BAD_COMMAND, problem)
    if len(players) >= MOST_PLAYERS:
        return Refusal(Reason.BAD_COMMAND, f"All {MOST_PLAYERS} seats are taken")
    check(table.setup.seating(player, len(players)))
    return Joined(now, len(players), player)


def _give(table: Table, move: Give, now: float) -> Given | Refusal:
    word = table.newest(move.word)
    if word is None:
        return Refusal(Reason.NO_SUCH_WORD, f"{move.word} is not on the table")
    if word.holder == move.seat:
        return Refusal(Reason.OWN_WORD, f"{table.setup.name(move.seat)} has {word.text} already")
    return Given(now, move.seat, word.id)
