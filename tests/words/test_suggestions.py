import pytest
from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.lexicon import Lexicon, pack
from swipe_tui.words.spelling import within_two_edits
from swipe_tui.words.suggestions import near_spellings

WORDS = st.text("ABCD", min_size=1, max_size=6)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("SEPERATE", "SEPARATE"),
        ("RECIEVE", "RECEIVE"),
        ("ACOMODATE", "ACCOMMODATE"),
        ("WIERD", "WEIRD"),
        ("TEH", "THE"),
        ("UNTILL", "UNTIL"),
    ],
)
def test_the_word_meant_comes_first(typed, meant):
    assert near_spellings(typed, Dictionary())[0] == meant


@given(st.sets(WORDS, max_size=60), WORDS)
def test_every_other_word_within_two_edits_is_found(words, typed):
    found = near_spellings(typed, Dictionary(Lexicon(pack(dict.fromkeys(words, 10)))), most=60)
    assert set(found) == {word for word in words - {typed} if within_two_edits(typed, word)}


def test_nothing_offensive_is_offered():
    assert near_spellings("SHITT", Dictionary(Lexicon(pack({"SHIT": 10, "SHIRT": 10})))) == [
        "SHIRT"
    ]


def test_no_more_than_asked_for():
    assert len(near_spellings("CATT", Dictionary(), most=3)) == 3
