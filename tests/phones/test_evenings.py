"""Whole evenings, and what lies between their games, played through the room."""

import random

import pytest

from swipe_tui.play.commands import SCREEN
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe.commands import Plan
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.swipe.scorecard import Series
from swipe_tui.swipe.setup import HouseRules
from swipe_tui.ui.home.home import sit_down
from tests.phones.handset import phones
from tests.scenes import Visitor


def night(names, order="", tiles=4, **series):
    random.seed(1)
    game = Visitor()
    plan = Plan(HouseRules(bag_size=tiles, judging="table"), series=Series(**series), order=order)
    evening = SwipeEvening(game.resources, plan, seat_by_name(game.resources, names.split(",")))
    evening.deal()
    return game.do(lambda window: sit_down(window, evening)), *phones(game, *names.split(","))


def flip_all(game, everyone):
    while game.view.table.face_down:
        (flipper,) = (each for each in everyone if each.headline == "Your flip")
        flipper.press("Flip")
        game.wait(0.8)


def call_the_end(game, everyone):
    (ender,) = (each for each in everyone if each.headline == "The end is yours to call")
    ender.press("Call the end")
    game.wait(15)
    assert game.evening.stage == "results"


def win(game, winner, everyone):
    """The table is the judge, so whatever lies in the pool makes a word."""
    flip_all(game, everyone)
    winner.type(game.view.table.pool.replace("?", "E"))
    game.wait(1)
    call_the_end(game, everyone)


def test_a_night_of_swipe_from_the_first_flip_to_the_champion():
    game, *both = night("Ann,Bob", best_of=3, hosted=True)
    ann, bob = both
    for number, (winner, loser) in enumerate([(ann, bob), (bob, ann), (bob, ann)], 1):
        assert game.says(f"game {number} of 3") and winner.screen["score"] == "0 points"
        win(game, winner, both)
        assert (winner.headline, loser.headline) == ("You win!", "You came 2nd")
        winner.press("Ready").press("Ready")
        assert game.evening.stage == "results"
        loser.press("Ready")
    assert game.evening.stage == "champion" and game.says("champion")
    for phone in both:
        assert phone.headline == "Bob is the champion" and not phone.choices
        assert list(phone.table)[:2] == ["1st Bob", "2nd Ann"]


def test_each_phone_shows_its_own_placing():
    game, *everyone = night("Ann,Bob,Cy,Di,Ed", order="CATSTORMREAD", tiles=12)
    flip_all(game, everyone)
    for seat, word in ((3, "STORM"), (0, "CAT"), (4, "READ")):
        everyone[seat].type(word)
        game.wait(1)
    call_the_end(game, everyone)
    assert [phone.headline for phone in everyone] == [
        "You came 2nd",
        "You came 4th",
        "You came 4th",
        "You win!",
        "You came 3rd",
    ]


def test_ready_can_be_taken_back_and_holds_through_the_standings():
    game, *both = night("Ann,Bob")
    ann, bob = both
    win(game, ann, both)
    ann.press("Ready").press("Not ready")
    bob.press("Ready")
    game.do(lambda window: window.perform("standings"))
    assert ann.headline == "Standings after game 1" and game.says(ann.headline)
    assert bob.screen["choices"][0]["chosen"]
    ann.press("Ready")
    assert game.says("game 2") and game.says("4 face down")


@pytest.mark.parametrize("keys", ["", "s"], ids=["results", "standings"])
def test_someone_at_the_keyboard_is_ready_by_their_own_key_once_a_phone_is(keys):
    game = Visitor().play(order="READ", bag_size=4)
    (ann,) = phones(game, "Ann")
    game.flip(4).press("ctrl+e", "ctrl+e").wait(3).type(f"{keys}10")
    assert not any(seat.ready for seat in game.evening.view(SCREEN).seats)
    ann.press("Ready")
    assert game.says("Ready: Ann · press [0] too")
    assert game.type("0").says("game 2") and game.says("4 face down")


def test_ready_phones_accept_a_catch_up():
    game, *both = night("Ann,Bob", catch_up=True, hosted=True, tiles=12)
    win(game, both[0], both)
    for phone in both:
        phone.press("Ready")
    assert game.evening.stage == "catch-up" and both[0].headline == "Even things up?"
    for phone in both:
        phone.press("Ready")
    assert game.says("game 2")


