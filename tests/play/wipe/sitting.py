"""A session driven by commands alone, with cards that are known."""

from swipe_tui.play.door import Command
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.wipe.night import Night
from swipe_tui.wipe.game import Game
from swipe_tui.wipe.setup import Rules, Setup
from swipe_tui.words.decks import hand_cards, table_cards
from tests.wipe.games import HAND, NAMES, SPARE, TABLE


def stacked_deal(resources, players=2, first=TABLE + SPARE, hands=HAND, **rules):
    """A is MOUNTAIN, B is BAND and C is STATUE. Ann holds HARD, and the next player COLD."""
    seated = seat_by_name(resources, NAMES[:players])
    decks = (
        tuple(dict.fromkeys(top + rest))
        for top, rest in ((first, table_cards()), (hands, hand_cards()))
    )
    # A night deals first what its last game left unseen.
    last = Game(Setup(tuple(seated), *decks))
    last.seen.clear()
    night = Night(resources, latest=last)
    return night.deal(seated, Rules(**{"cards": 8} | rules)), night


class Sitting:
    def __init__(self, players=2, phones=(), resources=None, **rules):
        self.resources, self.now = resources or Resources(), 100.0
        self.session, self.night = stacked_deal(self.resources, players, **rules)
        self.view = self.session.view
        self.key(None, "resume")
        for seat in phones:
            self.key(seat, "connect")

    def key(self, seat, action, value=""):
        return self.session.handle(Command(seat, action, self.now, value))

    def phone(self, seat, action, value=""):
        return self.session.handle(Command(seat, action, self.now, value, phone=True))

    def give(self, seat, *cards, secret=""):
        send = self.phone if seat in self.view(None).phones else self.key
        refusals = [send(seat, "pick", card) for card in cards] + [send(seat, "give")]
        return "".join(refusals) or (secret and send(seat, "answer", secret))

    def wait(self, seconds):
        self.now += seconds
        self.key(None, "tick")
