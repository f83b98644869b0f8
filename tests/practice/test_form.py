from collections import Counter
from random import Random

import pytest

from swipe_tui.practice.form import Form, Outcome, favoured, form_of, weakest
from swipe_tui.practice.grades import Level
from swipe_tui.practice.patterns import STEALS, Pattern, pattern_between


@pytest.mark.parametrize("pattern", STEALS)
def test_each_kind_of_steal_has_a_true_example(pattern):
    assert pattern_between(*pattern.example.split(" → ")) is pattern


def test_the_weakest_kind_comes_up_most():
    outcomes = [Outcome(each, each is not Pattern.INSIDE, 0, 4) for each in STEALS * 6]
    chance = Random(1)
    drawn = Counter(favoured(outcomes, STEALS, chance) for _ in range(300))
    (first, most), (_, second) = drawn.most_common(2)
    assert first is weakest(outcomes) is Pattern.INSIDE
    assert most > 2 * second and len(drawn) == len(STEALS)


def test_one_miss_or_none_is_no_weakness():
    assert weakest([Outcome(Pattern.ENDS, False, 0, 4)]) is None
    assert weakest([Outcome(Pattern.ENDS, True, 0, 4)] * 9) is None


def test_only_drills_solved_unaided_count_for_accuracy_and_time():
    results = [(True, 0, 4), (True, 1, 30), (False, 0, 50)]
    assert form_of([Outcome(Pattern.ENDS, *result) for result in results]) == Form(3, 1 / 3, 4)


def test_a_level_follows_results_within_its_range_unless_it_is_fixed():
    def after(level, solved, times, hints=0):
        for _ in range(times):
            level = level.after(solved, hints)
        return level.number

    assert [after(Level(), True, times) for times in (3, 4, 99)] == [1, 2, 5]
    assert [after(Level(3), False, times) for times in (1, 2, 99)] == [3, 2, 1]
    assert after(Level(), True, 9, hints=1) == 1
    assert after(Level(3, fixed=True), False, 9) == 3
