import pytest
from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.words.lexicon import STANDARD_LEVEL, Lexicon, generous, pack, standard

WORDS = st.text("ABZ", min_size=1, max_size=5)


@given(st.dictionaries(WORDS, st.integers(10, 95)), WORDS)
def test_packing_keeps_words_and_levels(levels, other):
    lexicon = Lexicon(pack(levels))
    assert lexicon.levels() == levels
    assert len(lexicon) == len(levels)
    assert lexicon.index.words(lexicon.index.everything) == list(lexicon)
    for word in [*levels, other]:
        assert lexicon.level(word) == levels.get(word)


@pytest.mark.parametrize(
    "word",
    [
        "COLOUR",
        "COLOR",
        "REALISE",
        "REALIZE",
        "CAFE",
        "MIX",
        "OX",
        "EMOJIS",
        "LOCH",
        "INTRO",
        "BOT",
    ],
)
def test_ordinary_words_are_playable(word):
    assert word in standard()


@pytest.mark.parametrize(
    "word", ["LONDON", "SUSAN", "RPM", "III", "LX", "KB", "TS", "A", "", "cat", "CAFÉ", "A" * 300]
)
def test_names_abbreviations_and_numerals_are_not(word):
    assert word not in generous()


def test_the_standard_list_is_the_commoner_part_of_the_generous_one():
    commoner = {
        word: level for word, level in generous().levels().items() if level <= STANDARD_LEVEL
    }
    assert standard().levels() == commoner
    assert 110_000 < len(standard()) < 240_000 < len(generous())


@pytest.mark.parametrize("letters", ["", "E", "QZ", "QQQ"])
def test_many_words_or_few_are_read_from_the_middle_of_the_index(letters):
    index = standard().index
    wanted = [
        word
        for word in standard()
        if 5 <= len(word) <= 7 and all(word.count(each) >= letters.count(each) for each in letters)
    ]
    assert index.words(index.containing(letters, index.lengths(5, 7))) == wanted


def test_the_built_index_finds_anagrams():
    index = standard().index
    found = index.words(index.containing("READ") & index.within("READ"))
    assert {"DARE", "DEAR", "READ"} <= set(found)
    assert {"".join(sorted(word)) for word in found} == {"ADER"}
