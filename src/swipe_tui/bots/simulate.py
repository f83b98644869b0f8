"""A game among bots alone, on a clock that jumps from one move to the next."""

from math import inf

from swipe_tui.bots.adaptive import FIRST_STRENGTH
from swipe_tui.bots.opponents import Bots
from swipe_tui.seats.player import people
from swipe_tui.swipe.buzzer import Timing
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.moves import End, Move, Shout, Tie
from swipe_tui.swipe.setup import Setup
from swipe_tui.words.dictionary import Dictionary

_TIMING = Timing()


def play_out(
    setup: Setup, dictionary: Dictionary, seed: int, strength: float = FIRST_STRENGTH
) -> Game:
    """The finished game, which is always the same for the same arguments.

    `strength` is that of adaptive seats. Raises ValueError if a person holds a seat.
    """
    if people(setup.players):
        raise ValueError("a game can be played out only if every seat is a bot's")
    game = Game(setup)
    bots = Bots(setup, dictionary, seed, strength)
    bots.watch(game.table, 0.0)
    ending: End | None = None
    ends_at = inf
    while not game.table.over:
        now = min(inf if bots.due is None else bots.due, ends_at)
        move = ending if now == ends_at else _next_move(bots, now, setup.rules.ties)
        if isinstance(move, End) and not ending:
            ending, ends_at = move, now + _TIMING.last_chance
        elif move:
            words = game.table.words
            game.play(move, dictionary, now)
            bots.watch(game.table, now)
            if game.table.words != words:
                ending, ends_at = None, inf
    return game


def _next_move(bots: Bots, now: float, ties: bool) -> Move | None:
    move = bots.act(now)
    if not (ties and isinstance(move, Shout)):
        return move
    shouts = [move]
    while bots.due is not None and bots.due <= now + _TIMING.tie:
        if isinstance(echo := bots.act(bots.due), Shout):
            shouts.append(echo)
    return Tie(tuple(shouts)) if len(shouts) > 1 else move
