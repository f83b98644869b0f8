import pytest

from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.household import Household
from swipe_tui.words.lexicon import Lexicon, generous, pack, standard


@pytest.mark.parametrize("word", ["ZAX", "ANESTRI"])
def test_a_word_that_only_the_generous_list_has_is_too_rare(word):
    assert Dictionary().is_too_rare(word)
    assert not Dictionary(generous()).is_too_rare(word)


@pytest.mark.parametrize("word", ["CAT", "LONDON", "ZXQ", ""])
def test_playable_words_and_non_words_are_not(word):
    assert not Dictionary().is_too_rare(word)


def test_an_obscenity_is_not():
    assert "GOBSHITE" in generous()
    assert "GOBSHITE" not in standard()
    assert not Dictionary().is_too_rare("GOBSHITE")


@pytest.mark.parametrize("allowed", [True, False])
def test_a_household_ruling_settles_it(allowed):
    assert not Dictionary(household=Household({("ZAX",): allowed})).is_too_rare("ZAX")


def test_a_users_own_list_is_the_last_word():
    assert not Dictionary(Lexicon(pack({"CAT": 10}))).is_too_rare("ZAX")
