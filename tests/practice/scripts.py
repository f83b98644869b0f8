"""Short games played by hand, for the review's tests."""

import re

from swipe_tui.seats.player import Player
from swipe_tui.storage.journal import Journal
from swipe_tui.storage.swipe_games import KIND, save_game
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.moves import End, EndNow, Flip, Give, Join, Leave, Pass, Shout, Undo
from swipe_tui.swipe.refusals import Refusal
from swipe_tui.swipe.setup import HouseRules, Setup, Terms
from swipe_tui.words.dictionary import Dictionary

ANN, BOB = Player("a", "Ann"), Player("b", "Bob", colour=1)
CY = Player("c", "Cy", colour=2)


def saved(store, *games):
    for game in games:
        journal = Journal.begin(store, KIND, game.setup)
        save_game(journal, game)
        journal.close()
    return store


def scripted(script, dictionary=None, players=(ANN, BOB), more="", terms=Terms(), **rules):
    """`READ` flips those tiles, `0:DARE` is a shout, and a number waits that many seconds.

    The others are `pass`, `undo`, `end`, and the host's `stop`, `joins` (Cy does), `1:leaves` and
    `1:gets` (the latest word). `more` is tiles that stay face down.
    """
    parts = script.split()
    bag = "".join(part for part in parts if re.fullmatch("[A-Z?]+", part))
    game = Game(Setup(tuple(players), bag + more, HouseRules(**rules), terms=terms))
    dictionary, now = dictionary or Dictionary(), 0.0
    for part in parts:
        if part.isdigit():
            now += int(part)
            continue
        seat, _, word = part.partition(":")
        named = {"pass": [Pass()], "undo": [Undo()], "end": [End(game.table.last_flipper)]}
        named |= {"stop": [EndNow()], "joins": [Join(CY)]}
        if word == "leaves":
            named[part] = [Leave(int(seat))]
        elif word == "gets":
            named[part] = [Give(int(seat), game.table.words[-1].text)]
        moves = (
            [Shout(int(seat), word)] if word.isupper() else named.get(part, [Flip()] * len(part))
        )
        for move in moves:
            now += 0.001
            outcome = game.play(move, dictionary, now)
            assert not isinstance(outcome, Refusal), outcome
    return game
