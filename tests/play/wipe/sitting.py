"""An evening driven by commands alone, with cards that are known."""

from swipe_tui.play.commands import SCREEN, Answer, Resume, Tick, Viewer
from swipe_tui.play.games import resume
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.wipe.commands import Give, Pick
from swipe_tui.play.wipe.evening import WipeEvening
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
    evening = WipeEvening(resources, Rules(**{"cards": 8} | rules), seated)
    # An evening deals first what its last game left unseen.
    evening.latest = Game(Setup(tuple(seated), *decks))
    evening.latest.seen.clear()
    evening.deal()
    return evening


def connect(evening, *seats):
    """Just these seats have a phone on the line."""
    ids = frozenset(evening.players[seat].id for seat in seats)
    evening.connect(ids, ids)


class Sitting:
    def __init__(self, players=2, phones=(), evening=None, **rules):
        self.evening, self.now = evening or stacked_deal(Resources(), players, **rules), 100.0
        self.resources = self.evening.resources
        self.key(None, Resume())
        connect(self.evening, *phones)

    def view(self, seat):
        browser = seat in self.evening.view(SCREEN).game.phones
        return self.evening.view(Viewer(seat, browser)).game

    def key(self, seat, command):
        return self.evening.handle(Viewer(seat), command, self.now)

    def phone(self, seat, command):
        return self.evening.handle(Viewer(seat, browser=True), command, self.now)

    def give(self, seat, *cards, secret=""):
        """Returns the first refusal."""
        send = self.phone if seat in self.view(None).phones else self.key
        commands = [*map(Pick, cards), Give(), *([Answer(secret)] if secret else [])]
        return next(filter(None, (send(seat, command) for command in commands)), None)

    def wait(self, seconds):
        self.now += seconds
        self.key(None, Tick())

    def come_back(self):
        self.evening.close()
        return Sitting(evening=resume(self.resources))
