"""Which page draws each stage of an evening of Word Wipe."""

from collections.abc import Sequence
from functools import partial

from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.wipe.evening import WipeEvening
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.lobby.buzzer_test import BuzzerTestPage
from swipe_tui.ui.wipe.lobby import WipeLobby
from swipe_tui.ui.wipe.recap import RecapPage
from swipe_tui.ui.wipe.table import TablePage
from swipe_tui.wipe.setup import Rules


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


def gather(
    window: Window,
    names: Sequence[str] = (),
    rules: Rules = Rules(),
    table_deck: str = "",
    hand_deck: str = "",
    seed: int | None = None,
) -> None:
    """Straight to the table, or to the lobby if nobody is named."""
    players = seat_by_name(window.resources, names) if names else []
    evening = WipeEvening(window.resources, rules, players, table_deck, hand_deck, seed)
    if players:
        evening.deal()
    sit_down(window, evening)
