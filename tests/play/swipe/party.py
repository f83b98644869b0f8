"""A session driven by commands alone, on a clock that the test winds."""

from dataclasses import replace

from swipe_tui.play.door import Command
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe.night import Night
from swipe_tui.seats.player import Handicap
from swipe_tui.swipe.setup import HouseRules, Terms


class Party:
    """It starts with the tiles of `pool` face up, unless it is pass-and-play."""

    def __init__(self, pool, names="Ann Bob", then="", terms=Terms(), bots=(), **rules):
        self.resources, self.now = Resources(), 100.0
        self.night = Night(self.resources)
        players = [
            replace(each, handicap=Handicap(junior=each.name == "Kid"))
            for each in seat_by_name(self.resources, names.split(), bots)
        ]
        self.session = self.night.deal(players, HouseRules(**rules), terms, 1, pool + then)
        self.do("resume")
        for _ in pool:
            self.do("flip").wait(0.75)

    def refused(self, action, seat=None, value="", phone=False, ago=0.0):
        return self.session.handle(Command(seat, action, self.now - ago, value, phone))

    def do(self, action, seat=None, value="", phone=False, ago=0.0):
        assert not self.refused(action, seat, value, phone, ago)
        return self

    def tap(self, seat, action, value="", ago=0.0):
        return self.do(action, seat, value, phone=True, ago=ago)

    def type(self, word, seat=None):
        """On the keyboard, or on a seat's phone. A full stop is Enter."""
        for key in word:
            action = ("enter", seat) if key == "." else ("letter", seat, key)
            self.do(*action, phone=seat is not None)
        return self

    def shout(self, seat, word):
        return self.do("buzz", seat).type(f"{word}.")

    def answer(self, *choices):
        for choice in choices:
            self.do("answer", value=choice)
        return self

    def wait(self, seconds):
        end = self.now + seconds
        while self.session.wake_at <= end:
            self.now = max(self.now, self.session.wake_at)
            self.do("tick")
        self.now = end
        return self.do("tick")

    @property
    def view(self):
        return self.session.view(None)

    @property
    def racks(self):
        return [" ".join(word.text for word in rack.words) for rack in self.view.table.racks]

    @property
    def floor(self):
        return [claim.seat for claim in self.view.floor]
