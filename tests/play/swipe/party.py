"""A game of SWIPE with tiles that are known, driven by commands alone."""

from dataclasses import replace

from swipe_tui.play.commands import SCREEN, Buzz, Resume, Viewer
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe.commands import Enter, Flip, Letter, Plan
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.seats.player import Handicap
from swipe_tui.swipe.setup import HouseRules, Terms
from tests.play.sofa import Sofa, phone


def keys(word):
    """A full stop is Enter."""
    return [Enter() if key == "." else Letter(key) for key in word]


class SwipeSofa(Sofa):
    def flip(self, tiles=1):
        for _ in range(tiles):
            self.do(Flip()).wait(0.75)
        return self

    def buzz(self, seat):
        return self.do(Buzz(), viewer=Viewer(seat))

    def buzz_in_vain(self, seat):
        assert self.refused(Buzz(), Viewer(seat))
        return self

    def type(self, word, seat=None):
        """On the keyboard, or on a seat's phone."""
        return self.do(*keys(word), viewer=SCREEN if seat is None else phone(seat))

    def shout(self, seat, word):
        return self.buzz(seat).type(f"{word}.")

    @property
    def racks(self):
        """From the table itself, since a view has no words while the clock is stopped."""
        table = self.evening.game.table
        return [" ".join(word.text for word in table.rack(side)) for side in table.setup.sides]

    @property
    def floor(self):
        return [claim.seat for claim in self.view.floor]


class Party(SwipeSofa):
    """It starts with the tiles of `pool` face up. A player called Kid is a junior."""

    def __init__(self, pool, names="Ann Bob", then="", terms=Terms(), bots=(), **rules):
        resources = Resources()
        players = [
            replace(each, handicap=Handicap(junior=each.name == "Kid"))
            for each in seat_by_name(resources, names.split(), bots)
        ]
        plan = Plan(HouseRules(**rules), terms, seed=1, order=pool + then)
        super().__init__(SwipeEvening(resources, plan, players))
        self.evening.deal()
        self.do(Resume()).flip(len(pool))
