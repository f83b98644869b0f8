import gc
import weakref

import pytest

from swipe_tui.play.door import Command
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe.night import Night
from swipe_tui.seats.player import Handicap
from swipe_tui.storage.roster import roster
from swipe_tui.swipe.moves import End, Flip, Shout
from swipe_tui.swipe.setup import HouseRules, Terms
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.swipe.flow import next_game, sit_down
from swipe_tui.ui.swipe.night import NO_BOTS
from tests.driver import Driver
from tests.scenes import Visitor, solitaire

QUICK = HouseRules(bag_size=5, judging="table")


def host(best_of):
    game = Driver()
    night = Night(game.resources, best_of, hosted=True)
    session = night.deal(seat_by_name(game.resources, ["Ann", "Bob"]), QUICK, Terms())
    return game.do(lambda stage: sit_down(stage, session, night))


def win(game, seat):
    session = game.page.session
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
    game.stage.quit()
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
    game.do(lambda stage: next_game(stage, stage.pages[2].night))
    win(game, 1)
    game.stage.quit()
    game.resources.store.write([("UPDATE events SET body = 'rubbish' WHERE game = 1", ())])
    again = Driver().type("c")
    assert again.page.night.played == 1


def test_again_with_this_group_is_one_key_and_starts_a_new_night():
    game = host(best_of=1)
    before = win(game, 0)
    setup = game.type("⏎").wait(2).type("⎋a").page.session.table.setup
    assert (setup.players, setup.rules) == (before.players, before.rules)
    assert game.view.title == "game 1 of 1"
    assert [night.games for night in game.do(Stage.home).type("s").page.stats.nights] == [1]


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
    results = game.page
    results.night.catch_up = True
    for seat in (0, 1):
        results.session.handle(Command(seat, "ready", game.now, phone=True))
    assert game.do(lambda _: results.refresh()).page.suggested
    assert game.type("⎋").page is results


@pytest.mark.parametrize(
    ("begin", "end"),
    [
        (lambda game: game.play(bag_size=4), lambda game: game.flip(4).press("ctrl+e").wait(13)),
        (lambda game: game.sit(), lambda game: game.type("1abc⏎").wait(600)),
        (solitaire, lambda game: game.flip(game.page.session.table.face_down).press("ctrl+e")),
    ],
    ids=["swipe", "wipe", "solitaire"],
)
def test_a_finished_game_is_freed_between_games_and_not_during_one(begin, end):
    gc.disable()
    try:
        game, sessions = begin(Visitor()), []
        for _ in range(3):
            end(game).wait(13).press("enter").stage.frame()
            sessions.append(weakref.ref(game.page.session))
        assert sessions[0]() is None
    finally:
        gc.enable()
