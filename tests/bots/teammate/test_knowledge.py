import pytest

from swipe_tui.bots.teammate import HINTS, kind_of, knows_card, knows_noun
from swipe_tui.bots.teammate.knowledge import ARCHIVE, Knowledge, Noun, knowledge, write_archive
from swipe_tui.text import is_word
from swipe_tui.words.decks import hand_cards, table_cards
from swipe_tui.words.offensive import is_offensive


def test_the_archive_is_small_and_knows_many_nouns():
    assert ARCHIVE.stat().st_size < 3_000_000
    assert len(knowledge().nouns) >= 8_000


def test_every_noun_is_a_clean_word_with_a_hint():
    nouns = knowledge().nouns
    assert [noun.word for noun in nouns if is_offensive(noun.word) or not is_word(noun.word)] == []
    assert {kind for noun in nouns for kind in noun.kinds} == set(HINTS)


def test_the_archive_is_in_step_with_the_decks():
    known = knowledge()
    assert set(known.links) == {*table_cards(), *hand_cards()}
    assert {len(known.strengths(card)) for card in known.links} == {len(known.nouns)}


def test_it_says_what_it_knows():
    assert all(map(knows_card, ["MOUNTAIN", "MOUNTAINS", "HARD"]))
    assert not any(map(knows_card, ["ROCK", "ZZYZX", ""]))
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


def test_an_archive_reads_back_as_written(tmp_path):
    nouns = [Noun("BEE", -7, ["being"], ["BEES"]), Noun("HIVE", -9, ["place", "thing"], [])]
    write_archive(tmp_path / "a.zip", nouns, {"BEE": ["HIVE"], "SHY": []}, {"BEE": b"\0\x1e"})
    known = Knowledge(tmp_path / "a.zip")
    assert known.nouns == nouns
    assert known.links == {"BEE": {"HIVE"}, "SHY": set()}
    assert known.strengths(known.card_for("BEES")) == b"\0\x1e"
