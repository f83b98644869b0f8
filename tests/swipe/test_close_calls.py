import pytest

from swipe_tui import Dictionary, Game, Shout, solve
from swipe_tui.play.swipe.commands import Challenge
from swipe_tui.storage.codec import decode_event
from swipe_tui.swipe.events import Shouted
from tests.driver import Driver
from tests.play.swipe.party import Party
from tests.small_game import SmallGame


@pytest.mark.parametrize(
    ("old", "new", "close"),
    [
        ("FARM", "FARMER", True),
        ("WED", "WEDDING", True),
        ("SHORT", "SHORTS", True),
        ("", "ZAX", True),
        ("RAIN", "RAINS", False),
        ("WALK", "WALKED", False),
        ("", "QZX", False),
    ],
)
def test_only_a_close_call_brings_no_bar_and_no_sit_out(old, new, close):
    party = Party(new)
    if old:
        party.shout(0, old)
    party.shout(1, new)
    bob = party.view.seats[1]
    assert party.racks == [old, ""]
    assert (bool(bob.barred), bool(bob.out)) == (not close, not close)
    assert party.view.close_call == (new if close else "")


def test_the_screen_offers_to_let_a_close_call_stand_in_one_key():
    game = Driver().play(order="FARMER").flip(6).type("1farm⏎0farmer⏎")
    assert game.says("Ctrl+O lets FARMER stand")
    assert game.press("ctrl+o").racks == [[], ["FARMER"]]


@pytest.mark.parametrize(("word", "barred"), [("teacher", []), ("teachers", ["TEACHERS"])])
def test_a_challenge_bars_no_close_call(word, barred):
    play = SmallGame("TEACHERS", judging="table")
    play.do("Ann: teach", f"Bob: {word}", f"Ann challenges {word}")
    assert (play.racks[0], play.table.barred(1)) == ("TEACH", barred)


def test_a_stored_refusal_keeps_its_bar_whatever_the_judge_says_today():
    ruling = '{"seat":1,"word":"FARMER","taken":[0],"reason":"same-meaning"}'
    game = Game(["Ann", "Bob"], order="FARMER")
    game.flip(6)
    game.shout(0, "farm")
    game._game.record(decode_event(f'shouted {{"at":0,"rulings":[{ruling}]}}', [Shouted]))
    assert game.table.barred(1) == ["FARMER"]


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({}, "offensive"),
        ({"judging": "table"}, "offensive"),
        ({"slurs": True}, None),
        ({"slurs": True, "family": True}, "offensive"),
    ],
)
def test_a_slur_needs_the_house_rule(rules, reason):
    game = Game(["Ann", "Bob"], order="WOP", **rules)
    game.flip(3)
    assert Dictionary().is_slur("WOP")
    assert ("WOP" in [play.word for play in solve(game.table).plays]) == (reason is None)
    assert game.play(Shout(0, "WOP")).rulings[0].reason == reason


@pytest.mark.parametrize("judging", ["auto", "table"])
def test_misspelt_is_a_ground_only_under_table_judging(judging):
    party = Party("BARK", judging=judging).shout(0, "BARK").do(Challenge()).answer("BARK")
    grounds = [option.id for option in party.view.question.options]
    assert ("spelling" in grounds) == (judging == "table")


def test_a_failed_challenge_shows_the_first_meaning_and_no_other():
    party = Party("BARK").shout(0, "BARK").do(Challenge()).answer("BARK", "word")
    first, *others = (sense.gloss for sense in Dictionary().senses("BARK"))
    evidence = " ".join(party.view.question.text)
    assert first in evidence and not any(other in evidence for other in others)
