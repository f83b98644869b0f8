import shutil

import pytest

from swipe_tui.play.games import resume
from swipe_tui.storage.roster import roster
from swipe_tui.ui.wipe.flow import sit_down
from tests.ui.wipe.party import Party


@pytest.fixture
def crash(home, tmp_path, monkeypatch):
    """Start afresh from the files as they are at this moment, with nothing closed."""

    def restart():
        shutil.copytree(home, tmp_path / "after")
        monkeypatch.setenv("SWIPE_HOME", str(tmp_path / "after"))
        party = Party()
        return party.do(lambda window: sit_down(window, resume(party.resources)))

    return restart


def test_the_lobby_sets_up_a_game():
    party = Party().type("wAnn⏎←")
    assert party.says("That key has another job")
    assert party.type("2⏎").says("press Ctrl+B for the computer teammate")
    party.type("Bob⏎⏎⇥↓→→↓←↓→")
    assert party.says("12, hard")
    party.type("⇥⏎")
    rules = party.view.rules
    assert (rules.cards, rules.minutes, rules.typed) == (12, 4, True)
    assert party.says("[2] Ann")


def test_the_keys_can_be_tried_in_the_lobby():
    party = Party().type("wAnn⏎1Bob⏎0")
    party.do(lambda window: window.perform("test_keys")).type("01", gap=0.2)
    assert party.says("Bob first has the floor")
    assert party.type("⎋⏎").says("Enter starts the clock")


def test_the_recap_is_still_there_after_a_look_at_the_lobby():
    party = Party().sit().type("1abcdefgh⏎ ").wait(2).type("p")
    assert party.says("who is playing?")
    assert party.type("⎋").says("You cleared 8 cards")


def test_the_teammate_joins_one_person_and_is_not_remembered():
    party = Party().type("w").press("ctrl+b", "ctrl+b").type("Ann⏎⏎")
    assert [player.name for player in party.view.players] == ["Ann", "Robo"]
    assert [player.name for player in roster(party.resources.store)] == ["Ann"]


def test_the_teammate_does_not_join_two():
    party = Party().type("w").press("ctrl+b").type("Ann⏎Bob⏎⏎")
    assert party.says("plays with one person only")


def test_a_crash_loses_neither_the_wipe_nor_the_clock(crash):
    before = Party().sit(typed=True).type("⏎").wait(100).type("1ab⏎granite⏎stone⏎").wait(11)
    party = crash().wait(500)
    assert party.table == before.table and party.says("Press Enter to play on")
    assert 0 <= before.state.now - party.state.now < 1
    assert not party.says("GRANITE")
    party.type("⏎").wait(15).type("granite⏎")
    assert party.table.past[0].guessed


def test_the_teammate_carries_on_after_a_crash(crash):
    Party().sit(1).press("ctrl+g").wait(10)
    party = crash().type(" ").wait(5)
    assert party.table.wipes[0].hint and len(party.table.wipes[0].taps) == 2


def test_cards_do_not_repeat_in_a_night_even_after_a_crash(crash):
    def win(party):
        seen = set(party.table.cards).union(*party.table.hands)
        party.type("1abcdefgh⏎ ").wait(2)
        return seen.union(*party.table.hands)

    party = Party().sit()
    games = [win(party)]
    party.type("⏎⏎")
    party = crash().type("⏎")
    games.append(win(party))
    games.append(win(party.type("p⏎")))
    assert party.says("3 of 3 won tonight")
    assert len(set().union(*games)) == sum(map(len, games))


def test_a_game_put_aside_is_offered_at_home_and_an_untouched_one_is_not():
    party = Party().sit().press("ctrl+p", "h")
    assert not party.says("Resume")
    party.sit().type("1a⏎").press("ctrl+p", "h")
    assert party.type("r").says("Ann's wipe")
    assert not party.press("ctrl+p", "a", "y").says("Resume")
