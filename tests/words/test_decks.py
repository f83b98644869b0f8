import re

from swipe_tui.words.decks import hand_cards, table_cards


def test_the_decks_are_as_big_as_the_printed_ones():
    assert (len(table_cards()), len(hand_cards())) == (333, 168)


def test_every_card_is_a_different_word_that_fits_on_a_card():
    cards = table_cards() + hand_cards()
    assert len(set(cards)) == len(cards)
    assert [card for card in cards if not re.fullmatch("[A-Z]{2,10}", card)] == []


def test_the_rulebooks_example_can_be_dealt():
    assert {"MOUNTAIN", "BAND", "STATUE"} <= set(table_cards())
    assert "HARD" in hand_cards()
