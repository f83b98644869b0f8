import pytest

from swipe_tui.bots.levels import FIRST_STRENGTH, LEVELS, lean, margin, skill_at, strength_after
from swipe_tui.bots.simulate import play_out
from swipe_tui.seats.player import ADAPTIVE
from swipe_tui.swipe.setup import HouseRules, deal
from swipe_tui.words.dictionary import Dictionary
from tests.bots.tables import position, seats


def test_every_kind_of_bot_has_a_name():
    assert list(LEVELS) == [1, 2, 3, 4, 5, ADAPTIVE]


def test_strengths_between_levels_blend_and_those_beyond_stop():
    assert skill_at(2.5).pace == pytest.approx((skill_at(2).pace + skill_at(3).pace) / 2)
    assert (skill_at(0.2), skill_at(9)) == (skill_at(1), skill_at(5))


def test_strength_follows_results_and_stays_within_the_levels():
    assert strength_after([-0.3]) < strength_after([]) == FIRST_STRENGTH < strength_after([0.3])
    assert (strength_after([-1] * 50), strength_after([1] * 50)) == (1, 5)
    assert strength_after([-1] * 50 + [0.5]) > 1


def test_a_game_without_points_is_level():
    assert (margin(0, 0), margin(30, 10)) == (0, 0.5)


def test_it_leans_against_the_score_but_only_a_little():
    table = position("", "QUIZZICAL JUKEBOX", "")
    assert (lean(table, 0), lean(table, 1)) == (-0.5, 0.5)
    assert 0 < lean(position("", "TEA", ""), 1) < 0.5


@pytest.mark.parametrize("level", [1, 4])
def test_it_finds_its_opponents_level(level):
    margins = []
    for seed in range(5):
        setup = deal(seats(level, ADAPTIVE), HouseRules(), seed)
        table = play_out(setup, Dictionary(), seed, strength_after(margins)).table
        margins.append(margin(table.score(0), table.score(1)))
    assert strength_after(margins) == pytest.approx(level, abs=0.7)
