"""Sits a party down to Word Wipe through the real pages, with cards that are known."""

from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.wipe.night import Night
from swipe_tui.ui.wipe.flow import sit_down
from swipe_tui.ui.wipe.table import TablePage
from swipe_tui.wipe.game import Game
from swipe_tui.wipe.setup import Rules, Setup
from swipe_tui.words.decks import hand_cards, table_cards
from tests.driver import Driver
from tests.wipe.games import HAND, NAMES, SPARE, TABLE


class Party(Driver):
    def sit(self, players=2, first=TABLE + SPARE, hands=HAND, **rules):
        """A is MOUNTAIN, B is BAND and C is STATUE. Ann holds HARD, and the next player COLD."""
        seated = seat_by_name(self.resources, NAMES[:players])
        decks = (
            tuple(dict.fromkeys(top + rest))
            for top, rest in ((first, table_cards()), (hands, hand_cards()))
        )
        # A night deals first what its last game left unseen.
        last = Game(Setup(tuple(seated), *decks))
        last.seen.clear()
        night = Night(self.resources, latest=last)
        session = night.deal(seated, Rules(**{"cards": 8} | rules))
        return self.do(lambda stage: sit_down(stage, session, night))

    @property
    def session(self):
        return next(page for page in self.stage.pages if isinstance(page, TablePage)).session

    @property
    def table(self):
        return self.session.table
