import os
import subprocess
import sys

import pytest

from swipe_tui.bots.simulate import play_out
from swipe_tui.swipe.events import Flipped, Shouted
from swipe_tui.swipe.refusals import Reason
from swipe_tui.swipe.setup import HouseRules, deal
from swipe_tui.words.commonness import is_common
from swipe_tui.words.dictionary import Dictionary
from tests.bots.tables import seats

SOLITAIRE = {"pool_cap": 8, "lengthening_bonus": 5}


def game_of(*levels, seed=1, **rules):
    return play_out(deal(seats(*levels), HouseRules(**rules), seed), Dictionary(), seed)


def rulings(game):
    return [each for event in game.events if isinstance(event, Shouted) for each in event.rulings]


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"turns": True},
        {"tiles": "scrabble", "merge": True, "judging": "table"},
        {"min_length": 5, "ties": False},
    ],
)
def test_games_finish_on_legal_shouts_with_none_hard_on_a_flip(rules):
    game = game_of(1, 3, 5, 6, **rules)
    assert (game.table.over, game.table.face_down) == (True, 0)
    assert len(rulings(game)) > 10
    assert {each.reason for each in rulings(game)} <= {None, Reason.SIMULTANEOUS, Reason.BEATEN}
    for before, event in zip(game.events, game.events[1:], strict=False):
        if isinstance(before, Flipped) and isinstance(event, Shouted):
            assert event.at - before.at > 0.25


def test_bots_can_tie_unless_ties_are_off():
    assert Reason.SIMULTANEOUS in {each.reason for each in rulings(game_of(5, 5, 5, 5))}
    assert {each.reason for each in rulings(game_of(5, 5, 5, 5, ties=False))} == {None}


def test_the_lower_levels_play_only_everyday_words():
    assert all(is_common(each.word) for each in rulings(game_of(1, 2)))


@pytest.mark.parametrize("level", [2, 3, 4, 5])
def test_each_level_beats_the_one_below(level):
    wins = [game_of(level, level - 1, seed=seed).table.winners == [0] for seed in range(4)]
    assert sum(wins) >= 3


def test_a_lone_bot_makes_only_plays_that_score_and_lengthens_its_words():
    game = game_of(4, **SOLITAIRE)
    shouts = [step for step in game.steps if isinstance(step.event, Shouted)]
    assert all(step.after.score(0) > step.before.score(0) for step in shouts)
    assert sum(bool(each.taken) for each in rulings(game)) > 10
    assert game.table.score(0) > game_of(1, **SOLITAIRE).table.score(0)


def test_a_seed_gives_the_same_game_in_another_process():
    script = (
        "from tests.bots.test_simulate import *;"
        "print([each.word for each in rulings(game_of(4, **SOLITAIRE))])"
    )
    other = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.strip() == str([each.word for each in rulings(game_of(4, **SOLITAIRE))])


def test_a_person_cannot_be_played_for():
    with pytest.raises(ValueError, match="every seat"):
        game_of(0, 5)
