"""The home page, from which everything is reachable. Pages are imported when they are chosen."""

import time
from collections.abc import Callable
from functools import partial

from swipe_tui.play.swipe.group import again, group_of, still_there
from swipe_tui.play.swipe.night import Night
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import ADAPTIVE, Player
from swipe_tui.storage.journal import SavedGame, latest_unfinished
from swipe_tui.storage.nights import latest_contest, open_night
from swipe_tui.storage.swipe_games import KIND
from swipe_tui.swipe.setup import HouseRules
from swipe_tui.swipe.tiles import TILE_SETS
from swipe_tui.text import listed
from swipe_tui.ui.home.flow import resume_latest
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.everywhere import help_page
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.stage import Page, Stage
from swipe_tui.ui.kit.tiles import centre_tiles
from swipe_tui.ui.swipe.flow import next_game, open_lobby, show_standings
from swipe_tui.ui.swipe.help import TABLE_HELP

_SERIES = 3


class HomePage(Page):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._menu = Menu(self._items)
        self._waiting: list[Item] = []

    def shown(self, now: float) -> None:
        waiting, before = [], [item.label for item in self._waiting]
        if saved := latest_unfinished(self.resources.store):
            label = "Resume the game" if saved.kind == KIND else "Resume Word Wipe"
            names = listed([player.name for player in still_there(self.resources.store, saved)])
            left = time.strftime("%d %b at %H:%M", time.localtime(saved.touched)).lstrip("0")
            about = f"Left on {left}" + f", by {names}" * bool(names) + "."
            waiting.append(
                Item(label, partial(resume_latest, self.stage, count_in=True), about=about, key="r")
            )
        if night_id := open_night(self.resources.store):
            about = "Back to the standings, for the next game."
            waiting.append(
                Item("Carry on the night", partial(self._carry_on, night_id), about=about, key="c")
            )
        last = latest_contest(self.resources.store)
        # While their night is still on, carrying on is the way to play again.
        if last and last.night != night_id and (group := group_of(self.resources.store, last)):
            about = f"{listed([player.name for player in group])}, by the same rules."
            waiting.append(
                Item("Again with this group", partial(self._again, last), about=about, key="a")
            )
        self._waiting = waiting
        if [item.label for item in waiting] != before:
            self._menu.place = 0

    def help(self) -> str:
        return TABLE_HELP

    def actions(self) -> list[Action]:
        return [Action("↑↓", "move"), Action("enter", "choose")]

    def press(self, key: Key) -> None:
        self._menu.press(key)

    def draw(self, canvas: Canvas) -> None:
        count = len(self._items())
        stride = 2 if canvas.height >= 2 * count + 11 else 1
        rows = min(count * stride - (stride - 1), canvas.height - 6)
        logo = 7 if canvas.height >= rows + 14 else 5 if canvas.height >= rows + 9 else 3
        gap = int(canvas.height >= rows + logo + 5)
        body = canvas.middle(canvas.width, logo + rows + 3 + 2 * gap)
        points = TILE_SETS["swipe"].points
        centre_tiles(body.area(0, 0, height=logo), "SWIPE", points=points, blocks=self.stage.blocks)
        body.centre(logo + gap, "Spot a word. Buzz in. Swipe your friends'.", "accent")
        self._menu.draw(body.area(0, logo + 2 + gap, height=rows).middle(36), stride=stride)
        body.centre(body.height - 1, self._menu.chosen.about, "muted")

    def _items(self) -> list[Item]:
        def item(key: str, label: str, run: Callable[[], object], about: str) -> Item:
            return Item(label, run, about=about, key=key)

        return [
            *self._waiting,
            item("p", "Play SWIPE", self._lobby, "Two to eight of you race round one keyboard."),
            item(
                "t", "Pass-and-play", partial(self._lobby, turns=True), "Take turns, with no race."
            ),
            item(
                "n",
                "SWIPE night",
                partial(self._lobby, hosted=True),
                "A series, with standings and a champion.",
            ),
            item(
                "b",
                "Play the computer",
                self._solo,
                "Five levels of bot, or one that adapts to you.",
            ),
            item(
                "d",
                "Practice",
                self._practice,
                "Drills, solitaire, the daily bag and your progress.",
            ),
            item("w", "Word Wipe", self._wipe, "The cooperative game: clear the cards together."),
            item(
                "v",
                "Review the last game",
                self._review,
                "Step through it, and see what was missed.",
            ),
            item("s", "Stats and players", self._stats, "All-time tables, champions and records."),
            item(
                "o", "Settings", self._settings, "Themes, timing, word lists and your own rulings."
            ),
            item(
                "h",
                "How to play",
                lambda: self.stage.open(help_page(self)),
                "The keys and the rules.",
            ),
            item("q", "Quit", self.stage.quit, ""),
        ]

    def _lobby(
        self, turns: bool = False, hosted: bool = False, bots: tuple[Player, ...] = ()
    ) -> None:
        night = Night(self.resources, _SERIES if hosted else 0, hosted)
        open_lobby(self.stage, night, bots, HouseRules(turns=turns))

    def _solo(self) -> None:
        from swipe_tui.play.seating import new_bot

        self._lobby(bots=(new_bot(ADAPTIVE, []),))

    def _carry_on(self, night_id: str) -> None:
        show_standings(self.stage, Night.load(self.resources, night_id))

    def _again(self, last: SavedGame) -> None:
        next_game(self.stage, again(self.resources, last))

    def _practice(self) -> None:
        from swipe_tui.ui.practice.flow import open_practice

        open_practice(self.stage)

    def _wipe(self) -> None:
        from swipe_tui.ui.wipe import flow

        flow.open_lobby(self.stage)

    def _review(self) -> None:
        from swipe_tui.ui.review.flow import open_latest

        open_latest(self.stage)

    def _stats(self) -> None:
        from swipe_tui.ui.home.stats import StatsPage

        self.stage.open(StatsPage(self.stage))

    def _settings(self) -> None:
        from swipe_tui.ui.home.settings import SettingsPage

        self.stage.open(SettingsPage(self.stage))
