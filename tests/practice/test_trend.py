import shutil
from datetime import datetime
from pathlib import Path

import pytest

from swipe_tui.practice.form import Outcome, change, trend
from swipe_tui.practice.patterns import Pattern
from swipe_tui.storage.progress import learners
from swipe_tui.ui.practice.flow import open_practice
from tests.driver import Driver

MARCH = datetime(2026, 3, 3, 12).timestamp()


def improving(count):
    """Half are solved at first, and all at last."""
    solved = [n % 2 or 2 * n >= count for n in range(count)]
    return [
        Outcome(Pattern.ENDS, each, 0, 9 - 4 * (2 * n >= count)) for n, each in enumerate(solved)
    ]


@pytest.mark.parametrize("count", [1, 3, 40, 3000])
def test_a_trend_ends_with_the_latest_drill_and_has_few_points(count):
    forms = trend(improving(count))
    assert min(count, 3) <= len(forms) <= 80
    assert list(forms) == sorted(forms) and max(forms) == count


def test_the_change_is_from_the_first_drills_to_the_latest():
    told = change(improving(3000))
    assert "rose from 50% to 100%" in told and "fell from 9 s to 5 s" in told
    assert "2 of 3" in change(improving(3))


@pytest.mark.parametrize(("count", "last"), [(3, "3 Mar #3"), (3000, "8 Nov 2026")])
def test_the_charts_are_dated(count, last):
    game = Driver().type("dAnn⏎")
    ann, add = game.page.coach.player, "INSERT INTO drills VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, 'en')"
    rows = [(ann.id, *each[:4], MARCH + 7195 * n) for n, each in enumerate(improving(count))]
    game.resources.store.write([(add, row) for row in rows])
    assert game.type("p").screen.count(last) == 2


def test_the_releases_undated_drills_are_charted_with_later_ones(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "store-v1.db", home / "swipe.db")
    game = Driver()
    (player,) = learners(game.resources.store)
    game.do(lambda stage: open_practice(stage, player, "steal")).type("⇥⎋p")
    assert [at is None for _, at in game.page.coach.progress.history()] == [True, True, False]
    assert game.says("drill 1") and game.says("#3")


def test_moving_up_a_level_does_not_look_like_getting_worse():
    quick, slow = improving(1)[0]._replace(solved=True, hints=0, seconds=3, level=1), []
    for seconds in [20] * 10 + [15] * 10:
        slow.append(quick._replace(seconds=seconds, level=2))
    told = change([quick] * 20 + slow)
    assert "at level 2" in told and "fell from 20 s to 15 s" in told
