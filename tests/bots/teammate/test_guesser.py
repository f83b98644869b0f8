import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.bots.teammate import guesses, kind_of
from swipe_tui.words.decks import hand_cards, table_cards
from swipe_tui.words.meaning import same_word, share_root

clues = st.lists(st.sampled_from(table_cards() + hand_cards()), min_size=1, max_size=5, unique=True)


def test_the_rulebooks_example_comes_first():
    assert guesses(["HARD", "MOUNTAIN", "BAND", "STATUE"])[0] == "ROCK"


@pytest.mark.parametrize(
    ("cards", "noun"),
    [
        (["SCHOOL", "STOP"], "BUS"),
        (["SWEET", "BEE"], "HONEY"),
        (["STRIPED", "HORSE", "ZOO"], "ZEBRA"),
        (["ANCIENT", "PYRAMID", "CAMEL"], "EGYPT"),
        (["JUPITER", "MERCURY"], "PLANET"),
        (["ICE CREAM", "TRAFFIC", "PINE"], "CONE"),
        (["STETHOSCOPE", "PRESCRIBE"], "DOCTOR"),
    ],
)
def test_plain_and_lateral_links_are_found_early(cards, noun):
    assert noun in guesses(cards, most=3)


@given(clues)
def test_no_guess_is_wasted_on_a_card_or_another_guess(cards):
    best = guesses(cards)
    assert len(best) == 10
    assert not any(same_word(a, b) for a, b in itertools.combinations(best, 2))
    assert not any(same_word(guess, card) for guess in best for card in cards)


@given(clues)
def test_order_and_repeats_change_nothing(cards):
    assert guesses([*reversed(cards), cards[0]]) == guesses(cards)


@given(clues)
def test_excluding_the_first_guesses_carries_the_list_on(cards):
    best = guesses(cards, most=15)
    assert guesses(cards, exclude=best[:5]) == best[5:]


def test_a_word_is_excluded_in_any_spelling_or_number():
    assert "COLOR" in guesses(["RAINBOW", "PAINT"])
    assert "COLOR" not in guesses(["RAINBOW", "PAINT"], exclude={"COLOURS"})


def test_a_hint_brings_its_kind_forward():
    for hint in ("being", "place", "thing"):
        assert kind_of(guesses(["COLD", "SNOW"], hint=hint)[0]) == hint


def test_a_hint_that_is_no_hint_card_is_refused():
    with pytest.raises(ValueError, match="'animal' is not one of"):
        guesses(["DOG"], hint="animal")


def test_taps_pull_the_guesses_towards_a_card():
    cards = ["PIANO", "DESERT"]
    for card, other in (cards, reversed(cards)):
        best = set(guesses(cards, taps={card: 3}))
        assert len(best & set(guesses([card]))) > len(best & set(guesses([other])))


def test_endless_tapping_counts_no_more_than_a_few_taps():
    cards = ["HARD", "BAND"]
    assert guesses(cards, taps={"BAND": 500}) == guesses(cards, taps={"BAND": 3})


@pytest.mark.parametrize(
    ("cards", "near", "secret"),
    [
        (["GOLD", "DEEP"], "MINER", "MINE"),
        (["BREAD", "HAT"], "BAKERY", "BAKER"),
        (["CASTLE", "MAP"], "KING", "KINGDOM"),
        (["CARROT", "HAT"], "SNOWBALL", "SNOWMAN"),
    ],
)
def test_a_close_guess_is_followed_by_its_relatives(cards, near, secret):
    assert guesses(cards, near=near, exclude=[near])[0] == secret


def test_once_the_relatives_are_spent_the_other_guesses_carry_on():
    cards, spent = ["GOLD", "DEEP"], ["MINER", "MINE"]
    best = guesses(cards, near="MINER", exclude=spent, most=30)
    others = [guess for guess in best if not share_root(guess, "MINER")]
    assert best[-20:] == others[-20:]
    assert others[:10] == guesses(cards, exclude=[*spent, *best[: -len(others)]])


def test_unknown_cards_are_ignored():
    assert guesses(["SWEET", "ZZYZX", "BEE"]) == guesses(["SWEET", "BEE"])
    assert guesses(["ZZYZX"]) == guesses([]) == []


@pytest.mark.parametrize(
    ("form", "card"),
    [
        ("BEES", "BEE"),
        ("GEESE", "GOOSE"),
        ("SWAM", "SWIM"),
        ("HAPPIEST", "HAPPY"),
        ("COLOURS", "COLOR"),
        ("Ice-creams", "ICE CREAM"),
        ("PIRATE'S", "PIRATE"),
    ],
)
def test_a_form_stands_for_its_card(form, card):
    assert guesses(["SWEET", form]) == guesses(["SWEET", card]) != guesses(["SWEET"])


def test_a_card_that_is_no_set_phrase_means_any_of_its_words_and_none_is_guessed():
    best = guesses(["HONEY PIANO"], most=20)
    assert {"BEE", "INSTRUMENT"} <= set(best)
    assert "CREAM" not in guesses(["ICE CREAM", "MILK"], most=100)


@pytest.mark.parametrize(
    ("cards", "answer"),
    [("COFFEE LUNCH REST", "BREAK"), ("DOG STROLL PARK", "WALK"), ("KNIFE SCISSORS", "CUT")],
)
def test_it_knows_nouns_that_are_also_verbs(cards, answer):
    assert answer in guesses(cards.split(), most=3)
