"""What goes wrong at a party: hurried fingers, shared votes, and people who come and go."""

import pytest

from swipe_tui.play.games import resume
from swipe_tui.play.people import People
from swipe_tui.play.seating import seat_by_name
from swipe_tui.swipe.setup import Terms
from swipe_tui.ui.home.home import sit_down
from tests.phones.handset import Phone, phones
from tests.scenes import Visitor


def table_with_a_word(names="Ann,Bob,Cy", **rules):
    return Visitor().play(names, order="BARKS", **rules).flip(4).type("1bark⏎")


def ask_for_meanings(challenger, holder):
    challenger.press("Challenge").press("BARK").press("I know one more meaning")
    holder.press("That is all")


def test_every_phone_shows_the_pool_and_all_the_racks_unless_play_is_paused():
    game = table_with_a_word().flip()
    (bob,) = phones(game, "Bob")
    assert bob.table == {"Pool": ["S"], "Ann": ["BARK"], "Bob": [], "Cy": []}
    game.press("ctrl+p")
    assert bob.table == {}


def test_a_phone_follows_the_hosts_theme_and_keyboard():
    game = Visitor().play()
    game.resources.change("theme", "colour-blind")
    game.resources.change("layout", "azerty")
    (ann,) = phones(game, "Ann")
    assert (ann.screen["theme"], ann.screen["layout"]) == ("colour-blind", "azerty")


@pytest.mark.parametrize("pause", [0, 0.6, 3])
@pytest.mark.parametrize("second", ["DEAR", "RED", "READ"])
def test_a_word_that_is_beaten_to_its_tiles_neither_swipes_nor_costs_anything(pause, second):
    game = Visitor().play(order="READOUT", terms=Terms(open_floor=True))
    ann, bob = phones(game, "Ann", "Bob")
    game.flip(3).press("space").wait(pause)
    ann.type("READ")
    game.wait(0.3)
    bob.type(second)
    assert game.wait(1).racks == [["READ"], []] and not game.view.seats[1].barred
    assert "Ann was first" in bob.screen["detail"]
    game.wait(2)
    bob.type("DARE")
    assert game.wait(1).racks == [[], ["DARE"]]


def test_a_latecomer_is_not_beaten_by_a_word_that_was_made_before_they_sat_down():
    game = Visitor().play(order="READ", terms=Terms(open_floor=True))
    (ann,) = phones(game, "Ann")
    game.flip(4)
    ann.type("READ")
    assert game.wait(0.6).racks == [["READ"], []]
    (cy,) = phones(game, "Cy")
    cy.type("DARE")
    assert game.wait(1).racks == [[], [], ["DARE"]]


def test_a_tap_for_a_prompt_that_has_gone_does_nothing_and_says_so():
    game = Visitor().sit(2, typed=True, cards=10)
    ann, bob = phones(game, *(each.name for each in game.evening.players))
    card = ann.choices[0]
    asked = ann.press(card).press("Give the wipe").screen["prompt"]
    bob.press(card).press("Give the wipe").type("TUBA")
    for action in ("answer", "guess"):
        assert "Too late" in ann.tap(action, "WALRUS", prompt=asked).screen["refusal"]
    assert "WALRUS" not in "".join(bob.wire) and not game.view.wipes[0].misses


def test_whoever_is_beaten_to_the_last_timer_guesses_and_keeps_their_cards_picked():
    game = Visitor().sit(2, typed=True, cards=10)
    ann, bob = phones(game, *(each.name for each in game.evening.players))
    first, second = ann.choices[:2]
    ann.press(first).press("Give the wipe")
    bob.press(second).press("Give the wipe").type("TUBA")
    assert ann.screen["submit"] == "guess"
    ann.type("TUBA").press("Give the wipe").type("WALRUS")
    assert [wipe.cards for wipe in game.view.wipes] == [(first,)]


def test_hands_that_were_on_phones_stay_face_down_after_a_resume():
    game = Visitor().sit(2)
    ann, _ = phones(game, *(each.name for each in game.evening.players))
    ann.press("Start the clock")
    game.window.quit()
    later = Visitor()
    later.do(lambda window: sit_down(window, resume(later.resources)))
    assert later.view.hands == (("",), ("",))


def test_a_phone_in_word_wipe_shows_the_clock_and_the_other_wipe():
    game = Visitor().sit(6, typed=True, cards=10)
    ann, bob, *_ = phones(game, *(each.name for each in game.evening.players))
    first, second = ann.choices[:2]
    bob.press(second)
    ann.press(first).press("Give the wipe").type("WALRUS")
    bob.press("Give the wipe").type("TUBA")
    game.wait(5.1)
    assert second in ann.table[game.evening.players[1].name] and ann.screen["clock"] == "4:55"


