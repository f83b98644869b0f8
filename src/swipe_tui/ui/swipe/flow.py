"""Which page draws each stage of an evening of SWIPE."""

from collections.abc import Callable
from functools import partial

from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.play.view import Stage
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.lobby.buzzer_test import BuzzerTestPage
from swipe_tui.ui.swipe.lobby import SwipeLobby
from swipe_tui.ui.swipe.night import CatchUpPage, ChampionPage, StandingsPage
from swipe_tui.ui.swipe.results import ResultsPage
from swipe_tui.ui.swipe.table import TablePage
from swipe_tui.ui.swipe.teach_in import TeachInPage

_PAGES: dict[Stage, Callable[[Window, SwipeEvening], Page]] = {
    "gathering": SwipeLobby,
    "buzzer-test": BuzzerTestPage,
    "teach-in": TeachInPage,
    "game": TablePage,
    "results": ResultsPage,
    "standings": StandingsPage,
    "catch-up": CatchUpPage,
    "champion": ChampionPage,
}


def page_for(window: Window, evening: SwipeEvening) -> Page:
    return _PAGES[evening.stage](window, evening)


def sit_down(window: Window, evening: SwipeEvening) -> None:
    window.host(evening, partial(page_for, window, evening))
