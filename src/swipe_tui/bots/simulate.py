"""A game among bots alone, on a clock that jumps from one move to the next."""

from collections.abc import Callable, Mapping
from math import inf

from swipe_tui.bots.levels import FIRST_STRENGTH
from swipe_tui.bots.opponents import Bots
from swipe_tui.seats.player import people
from swipe_tui.swipe.buzzer import Timing
from swipe_tui.swipe.events import Shouted
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.moves import End, Flip, Move, Pass, Shout, Tie
from swipe_tui.swipe.rules import decide
from swipe_tui.swipe.setup import Setup
from swipe_tui.swipe.table import FLIPS_A_TURN, Table
from swipe_tui.words.dictionary import Dictionary

OwnBots = Mapping[int, Callable[[Table, int], str | None]]
_TIMING = Timing()


def play_out(
    setup: Setup,
    dictionary: Dictionary,
    seed: int,
    strength: float = FIRST_STRENGTH,
    own: OwnBots | None = None,
    pause: float = 4.0,
) -> Game:
    """The finished game, which is always the same for the same arguments.

    `strength` is that of adaptive seats. `own` has a function for each seat that is not a bot's,
    which is asked for a word `pause` seconds after each change. Raises ValueError if one lacks it.
    """
    own = own or {}
    if set(people(setup.players)) != own.keys():
        raise ValueError("a game can be played out only if every seat is a bot's")
    game = Game(setup)
    bots = Bots(setup, dictionary, seed, strength)
    bots.watch(game.table, 0.0)
    ending: End | None = None
    ends_at, asks_at = inf, pause if own else inf
    while not game.table.over:
        now = min(inf if bots.due is None else bots.due, ends_at, asks_at)
        if now == asks_at:
            move, asks_at = _own_move(game.table, own, dictionary, now), inf
        else:
            move = ending if now == ends_at else _next_move(bots, now, setup.rules.ties)
        if isinstance(move, End) and not ending:
            ending, ends_at = move, now + _TIMING.last_chance
        elif move:
            words = game.table.words
            game.play(move, dictionary, now)
            bots.watch(game.table, now)
            asks_at = now + pause if own else inf
            if game.table.words != words:
                ending, ends_at = None, inf
    return game


def _own_move(table: Table, own: OwnBots, dictionary: Dictionary, now: float) -> Move | None:
    """A legal word from one of the caller's bots, or else their flip, pass or call to end."""
    for seat, bot in own.items():
        if word := bot(table, seat):
            if not isinstance(word, str):
                raise ValueError(f"a bot returns a word or None, not a {type(word).__name__}")
            outcome = decide(
                table, shout := Shout(seat, table.setup.language.fold(word)), dictionary, now
            )
            if isinstance(outcome, Shouted) and not outcome.rulings[0].reason:
                return shout
    if table.turn in own and table.face_down and table.flips_this_turn < FLIPS_A_TURN:
        return Flip()
    if table.setup.rules.turns:
        return Pass() if table.turn in own else None
    ender = table.last_flipper
    return End(ender) if not table.face_down and ender is not None and ender in own else None


def _next_move(bots: Bots, now: float, ties: bool) -> Move | None:
    """Shouts that fall within the tie window become one `Tie`, as they would at the buzzer."""
    move = bots.act(now)
    if not (ties and isinstance(move, Shout)):
        return move
    shouts = [move]
    while bots.due is not None and bots.due <= now + _TIMING.tie:
        if isinstance(echo := bots.act(bots.due), Shout):
            shouts.append(echo)
    return Tie(tuple(shouts)) if len(shouts) > 1 else move
