"""One player's rating, and the bots that they can play for it."""

from functools import partial
from math import ceil, floor

from swipe_tui.bots.levels import LEVELS, rating_of
from swipe_tui.play.practice.coach import Coach
from swipe_tui.play.practice.ladder import Ladder
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe.commands import Plan
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.seats.keys import Key
from swipe_tui.swipe.setup import HouseRules, Terms
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.plots import PlotLine, dated, line_plot
from swipe_tui.ui.kit.prose import colour, heading, named, wrap
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.swipe.flow import sit_down

_WIDEST, _TALLEST = 170, 40
_SIDE = 34
_STEP = 200
_HELP = """
# Your rating
It moves with every game that you finish alone against bots, wherever you start it, and most when \
the result is a surprise. Only whole games by the standard rules are rated, and not your \
first, or one with a hint, a handicap, an overrule, an undo or the host's help. \
It grows surer with each game.
"""


class RatingPage(Page):
    def __init__(self, window: Window, coach: Coach) -> None:
        super().__init__(window)
        self.player = coach.player
        self.ladder = Ladder(self.resources.store, coach.player, coach.language)
        self._wordlist = coach.wordlist
        items = [
            Item(
                f"{LEVELS[level].name}{' ★' if level == self.ladder.rating.opponent else ''}",
                partial(self._play, level),
                f"{rating_of(strength):.0f}",
                about=LEVELS[level].blurb,
                key=str(level),
            )
            for level, strength in self.ladder.strengths.items()
        ]
        self.menu = Menu(items, self.ladder.rating.opponent - 1)

    def help(self) -> str:
        return _HELP

    def actions(self) -> list[Action]:
        return [Action("↑↓", "opponent"), Action("enter", "play"), *super().actions()]

    def press(self, key: Key) -> None:
        self.menu.press(key)

    def draw(self, canvas: Canvas) -> None:
        body = header(canvas, "RATING", [named(self.player)])
        body = body.middle(min(body.width - 2, _WIDEST), _TALLEST)
        body.centre_lines(0, wrap(self.ladder.change(), body.width, "bold")[:2])
        self._draw_side(body.area(0, 2, _SIDE))
        self._draw_plot(body.area(_SIDE, 2).box(title=heading("Rating after each game")))

    def _play(self, level: int) -> None:
        players = seat_by_name(self.resources, [self.player.name], [level])
        evening = SwipeEvening(
            self.resources,
            Plan(HouseRules(language=self.language().code), Terms(wordlist=self._wordlist)),
            players,
        )
        evening.deal()
        sit_down(self.window, evening)

    def _draw_side(self, canvas: Canvas) -> None:
        rating, rows = self.ladder.rating, len(LEVELS)
        stride = 2 if canvas.height >= 4 * rows + 4 else 1
        low = canvas.area(0, canvas.height - rows * stride - 5)
        high = canvas.area(0, 0, height=canvas.height - low.height).box(title=heading("You"))
        high = high.middle(high.width, 4)
        banner(
            high.area(0, 0, height=high.height - 1),
            f"{rating.value:.0f}",
            colour(self.player),
            self.window.blocks,
        )
        high.centre(high.height - 1, f"give or take {rating.doubt:.0f}", "muted")
        inside = low.box("accent", heading("Opponents: ★ suits you"))
        self.menu.draw(inside.area(0, stride - 1, height=rows * stride), stride=stride)
        inside.lines(wrap(self.menu.chosen.about, inside.width, "muted"), inside.height - 2)

    def _draw_plot(self, canvas: Canvas) -> None:
        values = [rating.value for rating in self.ladder.history[1:]]
        line_plot(
            canvas,
            [PlotLine("", list(enumerate(values, 1)), colour(self.player))],
            bottom=_STEP * floor(min(values, default=0) / _STEP - 0.1),
            top=_STEP * ceil(max(values, default=0) / _STEP + 0.1),
            x_label=dated("game", [game.at for game in self.ladder.games]),
            y_label=lambda value: f"{value:.0f}",
            empty="Finish a game against a bot",
        )
