"""Sits a party down to Word Wipe through the real pages, with cards that are known."""

from swipe_tui.play.door import Command
from swipe_tui.ui.wipe.flow import sit_down
from swipe_tui.ui.wipe.table import TablePage
from tests.driver import Driver
from tests.play.wipe.sitting import stacked_deal


class Party(Driver):
    def sit(self, *deal, **rules):
        session, night = stacked_deal(self.resources, *deal, **rules)
        return self.do(lambda stage: sit_down(stage, session, night))

    def send(self, seat, action, value="", phone=True):
        """As the phones' server would."""
        command = Command(seat, action, self.now, value, phone)
        self.do(lambda _: self.session.handle(command)).stage.hear_phones(self.now)
        return self.wait(0.1)

    @property
    def session(self):
        return next(page for page in self.stage.pages if isinstance(page, TablePage)).session

    @property
    def view(self):
        return self.session.view(None)

    @property
    def state(self):
        return self.session._state

    @property
    def table(self):
        return self.state.table
