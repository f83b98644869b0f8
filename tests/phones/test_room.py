"""Phones at the real pages, with no sockets."""

import pytest

from swipe_tui.seats.player import Handicap, Player
from swipe_tui.swipe.setup import Terms
from tests.phones.handset import Phone, phones
from tests.scenes import Visitor


def test_phones_join_a_lobby_by_a_new_name_or_an_old_one_beside_keys_and_bots():
    Visitor().play("Di,Ed").window.quit()
    game = Visitor().type("pAnn⏎1").press("ctrl+b")
    (new,) = phones(game, " Zoë  K ")
    old = Phone(game.window)
    assert old.choices == ["Ann", "Di", "Ed"]
    assert old.tap("claim", "zoë k").screen["refusal"] and "token" not in old.screen
    old.press("Di")
    players = game.type("⏎").evening.players
    assert [each.name for each in players[:3]] == ["Ann", "Zoë K", "Di"] and players[3].bot
    assert [seat.phone for seat in game.view.seats] == [False, True, True, False]
    assert new.screen["buzz"] == "on" and len({each.key for each in players}) == 4


def test_a_late_arrival_joins_without_costing_the_typist_their_word():
    game = Visitor().play(order="READM").flip(5).type("1re")
    (cy,) = phones(game, "Cy")
    assert cy.screen["tone"] == "lost" and game.type("ad⏎").wait(1).racks[0] == ["READ"]
    cy.type("DREAM")
    assert game.wait(0.5).racks == [[], [], ["DREAM"]]


def test_a_token_takes_its_seat_back_and_the_newer_tab_wins():
    game = Visitor().play(order="READ").flip(4)
    (first,) = phones(game, "Ann")
    token = first.screen["token"]
    first.hang_up()
    assert game.view.seats[0].phone_gone and game.type("1").view.floor[0].seat == 0
    assert Phone(game.window, "wrong").choices == ["Ann", "Bob"]
    second, third = Phone(game.window, token), Phone(game.window, token)
    assert second.screen["ousted"] and "token" not in second.screen
    assert third.screen["name"] == "Ann" and second.tap("letter", "R").screen["refusal"]
    second.hang_up()
    assert game.view.seats[0].phone and game.view.floor[0].letters == ""


def test_a_locked_room_shows_no_names_and_a_removed_phone_is_out():
    game = Visitor().play()
    (ann,) = phones(game, "Ann")
    token = ann.screen["token"]
    game.press("ctrl+f").type("l")
    stranger = Phone(game.window).tap("claim", "Bob")
    assert "Bob" not in "".join(stranger.wire) and Phone(game.window, token).screen["name"] == "Ann"
    game.type("x⏎⏎")
    assert "name" not in Phone(game.window, token).screen and not game.view.seats[0].phone


@pytest.mark.parametrize(
    "action",
    ["tick", "pause", "abandon", "undo", "host", "join", "giveword", "start", "pick", "quit"],
)
def test_a_phone_cannot_do_what_is_the_rooms(action):
    game = Visitor().play(order="READ").flip(4)
    (ann,) = phones(game, "Ann")
    before = game.view
    assert ann.tap(action, "Bob", ago=0).screen["refusal"]
    assert (game.view.table, game.view.seats, game.view.phase) == (
        before.table,
        before.seats,
        "playing",
    )


def test_a_value_that_does_not_suit_its_command_is_refused():
    game = Visitor().sit(2)
    (ann,) = phones(game, game.evening.players[0].name)
    ann.press(ann.choices[0]).press("Give the wipe")
    assert ann.tap("hint", "rude").screen["refusal"] and not game.view.wipes[0].hint


def test_a_phone_is_still_told_how_its_try_ended_after_the_next_word():
    game = Visitor().play(order="READ").flip(4)
    ann, bob = phones(game, "Ann", "Bob")
    ann.type("ERDA")
    game.wait(1.5)
    bob.type("READ")
    game.wait(1)
    assert "READ" in ann.screen["detail"] and "ERDA" in ann.screen["last_try"]
    assert "last_try" not in bob.screen, "it would only repeat the news"


def test_a_buzz_that_was_stuck_in_the_wifi_does_nothing():
    game = Visitor().play(order="READ").flip(4)
    (ann,) = phones(game, "Ann")
    game.wait(3)
    assert ann.tap("buzz", ago=2).screen["refusal"] and not game.view.floor


def test_letters_that_were_stuck_in_the_wifi_finish_a_word_but_never_start_one():
    game = Visitor().play(order="READ").flip(4)
    (ann,) = phones(game, "Ann")
    game.wait(3)
    for letter, ago in zip("READ", (1.9, 1.4, 0.9, 0.4), strict=True):
        ann.tap("letter", letter, ago)
    assert not game.wait(2).view.floor
    ann.tap("letter", "R")
    game.wait(2)
    ann.tap("letter", "E", 1.7).tap("letter", "A", 1.2).tap("letter", "D", 0.7).tap("enter")
    assert game.wait(0.5).racks == [["READ"], []]


def test_a_juniors_phone_can_buzz_throughout_its_head_start():
    kid = Player("k", "Kid", "0", 1, handicap=Handicap(junior=True))
    game = Visitor().play(order="READ", players=[Player("d", "Dad", "1"), kid]).flip(4)
    dad, kid = phones(game, "Dad", "Kid")
    dad.tap("buzz")
    game.wait(0.2)
    assert (kid.screen["buzz"], kid.screen["keys"]) == ("on", "on")
    kid.tap("buzz")
    game.wait(0.1)
    assert (kid.screen["tone"], dad.screen["tone"], dad.screen["buzz"]) == ("mine", "lost", "off")


