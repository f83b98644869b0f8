import pytest

from tests.scenes import Visitor


@pytest.mark.parametrize(("letter", "alphabet"), [("ф", "Cyrillic"), ("Σ", "Greek")])
def test_a_letter_of_another_alphabet_is_named_wherever_tiles_are_spelt(letter, alphabet):
    assert Visitor().play().flip().type(f"1{letter}").says(f"typing {alphabet}")
    assert Visitor().type(letter).says(f"typing {alphabet}")


def test_a_name_may_be_in_any_alphabet():
    assert Visitor().type("pЖеня⏎1").evening.players[0].name == "Женя"


@pytest.mark.parametrize(("key", "name"), [("&", "Ann"), ("è", "Cy"), ("à", "Di")])
def test_a_key_that_is_someone_elses_on_azerty_buzzes_for_nobody_and_says_why(key, name):
    game = Visitor().play("Ann,Bob,Cy,Di").flip().type(key)
    assert not game.view.floor and game.says(f"AZERTY, and was that {name}'s key?")


def test_with_azerty_chosen_the_same_key_buzzes():
    game = Visitor()
    game.resources.change("layout", "azerty")
    assert game.play("Ann,Bob,Cy,Di").flip().type("&").view.floor[0].seat == 0
