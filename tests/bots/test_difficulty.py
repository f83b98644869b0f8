import pytest

import swipe_tui
from swipe_tui.bots.difficulty import difficulty, effort
from swipe_tui.bots.solver import solve
from swipe_tui.words.commonness import commonness
from tests.bots.tables import dictionary_of, position


@pytest.mark.parametrize(
    ("easier", "harder"),
    [
        (("CAT", []), ("CWM", [])),
        (("CAT", []), ("HOUSE", [])),
        (("HEART", ["HEAR"]), ("EARTH", ["HARE"])),
        (("PLANET", ["PLANE"]), ("PLANET", ["LEAP"])),
        (("CARPET", ["CARP"]), ("CARPET", ["CAR", "PET"])),
    ],
)
def test_rarity_length_rearranging_tiles_and_merging_each_make_it_harder(easier, harder):
    assert effort(*easier, commonness(easier[0])) < effort(*harder, commonness(harder[0]))


def test_a_short_everyday_word_is_about_the_unit():
    words = dictionary_of("DOG DREAM")
    plays = solve(position("DOGM", "", "DEAR"), 0, words).plays
    easiest, steal = sorted(difficulty(play, words) for play in plays)
    assert 1 <= easiest < 1.3 < steal


@pytest.mark.parametrize(
    ("easier", "harder"),
    [
        (("TRAIN", "TRIAN"), ("TRAIN", "NAITR")),
        (("cat", "tac"), ("planet", "tenalp")),
        (("CAT", "TAC"), ("CAT", "TXAQZCVJ")),
        (("HOUSE", "OHUES"), ("HOUSEL", "OHUESL")),
    ],
)
def test_the_public_measure_follows_order_length_and_spare_tiles(easier, harder):
    assert 0 < swipe_tui.difficulty(*easier) < swipe_tui.difficulty(*harder)


def test_the_public_measure_needs_the_letters_or_a_blank():
    assert swipe_tui.difficulty("CAT", "C?T") > 0
    with pytest.raises(ValueError, match="cannot be made"):
        swipe_tui.difficulty("CAT", "COT")
