"""Small games of Word Wipe whose cards are known."""

from swipe_tui.seats.player import Player
from swipe_tui.wipe.game import Game
from swipe_tui.wipe.moves import Begin, Give
from swipe_tui.wipe.setup import Rules, Setup

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]
TABLE = ("MOUNTAIN", "BAND", "STATUE", "APPLE", "RIVER", "CLOCK", "HORSE", "PIANO")
SPARE = ("CASTLE", "LEMON", "WINDOW", "TIGER")
HAND = ("HARD", "COLD", "SWEET", "LOUD", "TINY", "WILD", "ROUND", "SHARP", "SLOW", "DARK", "WET")


class Plurals:
    """A language in which S makes a plural, and a word is near one that starts it."""

    def same(self, a, b):
        return a.removesuffix("S") == b.removesuffix("S")

    def near(self, guess, secret):
        return guess.startswith(secret)


class Round:
    def __init__(self, players=2, begun=True, **rules):
        seats = tuple(Player(name.lower(), name) for name in NAMES[:players])
        self.game = Game(Setup(seats, TABLE + SPARE, HAND, Rules(cards=8, **rules)))
        self.now = 0.0
        if begun:
            self.play(Begin())

    @property
    def table(self):
        return self.game.table

    def play(self, move):
        return self.game.play(move, Plurals(), self.now)

    def give(self, seat, *cards, secret=""):
        return self.play(Give(seat, self.table.hands[seat][0], cards, secret))

    def wait(self, seconds):
        self.now += seconds
        self.game.pass_time(self.now)