@pytest.mark.parametrize("typed", [False, True])
def test_nobody_can_drop_their_seat_by_a_slip_while_word_wipe_runs(typed):
    def corners():
        return {each["label"] for phone in (ann, bob) for each in phone.screen["corner"]}

    game = Visitor().sit(2, typed=typed)
    ann, bob = phones(game, *(each.name for each in game.evening.players))
    ann.press(ann.choices[0]).press("Give the wipe")
    assert corners() == {"Swap my card"}
    if typed:
        ann.type("WALRUS")
    assert corners() == {"Swap my card"} and ann.screen["corner"][0]["off"]
    game.press("ctrl+p")
    assert corners() == {"Not me"}


def test_during_a_spoken_wipe_the_other_phones_say_to_guess():
    game = Visitor().sit(2)
    ann, bob = phones(game, *(each.name for each in game.evening.players))
    ann.press(ann.choices[0]).press("Give the wipe")
    assert "Shout your guesses" in bob.screen["detail"]
    ann.press("Guessed!")
    assert "Pick the Table Cards" in bob.screen["detail"]


@pytest.mark.parametrize("keys", ["↓⏎", "↓0"])
def test_a_keyboard_player_casts_one_ballot_and_everyone_sees_the_count(keys):
    game = table_with_a_word().flip().type("5barks⏎")
    ann, bob = phones(game, "Ann", "Bob")
    bob.press("Overrule").press("Overrule it")
    assert game.says("1 of 3 have voted. Cy votes here")
    game.type(keys)
    assert game.racks[0] == ["BARK"] and game.says("Waiting for Ann")
    assert game.type("⏎").view.question.voted == (1, 2), "the keyboard has had its vote"
    ann.press("The ruling stands")
    assert game.racks[1] == ["BARKS"] and game.says("The vote is 2 to 1")
    assert "The vote is 2 to 1" in ann.screen["detail"]


@pytest.mark.parametrize("gone", [True, False])
def test_a_vote_is_counted_when_the_last_voter_has_gone_or_the_host_says_so(gone):
    game = table_with_a_word("Ann,Bob").flip().type("0barks⏎")
    ann, bob = phones(game, "Ann", "Bob")
    bob.press("Overrule").press("Overrule it")
    ann.hang_up() if gone else game.type("c")
    assert game.racks == [[], ["BARKS"]]


def test_a_challenger_who_has_heard_the_meanings_cannot_go_back():
    game = table_with_a_word("Ann,Bob")
    ann, bob = phones(game, "Ann", "Bob")
    ask_for_meanings(bob, ann)
    assert bob.tap("back").screen["refusal"] and game.type("⎋").view.question.kind == "offering"
    bob.press("Reveal the senses")
    assert "dog" in ann.screen["detail"] and bob.tap("back").screen["refusal"]
    ann.press("Ann keeps it")
    bob.press("Bob takes it")
    assert game.session.table.conceded == {1}


def test_the_rest_go_on_when_a_phone_closes_in_its_challenge():
    game = table_with_a_word()
    ann, bob, _ = phones(game, "Ann", "Bob", "Cy")
    bob.press("Challenge")
    assert ann.screen["awaited"] == "Waiting for Bob." and not ann.choices
    bob.hang_up()
    ann.press("Back")
    assert game.view.phase == "playing"


def test_the_spoken_floor_lapses_when_its_phone_has_gone():
    game = Visitor().play(order="BARK", terms=Terms(spoken=True)).flip(4)
    ann, bob = phones(game, "Ann", "Bob")
    ann.tap("buzz").hang_up()
    assert game.wait(11).view.floor == () and bob.screen["buzz"] == "on"


def test_anyone_may_flip_end_or_pass_for_a_phone_that_has_gone():
    game = Visitor().play(order="B", bag_size=1)
    ann, bob = phones(game, "Ann", "Bob")
    ann.hang_up()
    bob.press("Flip").press("Call the end")
    assert game.wait(11).evening.stage == "results"
    game = Visitor().play(turns=True, terms=Terms(turn_clock=20))
    ann, bob = phones(game, "Ann", "Bob")
    ann.hang_up()
    assert bob.press("Skip Ann").choices == ["Start my turn"]


@pytest.mark.parametrize("in_lobby", [True, False])
def test_not_me_leaves_no_seat_behind_unless_it_was_there_before(in_lobby):
    game = Visitor().type("pAnn⏎1Bob⏎0" if in_lobby else "pAnn⏎1Bob⏎0⏎")
    for phone in phones(game, "Ann", "Typo"):
        phone.press("Not me")
    assert [each.name for each in game.evening.players] == ["Ann", "Bob"]


