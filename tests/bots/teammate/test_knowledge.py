import pytest

from swipe_tui.assets import DECKS
from swipe_tui.bots.teammate import HINTS, kind_of, knows_card, knows_noun
from swipe_tui.bots.teammate.knowledge import (
    CARDS_FILE,
    Card,
    Knowledge,
    Noun,
    knowledge,
    write_knowledge,
)
from swipe_tui.text import is_word
from swipe_tui.words.decks import hand_cards, table_cards
from swipe_tui.words.offensive import is_offensive


def test_its_files_are_small_and_know_many_words():
    cards = (DECKS / CARDS_FILE).read_bytes()
    assert len(cards) < 20_000_000
    assert cards.count(b"\n") >= 30_000
    assert len(knowledge().nouns) >= 7_000


def test_every_noun_is_a_clean_word_with_a_hint():
    nouns = knowledge().nouns
    assert [noun.word for noun in nouns if is_offensive(noun.word) or not is_word(noun.word)] == []
    assert {kind for noun in nouns for kind in noun.kinds} == set(HINTS)


def test_its_files_are_in_step_with_the_decks():
    known = knowledge()
    cards = [known.card(card) for card in table_cards() + hand_cards()]
    assert {len(card.strengths) for card in cards} == {len(known.nouns)}
    assert min(len(card.links) for card in cards) >= 5


def test_it_says_what_it_knows():
    assert all(
        map(knows_card, ["MOUNTAIN", "MOUNTAINS", "HARD", "ROCK", "NEGOTIATE", "TEDDY BEAR"])
    )
    assert not any(map(knows_card, ["ZZYZX", "", "?!", "猫"]))
    assert all(map(knows_noun, ["ROCK", "ROCKS", "COLOUR", "MICE", "EGYPT"]))
    assert not any(map(knows_noun, ["QUICKLY", "ZZYZX", ""]))


@pytest.mark.parametrize(
    ("hint", "nouns"),
    [
        ("being", ["NURSE", "CHICKEN", "WOLVES", "GHOST"]),
        ("place", ["PARIS", "SCHOOL", "BEACH", "KITCHEN"]),
        ("thing", ["ROCK", "TOASTER", "LOVE", "ZZYZX"]),
    ],
)
def test_hints_fit(hint, nouns):
    assert {noun: kind_of(noun) for noun in nouns} == dict.fromkeys(nouns, hint)


def test_knowledge_reads_back_as_written(tmp_path):
    nouns = [Noun("BEE", -7.5, ["being"], ["BEES"]), Noun("HIVE", 9, ["place", "thing"], [])]
    bee, phrase = Card(["HIVE"], b"\0\x1e"), Card([], b"\1\2")
    write_knowledge(tmp_path, nouns, {"BEE": bee, "ROYAL_JELLY": phrase})
    known = Knowledge(tmp_path)
    assert known.nouns == nouns
    assert (known.card("BEES"), known.card("ROYAL JELLY"), known.card("WASP")) == (
        bee,
        phrase,
        None,
    )


def test_an_unknown_word_is_read_as_what_it_is_derived_from_but_not_as_half_a_compound(tmp_path):
    king, rain = Card([], b"\1"), Card([], b"\2")
    write_knowledge(tmp_path, [Noun("KING", 0, ["being"], [])], {"KING": king, "RAIN": rain})
    known = Knowledge(tmp_path)
    assert (known.card("KINGDOM"), known.card("RAINY"), known.card("RAINBOW")) == (king, rain, None)
