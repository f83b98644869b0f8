import gc
import weakref

import pytest

from swipe_tui.play.commands import Ready, Viewer
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe.commands import Plan
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.seats.player import Handicap
from swipe_tui.storage.roster import roster
from swipe_tui.swipe.moves import End, Flip, Shout
from swipe_tui.swipe.scorecard import Series
from swipe_tui.swipe.setup import HouseRules
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.swipe.flow import sit_down
from swipe_tui.ui.swipe.night import NO_BOTS
from tests.driver import Driver
from tests.scenes import Visitor, solitaire

QUICK = HouseRules(bag_size=5, judging="table")


def host(best_of):
    game = Driver()
    plan = Plan(QUICK, series=Series(best_of, hosted=True))
    evening = SwipeEvening(game.resources, plan, seat_by_name(game.resources, ["Ann", "Bob"]))
    evening.deal()
    return game.do(lambda window: sit_down(window, evening))


def win(game, seat):
    session = game.session
    for _ in range(5):
        game.force(Flip())
    bag = session.table.setup.bag
    game.force(Shout(1 - seat, bag[:3], reaction=1.5))
    game.force(Shout(seat, bag, reaction=0.75))
    game.force(End(session.table.last_flipper))
    game.type("x").wait(2)
    return session.table.setup


def test_a_series_rotates_the_first_flip_and_stops_once_it_is_decided():
    game = host(best_of=3)
    assert win(game, 1).first == 0
    assert game.says("Bob 1 Ann 0")
    assert win(game.type("⏎"), 1).first == 1
    game.type("⏎")
    assert game.says("Bob is the champion")
    for award in ("Longest word", "Biggest swipe", "Longest lineage", "Fastest buzz", "0.75 s"):
        assert game.says(award)
    assert not game.type("⎋").says("Carry on")


def test_a_night_carries_on_next_time_and_people_can_join():
    game = host(best_of=0)
    win(game, 0)
    game.window.quit()
    game = Driver().type("c")
    assert game.says("Standings after game 1")
    assert len(win(game.type("pCy⏎⏎⏎"), 0).players) == 3
    assert game.type("s").says("1. Ann 2 2")


def test_stats_follow_a_rename_and_forget_a_removed_player():
    game = host(best_of=0)
    win(game, 0)
    assert game.type("⎋s").says("Ann 1 – 0 Bob")
    game.type("p⏎r").press("ctrl+u").type("bob⏎")
    assert game.says("already a player")
    assert game.press("ctrl+u").type("Anna⏎⎋").says("Anna 1 – 0 Bob")
    assert not game.type("p⏎xy⎋").says("Anna")


def test_a_game_is_put_aside_resumed_and_abandoned():
    game = Driver().play(order="READ").flip(4).type("1read⏎").press("ctrl+p").type("h")
    assert game.type("r").view.phase == "counting-in" and not game.says("Ann 10")
    assert game.type("1").wait(3).view.floor == ()
    assert game.says("[1] Ann 10") and game.says("81 face down")
    assert not game.press("ctrl+p").type("ay").says("Resume")


def test_a_game_in_which_nothing_happened_is_not_kept():
    assert not Driver().play().press("ctrl+p").type("h").says("Resume")


def test_one_damaged_game_does_not_take_the_rest_of_its_night_with_it():
    game = host(5)
    win(game, 0)
    win(game.type("⏎"), 1)
    game.window.quit()
    game.resources.store.write([("UPDATE events SET body = 'rubbish' WHERE game = 1", ())])
    again = Driver().type("c")
    assert again.says("Standings after game 1 of 5")


def test_again_with_this_group_is_one_key_and_starts_a_new_night():
    game = host(best_of=1)
    before = win(game, 0)
    setup = game.type("⏎").wait(2).type("⎋a").session.table.setup
    assert (setup.players, setup.rules) == (before.players, before.rules)
    assert game.view.title == "game 1 of 1"
    assert [night.games for night in game.do(Window.home).type("s").page.stats.nights] == [1]


def test_catch_up_is_taken_or_left_and_is_not_remembered():
    game = host(best_of=0)
    win(game, 0)
    assert win(game.type("s↑⏎nn"), 0).players[0].handicap == Handicap()
    assert win(game.type("⏎⏎"), 0).players[0].handicap == Handicap(buzz_delay=0.25)
    assert game.type("p⏎").view.seats[0].player.handicap == Handicap(buzz_delay=0.25)
    assert {player.handicap for player in roster(game.resources.store)} == {Handicap()}


@pytest.mark.parametrize("bots", [(), (1,)])
@pytest.mark.parametrize("keys", ["", "se", "⎋s"])
def test_awards_say_when_they_leave_out_bots(bots, keys):
    game = Driver(120, 40).play(bots=bots, bag_size=5, judging="table")
    win(game, 0)
    assert game.type(keys).says(NO_BOTS) == bool(bots)


def test_the_host_can_back_out_of_a_catch_up_that_ready_phones_opened():
    game = host(best_of=0)
    win(game, 0)
    results = game.type("s↑⏎⎋").page
    for seat in (0, 1):
        game.evening.handle(Viewer(seat, browser=True), Ready(), game.now)
    assert game.do(lambda _: None).says("Even things up?")
    assert game.type("⎋").page is results


@pytest.mark.parametrize(
    ("begin", "end"),
    [
        (lambda game: game.play(bag_size=4), lambda game: game.flip(4).press("ctrl+e").wait(13)),
        (lambda game: game.sit(), lambda game: game.type("1abc⏎").wait(600)),
        (solitaire, lambda game: game.flip(game.session.table.face_down).press("ctrl+e")),
    ],
    ids=["swipe", "wipe", "solitaire"],
)
def test_a_finished_game_is_freed_between_games_and_not_during_one(begin, end):
    gc.disable()
    try:
        game, sessions = begin(Visitor()), []
        for _ in range(3):
            end(game).wait(13).press("enter").window.frame()
            sessions.append(weakref.ref(game.session))
        assert sessions[0]() is None
    finally:
        gc.enable()
