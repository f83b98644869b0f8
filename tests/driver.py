"""Drives the real pages with no terminal and a clock that the test winds."""

import threading

from swipe_tui.play.commands import SCREEN, Tick
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe.commands import Plan
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.seats.keys import Key
from swipe_tui.swipe.setup import HouseRules, Terms
from swipe_tui.ui.home.home import HomePage, sit_down
from swipe_tui.ui.kit import busy
from swipe_tui.ui.kit.everywhere import common_actions
from swipe_tui.ui.kit.themes import Theme
from swipe_tui.ui.kit.window import Window

NAMED = {"⏎": "enter", "⌫": "backspace", "⇥": "tab", "⎋": "escape", " ": "space"}
NAMED |= {"↑": "up", "↓": "down", "←": "left", "→": "right"}


class Driver:
    def __init__(self, width=80, height=24, resources=None):
        self.resources = resources or Resources()
        self.window = Window(self.resources, common_actions, width, height)
        self.now = 100.0
        self.theme = Theme("dark")
        self.do(lambda window: window.open(HomePage(window)))

    @property
    def page(self):
        return self.window.pages[-1]

    def do(self, job):
        self.window.run(lambda: job(self.window), self.now)
        return self

    def press(self, *names, gap=0.15):
        for name in names:
            self.window.press(Key(name, self.now))
            self.wait(gap)
        return self

    def type(self, keys, gap=0.15):
        return self.press(*(NAMED.get(key, key) for key in keys), gap=gap)

    def wait(self, seconds):
        end = self.now + seconds
        while self.window.pages:
            for thread in threading.enumerate():
                if thread.name == busy.THREAD:
                    thread.join()
            if self.window.wake_at > end:
                break
            self.now = max(self.now, self.window.wake_at)
            self.window.tick(self.now)
        self.now = end
        return self

    def resize(self, width, height):
        self.window.resize(width, height, self.now)
        return self

    @property
    def screen(self):
        rows = (self.theme.segments(row, self.window.width) for row in self.window.frame().rows)
        return "\n".join("".join(part.text for part in row).rstrip() for row in rows)

    def says(self, text):
        """Whether the screen has this text, however it is spaced or wrapped."""
        return "".join(text.split()) in "".join(self.screen.replace("│", "").split())

    def play(self, names="Ann,Bob", order="", bots=(), terms=None, players=None, seed=1, **rules):
        """Sit down to SWIPE, as `swipe play` does."""
        players = players or seat_by_name(self.resources, names.split(","), bots)
        plan = Plan(HouseRules(**rules), terms or Terms(), seed=seed, order=order)
        evening = SwipeEvening(self.resources, plan, players)
        evening.deal()
        return self.do(lambda window: sit_down(window, evening))

    def force(self, *moves):
        """Set up a position by the rules alone, with no buzzer or clock."""
        for move in moves:
            self.session._loop.play(move)
        return self.do(lambda window: self.page.send(Tick()))

    @property
    def evening(self):
        return self.window.evening

    @property
    def session(self):
        return self.evening.session

    @property
    def view(self):
        return self.evening.view(SCREEN).game

    def flip(self, tiles=1):
        return self.type(" " * tiles, gap=0.75)

    @property
    def racks(self):
        table = self.session.table
        return [[word.text for word in table.rack(side)] for side in table.setup.sides]
