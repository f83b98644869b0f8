import pytest

from swipe_tui.play.wipe.english import EnglishJudge, is_noun


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("MICE", "MOUSE", True),
        ("GRAY", "GREY", True),
        ("ZORBS", "ZORB", True),
        ("NEWS", "NEW", False),
        ("STONE", "ROCK", False),
    ],
)
def test_same(a, b, same):
    assert EnglishJudge().same(a, b) is same


@pytest.mark.parametrize(
    ("guess", "secret", "near"),
    [
        ("ROKC", "ROCK", True),
        ("ELEPHANT", "ELEFANT", True),
        ("FARM", "FARMER", True),
        ("HAT", "CAT", False),
        ("STONE", "ROCK", False),
    ],
)
def test_near(guess, secret, near):
    assert EnglishJudge().near(guess, secret) is near


def test_nouns():
    assert is_noun("ROCKS") and not is_noun("QUICKLY")
