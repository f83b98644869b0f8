"""Sits a party down to Word Wipe through the real pages, with cards that are known."""

from swipe_tui.play.commands import SCREEN, Viewer
from swipe_tui.ui.wipe.flow import sit_down
from tests.driver import Driver
from tests.play.wipe.sitting import connect, stacked_deal


class Party(Driver):
    def sit(self, *deal, **rules):
        evening = stacked_deal(self.resources, *deal, **rules)
        return self.do(lambda window: sit_down(window, evening))

    def connect(self, *seats):
        connect(self.window.evening, *seats)
        return self._hear()

    def send(self, seat, command):
        """As the phones' server would. It speaks for the room when someone joins."""
        viewer = SCREEN if seat is None else Viewer(seat, browser=True)
        self.window.evening.handle(viewer, command, self.now)
        return self._hear()

    def _hear(self):
        self.window.hear_phones(self.now)
        return self.wait(0.1)

    @property
    def view(self):
        return self.window.evening.view(SCREEN).game

    @property
    def state(self):
        return self.window.evening.session._state

    @property
    def table(self):
        return self.state.table
