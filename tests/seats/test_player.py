import pytest

from swipe_tui.seats.player import Player, name_problem

ANN = [Player("a", "Ann")]


@pytest.mark.parametrize("name", ["\u200b", "\u200d \ufeff", "\u3164", "\u2800", "A\u200bnn"])
def test_a_name_that_cannot_be_told_by_eye_is_refused_unless_it_is_stored(name):
    assert name_problem(name, ANN)
    assert name_problem(name, ANN, stored=True) is None


@pytest.mark.parametrize("name", ["#1", "Zoë", "می\u200cنا", "❤\ufe0f"])
def test_any_name_that_shows_will_do(name):
    assert name_problem(name, ANN) is None
