"""Which page draws each stage of an evening of Word Wipe."""

from functools import partial

from swipe_tui.play.wipe.evening import WipeEvening
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.lobby.buzzer_test import BuzzerTestPage
from swipe_tui.ui.wipe.lobby import WipeLobby
from swipe_tui.ui.wipe.recap import RecapPage
from swipe_tui.ui.wipe.table import TablePage


def page_for(window: Window, evening: WipeEvening) -> Page:
    match evening.stage:
        case "gathering":
            return WipeLobby(window, evening)
        case "buzzer-test":
            return BuzzerTestPage(window, evening)
        case "game":
            return TablePage(window, evening)
    return RecapPage(window, evening)


def sit_down(window: Window, evening: WipeEvening) -> None:
    window.host(evening, partial(page_for, window, evening))