def test_a_name_in_another_case_is_the_same_person_and_one_in_use_is_explained():
    Visitor().play("Di,Ed").window.quit()
    game = Visitor().play()
    assert [phone.screen["name"] for phone in phones(game, "ANN", "di")] == ["Ann", "Di"]
    assert "already playing on another phone" in phones(game, "ann")[0].screen["refusal"]


def test_a_disconnected_seat_is_taken_back_from_another_browser():
    game = Visitor().play()
    (first,) = phones(game, "Ann")
    token = first.screen["token"]
    first.hang_up()
    assert Phone(game.window).press("Ann").screen["name"] == "Ann" and game.view.seats[0].phone
    assert "name" not in Phone(game.window, token).screen


@pytest.mark.parametrize(("key", "given"), [("y", True), ("n", False)])
def test_in_word_wipe_the_host_agrees_before_a_seat_is_taken_back(key, given):
    game = Visitor().sit(2)
    name = game.evening.players[0].name
    (first,) = phones(game, name)
    card = first.headline
    first.hang_up()
    second = Phone(game.window).press(name)
    assert game.says(f"asks for {name}'s seat") and card not in "".join(second.wire)
    game.press("ctrl+f").type(f"{key}⏎")
    assert (second.headline == card) == given


def test_a_removed_phone_is_told_even_if_it_was_asleep():
    game = Visitor().play()
    ann, bob = phones(game, "Ann", "Bob")
    token = bob.screen["token"]
    bob.hang_up()
    game.press("ctrl+f").type("x⏎x⏎")
    assert all("removed" in each.screen["last_try"] for each in (ann, Phone(game.window, token)))


def test_a_locked_room_keeps_out_whoever_left_and_new_watchers():
    game = Visitor().play("Ann,Bob,Cy")
    (cy,) = phones(game, "Cy")
    watcher = Phone(game.window).press("Watch")
    game.press("ctrl+p").type("l0⎋").press("ctrl+f").type("l⏎")
    assert "locked" in cy.press("Join in").screen["refusal"] and game.view.seats[2].left
    assert "watching" not in Phone(game.window).tap("watch").screen
    again = Phone(game.window, watcher.screen["token"]).screen
    assert again["watching"] and "address" not in again


def test_a_watcher_sees_the_table_and_the_code_and_can_do_nothing():
    game = table_with_a_word()
    phones(game)
    watcher, before = Phone(game.window).press("Watch"), game.view.table
    assert watcher.table["Ann"] == ["BARK"] and watcher.screen["code"]
    assert [each["label"] for each in watcher.buttons] == ["Stop watching"]
    for action in ("flip", "buzz", "challenge", "claim"):
        assert watcher.tap(action, "Bob").screen["refusal"]
    assert game.view.table == before


def test_the_address_is_shown_between_games():
    game = Visitor().play(order="B", bag_size=1).flip().press("ctrl+e").wait(13)
    phones(game)
    url = game.window.phones.room.url
    assert game.says(url) and game.type("s").says(url) and game.press("ctrl+f").says("PHONES")


def at_the_players_page():
    """Anne, who is first on the list, has played from her phone. Ann is the same person."""
    game = Visitor()
    seat_by_name(game.resources, ["Ann"])
    (phone,) = phones(game.play("Anne,Bob"), "Anne")
    return game.do(lambda window: window.home()).type("sp⏎"), phone


def names_after_another_game(game):
    game.do(lambda window: window.home()).type("pCy⏎5Bob⏎0⏎")
    assert game.evening.stage == "game"
    return {each.name for each in People(game.resources).known()}


def test_a_phone_follows_its_players_new_name_and_does_not_bring_back_the_old_one():
    game, phone = at_the_players_page()
    game.type("r⌫ie⏎")
    assert names_after_another_game(game) == {"Ann", "Annie", "Bob", "Cy"}
    assert phone.screen["name"] == "Annie"


@pytest.mark.parametrize("keys", ["m↓⏎↓⏎", "x↓⏎"], ids=["merged", "removed"])
def test_a_phone_whose_player_has_gone_from_the_list_is_asked_who_it_is(keys):
    game, phone = at_the_players_page()
    game.type(keys)
    assert names_after_another_game(game) == {"Ann", "Bob", "Cy"}
    assert phone.headline == "Who are you?"


def test_a_newcomer_who_joins_while_no_game_is_on_is_seated_in_the_next():
    game = Visitor()
    phones(game, "Di")
    assert names_after_another_game(game) == {"Bob", "Cy", "Di"}
