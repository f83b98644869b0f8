from threading import Event

from swipe_tui.errors import InputError
from swipe_tui.ui.kit.busy import Busy
from tests.driver import Driver


def test_cancelled_work_stops_at_its_next_report():
    game, cancelled, steps = Driver(), Event(), []

    def work(progress):
        steps.append("begun")
        cancelled.wait()
        progress(0.5)
        steps.append("went on")

    game.do(lambda window: window.open(Busy(window, "Working", work, steps.append)))
    game.window.tick(game.window.wake_at)
    game.do(lambda window: window.back())
    cancelled.set()
    game.wait(1)
    assert steps == ["begun"]


def test_work_that_fails_closes_its_bar_and_says_why():
    def work(_):
        raise InputError("the file is empty")

    game = Driver().do(lambda window: window.open(Busy(window, "Working", work, print))).wait(1)
    assert game.says("The file is empty") and game.says("Play SWIPE")
