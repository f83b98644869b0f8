from swipe_tui.storage.household import load_household
from swipe_tui.swipe.setup import Terms
from tests.driver import Driver


def test_an_overrule_lifts_the_sit_out_and_can_be_remembered():
    game = Driver().play(order="FARMER").flip(6).type("1farm⏎0farmer⏎")
    assert game.says("no penalty") and game.says("overrule")
    game.press("ctrl+o")
    assert game.racks == [[], ["FARMER"]] and not game.says("out 5")
    assert game.says("always allow FARM → FARMER")
    game.press("ctrl+r")
    assert load_household().rulings == {("FARM", "FARMER"): True}
    assert Driver().play(order="FARMER").flip(6).type("1farm⏎0farmer⏎").racks[1] == ["FARMER"]


def test_a_challenge_shows_the_evidence_and_the_table_can_disagree():
    game = Driver().play(order="MOTHER").flip(6).type("1moth⏎0mother⏎").press("ctrl+t").type("⏎⏎")
    assert game.says("MOTHER stands") and game.says("MOTH → MOTHER") and game.says("woman")
    game.press("ctrl+o")
    assert game.racks == [["MOTH"], []] and game.says("always refuse MOTH → MOTHER")


def test_a_spelling_challenge_offers_what_was_meant_and_asks_who_among_three():
    game = Driver().play("Ann,Bob,Cy", order="WIERD", judging="table").flip(5).type("1wierd⏎")
    game.press("ctrl+t").type("⏎s")
    assert game.says("WEIRD")
    game.type("⏎0")
    assert game.says("Cy's challenge is upheld")
    assert game.type("⏎").press("ctrl+l").says("Ann may not shout")
    assert len(game.session.table.barred(0)) == 2


def test_the_senses_stay_hidden_until_both_have_spoken_and_then_there_is_no_backing_out():
    game = Driver().play(order="RUN").flip(3).type("1run⏎").press("ctrl+t").type("⏎m")
    assert game.says("Ann, name every meaning") and not game.says("verb")
    assert game.type("⏎").says("Bob, offer one more") and not game.says("verb")
    assert game.type("⏎⎋").says("VERB") and game.says("more like these")
    assert game.type("  ").says("Bob has one more")
    assert game.type("t").racks == [[], ["RUN"]]


def test_meanings_are_looked_up_only_once_they_can_no_longer_be_challenged():
    game = Driver().play(order="READM").flip(5).type("1read⏎0dear⏎1dream⏎").press("ctrl+l")
    assert game.says("READ → DEAR → DREAM") and not game.says("sleep")
    assert game.type("⎋").press("ctrl+t").type("⏎m⏎⏎k").press("ctrl+l").says("sleep")


def test_the_host_mends_a_game_from_the_pause_menu():
    game = Driver().play(order="READM").flip(4).type("1read⏎").press("ctrl+p")
    game.type("jCy⏎0")
    assert len(game.session.players) == 2
    game.type("5g⏎5").type("l0").type("c1→⎋").type("t↓→⎋").type("⎋")
    view = game.view
    assert [(seat.player.key, seat.left) for seat in view.seats] == [("1", 0), ("0", 1), ("5", 0)]
    assert game.racks == [[], [], ["READ"]] and view.seats[0].player.handicap.junior
    assert view.timers["first_letter"] == 4
    assert game.flip().type("5dream⏎").racks[2] == ["DREAM"]
    assert game.press("ctrl+p").type("ey").view.result == "Cy wins with 16"
    assert [each.name for each in game.wait(2).type("⏎").session.players] == ["Ann", "Cy"]


def test_either_racers_key_claims_the_word():
    game = Driver().play(order="READ").flip(4).type("10", gap=0.12).type("read⏎")
    assert game.view.question.kind == "whose" and game.says("Whose word?")
    assert game.type("0").racks == [[], ["READ"]]


def test_a_slip_can_be_mended_with_backspace():
    game = Driver().play(order="STORM", terms=Terms(spoken=True)).flip(5).type("1stomr⏎⌫")
    assert game.press("ctrl+w").type("most⏎").racks == [["MOST"], []]
