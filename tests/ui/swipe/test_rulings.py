from swipe_tui.storage.household import load_household
from tests.driver import Driver


def test_an_overrule_lifts_the_sit_out_and_can_be_remembered():
    game = Driver().play(order="FARMER").flip(6).type("1farm⏎0farmer⏎")
    assert game.says("now barred") and game.says("overrule")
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


def test_looking_up_shows_lineage_and_meaning():
    game = Driver().play(order="READM").flip(5).type("1read⏎0dear⏎1dream⏎").press("ctrl+l")
    assert game.says("READ → DEAR → DREAM") and game.says("sleep")
