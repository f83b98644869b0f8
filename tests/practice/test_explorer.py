from collections import Counter
from itertools import combinations

import pytest

from swipe_tui.practice.explorer import Neighbourhood
from swipe_tui.swipe.setup import HouseRules
from swipe_tui.swipe.tiles import tile_set, without
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.household import Household
from swipe_tui.words.lexicon import Lexicon, pack
from swipe_tui.words.offensive import offensive_words

DICTIONARY = Dictionary()


def small(words, rulings=None):
    return Dictionary(Lexicon(pack(dict.fromkeys(words.split(), 10))), Household(rulings))


def test_rings_hold_what_a_search_of_every_word_finds():
    around = Neighbourhood("LEMON", DICTIONARY, polite=False)
    near = [word for word in DICTIONARY.lexicon if 3 <= len(word) <= 7 and word != "LEMON"]
    for adds in range(-2, 3):
        pairs = (
            (word, *sorted((word, "LEMON"), key=len)) for word in near if len(word) == 5 + adds
        )
        assert around.ring(adds) == sorted(
            ("".join(sorted(without(long, short))), word)
            for word, short, long in pairs
            if not without(short, long)
        )


@pytest.mark.parametrize("word", ["FARM", "EAT", "FARMER", "QAT", "AERST"])
@pytest.mark.parametrize("derived", [False, True])
def test_what_is_legal_is_what_the_judge_allows(word, derived):
    around = Neighbourhood(word, DICTIONARY, HouseRules(allow_derived=derived))
    for _, other in (each for adds in range(-2, 3) for each in around.ring(adds)):
        verdict = DICTIONARY.compare(word, other)
        assert around.legal(other) != verdict.refuses(derived)
        assert around.legal(other) or around.why(other)


def test_the_household_outranks_the_list_and_the_judge():
    rulings = {("DARE",): False, ("ERAD",): True, ("READ", "READS"): True}
    around = Neighbourhood("READ", small("READ DARE DEAR READS", rulings))
    assert [word for _, word in around.ring(0)] == ["DEAR", "ERAD"]
    assert around.steals(1) == [("S", "READS")]


def test_hooks():
    assert Neighbourhood("EAR", small("EAR BEAR DEAR EARL DARE")).hooks == ("BD", "L")


def test_the_risk_is_the_share_of_all_pairs_of_tiles_that_take_it():
    around = Neighbourhood("CAT", small("CAT CATS COAT CACTI TACET"))
    pairs = [Counter(pair) for pair in combinations(without(tile_set().tiles, "CAT"), 2)]
    any_ = sum(any(pair >= Counter(need) for need in ("O", "CI", "ET")) for pair in pairs)
    everyday = sum("O" in pair for pair in pairs)
    assert around.risk == pytest.approx((everyday / len(pairs), any_ / len(pairs)))
    assert around.nearest_steal == 1


def test_words_that_nothing_can_take():
    for around in (Neighbourhood("SWIPE", DICTIONARY), Neighbourhood("CAT", small("CAT CATS"))):
        assert (around.nearest_steal, around.risk) == (None, (0, 0))


def test_offensive_words_are_hidden_only_when_polite():
    rude = min(word for word in offensive_words() if word in DICTIONARY.lexicon)
    for polite in (False, True):
        ring = Neighbourhood(rude[1:], DICTIONARY, polite=polite).ring(1)
        assert ((rude[0], rude) in ring) != polite
