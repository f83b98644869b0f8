from concurrent.futures import CancelledError
from threading import Event

from swipe_tui.ui.kit.busy import Busy
from tests.driver import Driver


def test_cancelled_work_stops_at_its_next_report():
    game, cancelled = Driver(), Event()

    def work(progress):
        cancelled.wait()
        progress(0.5)

    page = Busy(game.window, "Working", work, print)
    game.do(lambda window: window.open(page)).do(lambda window: window.back())
    cancelled.set()
    assert isinstance(page.outcome.exception(30), CancelledError)
