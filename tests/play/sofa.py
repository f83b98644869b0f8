"""An evening driven by commands alone, on a clock that the test winds."""

from swipe_tui.play.commands import SCREEN, Answer, Tick, Viewer


def phone(seat):
    return Viewer(seat, browser=True)


class Sofa:
    def __init__(self, evening):
        self.evening, self.resources, self.now = evening, evening.resources, 100.0

    def refused(self, command, viewer=SCREEN, ago=0.0):
        """The reason, or None if it was done."""
        refusal = self.evening.handle(viewer, command, self.now - ago)
        return refusal and refusal.reason

    def do(self, *commands, viewer=SCREEN, ago=0.0):
        for command in commands:
            assert not self.refused(command, viewer, ago)
        return self

    def tap(self, seat, *commands, ago=0.0):
        return self.do(*commands, viewer=phone(seat), ago=ago)

    def answer(self, *choices):
        return self.do(*map(Answer, choices))

    def wait(self, seconds):
        end = self.now + seconds
        while self.evening.wake_at <= end:
            self.now = max(self.now, self.evening.wake_at)
            self.do(Tick())
        self.now = end
        return self.do(Tick())

    def connect(self, *seats, gone=()):
        """These seats have phones, and so had those whose phones have `gone`."""
        players = self.evening.players
        connected = frozenset(players[seat].id for seat in seats)
        self.evening.connect(connected, connected | {players[seat].id for seat in gone})
        return self

    def seen_by(self, viewer):
        return self.evening.view(viewer).game

    @property
    def view(self):
        return self.seen_by(SCREEN)

    @property
    def prompt(self):
        return self.evening.view(SCREEN).prompt