def test_spoken_play_has_only_a_buzzer_until_the_floor_is_won():
    game = Visitor().play(order="STORM", terms=Terms(spoken=True)).flip(5)
    ann, bob = phones(game, "Ann", "Bob")
    assert "keys" not in ann.screen and ann.tap("buzz").screen["count"] == 3
    ann.type("STOMR")
    game.wait(0.5)
    assert "STORM" in ann.choices and not bob.choices
    ann.press("STORM")
    assert game.racks == [["STORM"], []]


def test_pass_and_play_is_each_phones_in_turn():
    game = Visitor().play(order="TEA", turns=True, terms=Terms(turn_clock=20))
    ann, bob = phones(game, "Ann", "Bob")
    assert bob.tap("startturn").screen["refusal"]
    ann.press("Start my turn")
    for _ in range(3):
        ann.press("Flip")
        game.wait(1)
    assert "keys" not in bob.screen and bob.tap("letter", "T").screen["refusal"]
    ann.type("TEA").press("Pass")
    assert game.racks == [["TEA"], []] and "TEA" in bob.screen["detail"]
    bob.press("Start my turn")
    assert ann.press("Challenge").choices == ["TEA"]


def test_a_phone_chooses_its_source_and_a_challenge_goes_to_the_phones_vote():
    game = Visitor().play(order="READMREAD").flip(9).type("1read⏎")
    ann, bob = phones(game, "Ann", "Bob")
    for letter in "DREAM":
        bob.tap("letter", letter)
    bob.press("Another source").tap("enter")
    assert game.wait(0.5).racks == [["READ"], ["DREAM"]]
    assert all(each["note"] for each in ann.press("Challenge").press("DREAM").screen["choices"])
    ann.press("Not a word, or no change of meaning")
    assert game.view.question.kind == "verdict"
    ann.press("The table disagrees: overrule").press("Overrule it")
    assert "overrule" not in "".join(bob.wire[-1:]).replace('"value":"overrule"', "")
    bob.press("Overrule it")
    assert game.racks == [["READ"], []] and game.view.phase == "playing"


def test_phones_take_part_in_the_buzzer_test_with_the_touch_delay():
    game = Visitor().type("pAnn⏎1")
    (bob,) = phones(game, "Bob")
    game.press("ctrl+t").type("→→→").press("1", gap=0.1)
    bob.tap("buzz")
    assert game.says("+65 ms")


def test_the_teammate_is_offered_only_what_it_would_do():
    game = Visitor().sit(1)
    (ann,) = phones(game, game.evening.players[0].name)
    for _ in range(10):
        if not game.view.wipes:
            ann.press("Teammate's go")
    assert "Teammate's go" not in str(ann.screen)
    ann.press("Hint")
    assert game.view.wipes[0].hint and "invite" not in str(ann.screen)
    ann.press("Give up").press(ann.choices[-1]).press("Give the wipe").type("WALRUS")
    assert game.press("ctrl+g").says("The teammate is guessing your wipe")


def test_six_phones_run_two_wipes_and_none_is_sent_anothers_hand_or_secret():
    game = Visitor().sit(6, typed=True, cards=10)
    everyone = phones(game, *(each.name for each in game.evening.players))
    hands = [phone.screen["headline"] for phone in everyone]
    assert game.view.hands == (("",),) * 6
    cards = everyone[0].choices
    for phone, card, secret in zip(everyone, cards, ("WALRUS", "TUBA"), strict=False):
        if "Pick cards" in str(phone.screen):
            phone.press("Pick cards")
        phone.press(card).press("Give the wipe").type(secret)
    assert len(game.view.wipes) == 2 and everyone[1].screen["headline"] == "TUBA"
    for seat, phone in enumerate(everyone):
        hidden = {*hands[2:], "WALRUS", "TUBA"} - {
            hands[seat],
            *("WALRUS", "TUBA")[seat : seat + 1],
        }
        words = set("".join(c if c.isalpha() else " " for c in "".join(phone.wire)).split())
        assert not hidden & words
    everyone[0].type("TUBA")
    everyone[4].type("WALRUS")
    assert len(game.view.cards) == 8


def test_someone_who_was_picking_cards_can_guess_at_once_and_keeps_their_picks():
    game = Visitor().sit(2, typed=True, cards=10)
    ann, bob = phones(game, *(each.name for each in game.evening.players))
    first, second = ann.choices[:2]
    bob.press(second)
    ann.press(first).press("Give the wipe").type("WALRUS")
    assert ann.press(ann.choices[0]).screen["buttons"][0]["off"], "the Hand Card cannot be moved"
    ann.press("Being").press(first)
    assert "being" in bob.screen["detail"] and first in bob.screen["detail"]
    bob.type("WALRUS")
    assert [each["label"] for each in bob.screen["choices"] if each.get("chosen")] == [second]


def test_the_hand_of_a_phone_that_sleeps_through_the_deal_stays_hidden():
    game = Visitor().sit(2)
    _, bob = phones(game, *(each.name for each in game.evening.players))
    bob.hang_up()
    assert game.sit(2).view.hands == (("",), ("",))


def test_a_phones_challenge_does_not_change_the_game_under_an_open_review():
    game = Visitor().play(order="XQZ", bag_size=3, judging="table").flip(3).type("1xqz⏎")
    (bob,) = phones(game.press("ctrl+e").wait(13).type("v2"), "Bob")
    bob.press("Challenge").press("XQZ").press("Not a word, or no change of meaning").press(
        "Play on"
    )
    assert game.press("end").screen and game.type("⎋").view.table.words == []
