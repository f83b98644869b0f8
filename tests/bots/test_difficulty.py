import pytest

from swipe_tui.bots.difficulty import difficulty, effort
from swipe_tui.bots.solver import solve
from tests.bots.tables import dictionary_of, position


@pytest.mark.parametrize(
    ("easier", "harder"),
    [
        (("CAT", []), ("CWM", [])),
        (("CAT", []), ("HOUSE", [])),
        (("HEART", ["HEAR"]), ("EARTH", ["HARE"])),
        (("PLANET", ["PLANE"]), ("PLANET", ["PLAN"])),
        (("CARPET", ["CARP"]), ("CARPET", ["CAR", "PET"])),
    ],
)
def test_rarity_length_rearranging_tiles_and_merging_each_make_it_harder(easier, harder):
    assert effort(*easier) < effort(*harder)


def test_a_short_everyday_word_is_the_unit():
    easiest, steal = sorted(
        map(difficulty, solve(position("DOGM", "", "DEAR"), 0, dictionary_of("DOG DREAM")).plays)
    )
    assert easiest == 1 < steal
