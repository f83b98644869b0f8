from math import inf

import pytest

from swipe_tui.bots import teammate as brain
from swipe_tui.play.wipe.teammate import BREATH, PATIENCE
from swipe_tui.wipe.events import Missed
from tests.ui.wipe.party import Party
from tests.wipe.games import TABLE

STRANGE = tuple(f"ZORB-{letter}" for letter in "ABCDEFGH")


def test_a_whole_solo_game():
    party = Party().sit(1).type("abc⏎rock⏎").wait(10)
    assert party.table.past[0].guessed
    for _ in range(40):
        if party.table.over:
            break
        if not party.table.wipes:
            party.press("ctrl+g")
        for wipe in party.table.wipes:
            party.type(f"{wipe.secret}⏎")
            assert party.says(wipe.links) or party.table.over
    assert party.says("You cleared") and party.says("✓ Robo")


def test_it_guesses_every_two_seconds_from_what_it_can_see(monkeypatch):
    asked, guesses = [], brain.guesses
    monkeypatch.setattr(brain, "guesses", lambda *a, **k: asked.append((a, k)) or guesses(*a, **k))
    party = Party().sit(1).type("ab⏎umbrella⏎→↓").press("ctrl+r").wait(10)
    misses = [event for event in party.state.recorder.game.events if isinstance(event, Missed)]
    assert len({miss.word for miss in misses}) == len(misses) == 5
    assert party.says(f"Robo: {misses[-1].word}?")
    (cards,), seen = asked[-1]
    assert (cards, seen["taps"], seen["hint"]) == (["HARD", *TABLE[:2]], {"MOUNTAIN": 1}, "place")
    assert "UMBRELLA" not in str(asked)


def test_told_that_it_is_close_it_tries_the_words_relatives():
    party = Party().sit(1).type("abc⏎rocker⏎").wait(10)
    (past,) = party.table.past
    assert past.guessed and past.wipe.misses[0] == "ROCK"


def test_it_taps_and_hints_as_time_runs_and_then_shows_its_links():
    party = Party().sit(1).press("ctrl+g")
    (wipe,) = party.table.wipes
    assert (wipe.taps, wipe.hint) == ((), None)
    party.type("↓").wait(13)
    assert len(party.table.wipes[0].taps) == 2 and party.says("It is a")
    assert wipe.secret not in party.screen.split()
    assert party.wait(20).says(wipe.links)


def test_they_take_turns_and_it_never_interrupts():
    party = Party().sit(1).wait(100)
    assert party.window.wake_at == inf
    party.type("⏎").wait(PATIENCE - 2)
    assert party.says("I'll give it in 2 s")
    party.type("d").wait(60).type("⏎pie⏎").press("ctrl+x").wait(BREATH)
    assert [wipe.giver for wipe in party.table.wipes] == [1]
    party.press("ctrl+x").wait(PATIENCE - 1)
    assert not party.table.wipes


def test_with_no_clock_it_waits_to_be_asked():
    assert not Party().sit(1, minutes=0).type("⏎").wait(200).table.past


@pytest.mark.parametrize("started", [29.5, 30.5])
def test_a_guess_overtaken_by_the_timer_does_not_pick_cards(started):
    party = Party().sit(1).press("ctrl+g").wait(started).type("cabbage⏎")
    assert party.table.past and party.view.choice is None
    assert party.wait(1).type("a").view.choice.cards


def test_it_forgives_a_slip_of_the_fingers():
    party = Party().sit(1).press("ctrl+g")
    party.type(f"{party.table.wipes[0].secret}q⏎")
    assert party.table.past[0].guessed


def test_the_person_picks_among_their_hand_cards():
    party = Party().sit(1).type("→→d")
    assert party.says("SWEET + APPLE")
    held = party.table.hands[0]
    party.press("ctrl+n")
    assert len(held) == brain.SOLO_HAND and not set(held) & set(party.table.hands[0])


def test_it_says_what_it_does_not_know():
    party = Party().sit(1, STRANGE, tuple(f"X{card}" for card in STRANGE)).wait(1)
    assert party.says("Robo does not know ZORB-A, ZORB-B") and party.says("I see no wipe")
    assert party.type("a⏎quuxle⏎").says("Robo does not know that word")
    assert party.type("⏎").wait(3).says("I have no idea")
    assert party.press("ctrl+x", "ctrl+g").says("Robo swaps their hand")


def test_hidden_hands_hide_only_the_teammates():
    party = Party().sit(1, hidden=True)
    mine, its = party.table.hands
    assert all(map(party.says, mine)) and not any(map(party.says, its))


def test_someone_alone_sees_the_secret_that_they_type():
    assert Party().sit(1).type("a⏎granite").says("granite")