def test_phones_can_turn_a_catch_up_down_and_end_an_open_night():
    game, *both = night("Ann,Bob", catch_up=True, hosted=True, tiles=12)
    win(game, both[0], both)
    for label in ("Ready", "Play as we are"):
        for phone in both:
            phone.press(label)
    assert game.says("game 2") and not any(p.handicap.buzz_delay for p in game.evening.players)
    win(game, both[0], both)
    for phone in both:
        phone.press("End the night")
    assert both[1].headline == "Ann is the champion"


def test_the_teach_in_goes_on_without_a_phone_that_has_gone():
    game = Visitor().type("p")
    ann, bob = phones(game, "Ann", "Bob")
    game.press("ctrl+l")
    ann.hang_up()
    assert "Ann's phone has gone" in bob.screen["awaited"]
    assert game.wait(20).view.coaching.seat == 1 and game.racks == [["CAT"], []]


@pytest.mark.parametrize("people", [2, 3, 4])
def test_phones_alone_ask_for_the_teach_in_play_it_and_start_the_game(people):
    game = Visitor().type("p")
    both = phones(game, *["Ann", "Bob", "Cy", "Di"][:people])
    for phone in both:
        phone.press("Teach us first")
    while (lesson := game.view.coaching).seat is not None:
        pupil, other = both[lesson.seat], both[lesson.seat - 1]
        assert (pupil.headline, other.headline) == ("Your go", "Teach-in") and not pupil.choices
        pupil.press("Flip") if lesson.cue == "flip" else pupil.type(lesson.cue)
        assert game.wait(1.5).view.coaching != lesson
    for phone in both:
        assert "keys" not in phone.screen
        phone.press("Ready")
    assert game.evening.stage == "game" and game.says("game 1")


def test_those_who_are_ready_do_not_wait_for_a_phone_that_has_gone():
    game, *both = night("Ann,Bob")
    ann, bob = both
    win(game, ann, both)
    ann.press("Ready")
    bob.hang_up()
    assert game.says("game 2") and ann.screen["buzz"] == "on"


def test_someone_who_comes_between_games_waits_quietly_and_is_in_the_next():
    game, *both = night("Ann,Bob")
    win(game, both[0], both)
    (cy,) = phones(game, "Cy")
    assert cy.headline == "You are in the next game"
    assert not game.evening.view(SCREEN).prompt.last_try
    for phone in both:
        phone.press("Ready")
    assert [seat.phone for seat in game.view.seats] == [True] * 3 and cy.screen["buzz"] == "on"


def test_a_guest_for_whom_there_is_no_room_is_told_and_the_table_is_not():
    game = Visitor()
    (ivy,) = phones(game, "Ivy")
    game.play("A,B,C,D,E,F,G,H").wait(1)
    assert ivy.screen["detail"] == "At most 8 can play"
    assert not game.evening.view(SCREEN).prompt.last_try


def test_a_new_evening_seats_everyone_whose_phone_is_out():
    game = Visitor().play("Ann,Bob,Cy")
    ann, bob, cy = phones(game, "Ann", "Bob", "Cy")
    bob.hang_up()
    game.do(lambda window: window.home())
    assert ann.headline == "No game is on"
    game.type("p")
    assert [each.name for each in game.evening.players] == ["Ann", "Cy"]
    assert cy.headline == "You are in" and cy.press("Not me").headline == "Who are you?"


def test_a_game_of_word_wipe_and_the_deal_of_the_next():
    game = Visitor().sit(2, typed=True, cards=10)
    ann, bob = phones(game, *(each.name for each in game.evening.players))
    for giver, guesser, secret in ((ann, bob, "WALRUS"), (bob, ann, "TUBA")):
        for card in giver.choices[:5]:
            giver.press(card)
        giver.press("Give the wipe").type(secret)
        assert giver.headline == secret and secret not in "".join(guesser.wire)
        guesser.type("SPOON")
        assert giver.screen["detail"] == "They tried SPOON."
        guesser.type(secret)
        game.wait(5)
    assert game.evening.stage == "results" and ann.headline == bob.headline == "All clear!"
    ann.press("Ready")
    bob.press("Ready")
    assert game.evening.stage == "game" and ann.screen["score"] == "10 cards left"
