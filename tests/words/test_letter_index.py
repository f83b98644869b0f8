from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.words.letter_index import LetterIndex

WORDS = st.lists(st.text("AESQ", min_size=1, max_size=7), max_size=80)
LETTERS = st.text("AESQZ", max_size=9)


def in_order(words):
    return sorted(set(words), key=lambda word: (len(word), word))


@given(WORDS, LETTERS)
def test_containing_agrees_with_counting(words, letters):
    index = LetterIndex.of(words)
    expected = [word for word in in_order(words) if Counter(letters) <= Counter(word)]
    assert index.words(index.containing(letters)) == expected


@given(WORDS, LETTERS)
def test_within_agrees_with_counting(words, letters):
    index = LetterIndex.of(words)
    for blanks in range(5):
        expected = [
            word for word in in_order(words) if (Counter(word) - Counter(letters)).total() <= blanks
        ]
        assert index.words(index.within(letters, blanks)) == expected


@given(WORDS, st.integers(-1, 9), st.integers(-1, 9))
def test_lengths_include_both_ends(words, shortest, longest):
    index = LetterIndex.of(words)
    expected = [word for word in in_order(words) if shortest <= len(word) <= longest]
    assert index.words(index.lengths(shortest, longest)) == expected
    assert index.lengths(shortest) == index.lengths(shortest, 99)


def test_searches_narrow_one_another():
    index = LetterIndex.of(["DEAR", "DREAM", "DREAMS", "MADE", "TRADE"])
    steals = index.containing("READ", among=index.lengths(5))
    assert index.words(index.within("READM", among=steals)) == ["DREAM"]
    assert index.words(index.within("READM", 1, among=steals)) == ["DREAM", "TRADE", "DREAMS"]


def test_every_word_of_a_large_set_comes_back_in_order():
    words = [a + b + c for a in "ABCDE" for b in "ABCDE" for c in "ABCDE"]
    index = LetterIndex.of(words)
    assert index.words(index.everything) == words


@given(st.integers(0, 120), st.integers(0, 130))
def test_some_words_keeps_either_end_and_says_if_any_were_left_out(count, most):
    words = ["A" * length for length in range(1, count + 1)]
    index, cut = LetterIndex.of(words), count > most
    assert index.some_words(index.everything, most) == (words[:most], cut)
    assert index.some_words(index.everything, most, True) == (words[::-1][:most][::-1], cut)
