from random import Random

import pytest

from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.lexicon import Lexicon, generous, pack
from swipe_tui.words.meaning import compare, refused_steals


def test_derived_words_can_be_allowed_but_forms_cannot():
    assert {"BITES", "BITTEN", "BITER"} <= set(refused_steals("BITE"))
    assert refused_steals("BITE", allow_derived=True) == ["BITES", "BITTEN"]


@pytest.mark.parametrize("allow_derived", [False, True])
def test_the_built_refusals_are_the_judges(allow_derived):
    """If this fails after a change to the judge, rebuild the word data."""
    index = generous().index
    for old in Random(allow_derived).sample(index.words(index.lengths(4, 10)), 150):
        steals = index.words(index.containing(old, index.lengths(longest=len(old) + 3)))
        refused = {new for new in steals if compare(old, new).refuses(allow_derived)}
        listed = Dictionary(generous()).refused(old, allow_derived)
        assert {new for new in listed if len(new) <= len(old) + 3} == refused


def test_other_words_are_left_to_the_judge():
    assert Dictionary().refused("GLORP") is None
    assert Dictionary(Lexicon(pack({"BITE": 10, "BITES": 10}))).refused("BITE") is None
