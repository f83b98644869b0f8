"""The home page, from which everything is reachable."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from swipe_tui.bots.levels import LEVELS
from swipe_tui.play.evening import Evening
from swipe_tui.play.games import game_module, resume_game, waiting
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import new_bot, suggested_level
from swipe_tui.play.swipe.evening import SwipeEvening, usual_plan
from swipe_tui.play.swipe.resuming import carry_on, play_again
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import Player
from swipe_tui.swipe.scorecard import Series
from swipe_tui.swipe.tiles import tile_set
from swipe_tui.text import listed
from swipe_tui.ui.home.settings import SettingsPage
from swipe_tui.ui.home.stats import StatsPage
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.busy import with_words
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.dialogs import Dialog
from swipe_tui.ui.kit.everywhere import help_page
from swipe_tui.ui.kit.menu import Item, Menu, folded
from swipe_tui.ui.kit.tiles import centre_tiles
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.review.flow import open_review
from swipe_tui.ui.swipe.help import TABLE_HELP

_SERIES = 3


class HomePage(Page):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._menu = Menu(self._items)
        self._waiting: list[Item] = []
        self._today: list[Item] = []

    def shown(self, now: float) -> None:
        before, self._waiting = self._waiting, self._waiting_items()
        self._today = self._practice_items()
        if [item.label for item in self._waiting] != [item.label for item in before]:
            self._menu.place = 0

    def _waiting_items(self) -> list[Item]:
        unfinished, night, group, language = waiting(self.resources)
        items = []
        if unfinished:
            label = "Resume the game" if unfinished.game == "SWIPE" else f"Resume {unfinished.game}"
            names = listed([player.name for player in unfinished.players])
            left = time.strftime("%d %b at %H:%M", time.localtime(unfinished.left_at)).lstrip("0")
            about = f"Left on {left}, by {names}." if names else f"Left on {left}."
            resume = partial(self._open, partial(resume_game, count_in=True), unfinished.language)
            items.append(Item(label, resume, about=about, key="r"))
        if night:
            about = "Back to the standings, for the next game."
            go_on = partial(self._open, carry_on, language)
            items.append(Item("Carry on the night", go_on, about=about, key="c"))
        if group:
            about = f"{listed([player.name for player in group])}, by the same rules."
            again = partial(self._open, play_again, language)
            items.append(Item("Again with this group", again, about=about, key="a"))
        return items

    def _practice_items(self) -> list[Item]:
        from swipe_tui.play.practice.today import todays_practice

        if (today := todays_practice(self.resources)) is None:
            return []
        items, name = [], today.player.name
        streak = f"streak {today.streak}" if today.streak else ""
        if today.bag_waits:
            about = f"The same tiles for everyone. {name} has not finished it yet."
            items.append(
                Item("Today's bag", partial(self._practice, "daily"), streak, None, about, "y")
            )
        elif streak:
            about, calendar = f"{name} has played today's.", partial(self._practice, "calendar")
            items.append(Item("Daily bags", calendar, streak, None, about, "y"))
        if today.study_due:
            due, about = f"{today.study_due:,} due", f"Words that {name} is learning."
            items.append(Item("Study", partial(self._practice, "study"), due, None, about, "u"))
        return items

    def new_day(self) -> None:
        self.shown(self.window.now)

    def help(self) -> str:
        return TABLE_HELP

    def actions(self) -> list[Action]:
        return [Action("↑↓", "move"), Action("enter", "choose"), Action("q", "quit")]

    def press(self, key: Key) -> None:
        self._menu.press(key)

    def draw(self, canvas: Canvas) -> None:
        count = self._menu.height
        stride = 2 if canvas.height >= 2 * count + 11 else 1
        rows = min(count * stride - (stride - 1), canvas.height - 6)
        logo = 7 if canvas.height >= rows + 14 else 5 if canvas.height >= rows + 9 else 3
        gap = 1 if canvas.height >= rows + logo + 5 else 0
        body = canvas.middle(canvas.width, logo + rows + 3 + 2 * gap)
        points = tile_set().points
        centre_tiles(
            body.area(0, 0, height=logo), "SWIPE", points=points, blocks=self.window.blocks
        )
        body.centre(logo + gap, "Spot a word. Buzz in. Swipe your friends'.", "accent")
        self._menu.draw(body.area(0, logo + 2 + gap, height=rows).middle(36), stride=stride)
        body.centre(body.height - 1, self._menu.chosen.about, "muted")

    def _items(self) -> list[Item]:
        window = self.window
        turns, night = partial(self._lobby, turns=True), partial(self._lobby, hosted=True)
        usual = [
            ("p", "Play SWIPE", self._lobby, "Two to eight of you, at one keyboard or on phones."),
            ("b", "Play the computer", self._solo, "Five levels of bot, or one that adapts."),
            ("d", "Practice", self._practice, "Drills, solitaire, the daily bag and study."),
            ("w", "Word Wipe", self._wipe, "The cooperative game: clear the cards together."),
        ]
        others = [
            ("h", "How to play", lambda: window.open(help_page(self)), "The keys and the rules."),
            ("o", "Settings", self._settings, "Themes, timing, word lists and backups."),
            ("s", "Stats and players", self._stats, "All-time tables, champions and records."),
            ("v", "Review the last game", partial(open_review, window), "See what was missed."),
            ("t", "Pass-and-play", turns, "Take turns, with no race."),
            ("n", "SWIPE night", night, "A series, with standings and a champion."),
            ("q", "Quit", window.quit, ""),
        ]
        return [*self._waiting, *_entries(usual), *self._today, *folded(_entries(others))]

    def _lobby(
        self, turns: bool = False, hosted: bool = False, bots: tuple[Player, ...] = ()
    ) -> None:
        series = Series(_SERIES, hosted=True) if hosted else Series()
        plan = usual_plan(self.resources, turns, series)
        sit_down(self.window, SwipeEvening(self.resources, plan, bots))

    def _solo(self) -> None:
        suggested = suggested_level(self.resources)
        items = [
            Item(
                new_bot(level, []).name,
                partial(self._lobby, bots=(new_bot(level, []),)),
                "★ suggested" if level == suggested else "",
                about=f"{LEVELS[level].blurb}.",
                key=str(level),
            )
            for level in LEVELS
        ]
        question = Dialog(self.window, "Who will you play?", [], items)
        question.menu.place = suggested - 1
        self.window.open(question)

    def _open(self, make: Callable[[Resources], Evening[Any, Any]], language: str) -> None:
        with_words(self.window, language, lambda: sit_down(self.window, make(self.resources)))

    def _practice(self, mode: str = "") -> None:
        from swipe_tui.ui.practice.flow import open_practice

        open_practice(self.window, mode=mode)

    def _wipe(self) -> None:
        from swipe_tui.ui.wipe.flow import gather

        gather(self.window)

    def _stats(self) -> None:
        self.window.open(StatsPage(self.window))

    def _settings(self) -> None:
        self.window.open(SettingsPage(self.window))


def sit_down(window: Window, evening: Evening[Any, Any]) -> None:
    """SWIPE played alone ends on practice's pages, which compare it with earlier bags."""
    if isinstance(evening, SwipeEvening) and evening.stage == "game" and len(evening.players) == 1:
        from swipe_tui.ui.practice.flow import bags

        bags(window).sit_down(evening)
    else:
        game_module("ui.{}.flow", evening.kind).sit_down(window, evening)


def _entries(rows: Iterable[tuple[str, str, Any, str]]) -> list[Item]:
    return [Item(label, run, about=about, key=key) for key, label, run, about in rows]
