import pytest

from swipe_tui.swipe.setup import FAMILY, HouseRules
from tests.driver import Driver


def setup_of(game):
    return game.session.table.setup


def test_a_newcomer_plays_by_following_the_prompts_even_in_one_burst():
    game = Driver().type("⏎Ann⏎1[red]⏎⏎⏎", gap=0)
    assert game.says("85 face down")
    assert [(each.name, each.key) for each in setup_of(game).players] == [
        ("Ann", "1"),
        ("[red]", "0"),
    ]


def test_clashes_are_explained():
    game = Driver().type("pAnn⏎1⏎")
    assert game.says("needs two sides")
    assert game.type("ann⏎").says("already a player called ann")
    assert game.press("ctrl+u").type("Bob⏎1").says("already Ann's key")
    assert game.type("b").says("Letters spell")


def test_players_are_remembered_with_their_keys_and_handicaps():
    Driver().type("pAnn⏎7Bob⏎.").press("ctrl+k").type("⏎").window.quit()
    game = Driver().type("pbob⏎⏎↓↓↓⏎⇥↑↓⏎")
    bob, ann = setup_of(game).players
    assert (bob.key, bob.handicap.junior, bob.colour, ann.key) == (".", True, 1, "7")


def test_presets_and_the_spoken_suggestion():
    game = Driver().type("pA⏎⏎B⏎⏎C⏎⏎")
    assert not game.says("spoken")
    assert game.type("D⏎⏎").says("spoken")
    game.type("⇥↓→↑⏎")
    assert setup_of(game).rules == HouseRules(**FAMILY) and setup_of(game).terms.spoken


def test_teams_share_a_rack():
    game = Driver().type("pA⏎⏎B⏎⏎C⏎⏎↓" + "⏎↓↓↓↓↓→⎋↓" * 2 + "⇥⏎")
    assert game.says("[1][0] A & B")


@pytest.mark.parametrize(("choice", "bot"), [("⏎", "Beginner Bea"), ("5", "Champion Chi")])
def test_playing_the_computer_needs_only_a_level_and_a_name(choice, bot):
    game = Driver().type(f"b{choice}Ann⏎⏎")
    assert [each.name for each in setup_of(game).players] == ["Ann", bot]


def test_the_other_rules_are_one_key_away():
    game = Driver().type("pAnn⏎1⇥")
    assert game.says("Preset") and not game.says("Shortest word")
    assert game.type("+").says("Shortest word")


def test_the_buzzer_test_gives_the_margin():
    game = Driver().type("pAnn⏎1Bob⏎0").press("ctrl+t").type("01", gap=0.083)
    assert game.says("Bob first has the floor") and game.says("Ann +83 ms")
