"""The rules engine with a dictionary small enough to read."""

from swipe_tui.play.swipe.referee import Referee
from swipe_tui.seats.player import Player
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.setup import HouseRules, deal
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.verdict import Relation, Verdict

WORDS = """
    AT TEA EAT ATE EATS SEAT EAST TEAS TEAM MEAT MATE STEAM TAME STAMEN NET TEN NETS NEST SENT
    MAN MEN MEAN NAME AMEN MEANT PIES WISE WIPE SWIPE SWIPED WIPES TEACH TEACHER CHEAT DAMN
    BELIEVE TEAMMATE POT TEAPOT NAG
""".split()  # noqa: SIM905


class SmallDictionary(Dictionary):
    def knows(self, word):
        return word in WORDS

    def offends(self, word):
        return word == "DAMN"

    is_obscene = offends

    def is_slur(self, word):
        return word == "NAG"

    def is_too_rare(self, word):
        return word == "ETA"

    def compare(self, old, new):
        if new == old + "S" or {old, new} == {"EAT", "ATE"}:
            return Verdict(Relation.INFLECTION, f"{new} is a form of {old}")
        if new == old + "ER":
            return Verdict(Relation.DERIVATION, f"{new} comes from {old}")
        if (old, new) == ("TEA", "TEAPOT"):
            return Verdict(Relation.COMPOUND, "TEAPOT is TEA and POT")
        return Verdict(Relation.UNRELATED, "they are different words")


class SmallGame:
    """Starts with the tiles of `pool` face up, and takes the referee's lines."""

    def __init__(self, pool, players="Ann Bob Cy", then="", **rules):
        if isinstance(players, str):
            players = [Player(name, name) for name in players.split()]
        self.game = Game(deal(players, HouseRules(**{"sets": 2} | rules), 0, pool + then))
        self.referee = Referee(self.game, SmallDictionary())
        if pool:
            self.do(f"flip {len(pool)}")

    @property
    def table(self):
        return self.game.table

    @property
    def racks(self):
        sides = self.table.setup.sides
        return [" ".join(word.text for word in self.table.rack(side)) for side in sides]

    def do(self, *lines):
        for line in lines:
            answer = self.referee.hear(line)
            assert answer.reason is None, answer
        return answer.message

    def refused(self, line):
        answer = self.referee.hear(line)
        assert answer.message
        self.why = answer.message
        return answer.reason
