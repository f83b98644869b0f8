import pytest

from tests.driver import Driver


def damaged(statement):
    """Ann has failed one drill, and is back at the menu after the statement has run."""
    game = Driver().type("dAnn⏎s⇥⎋⎋", gap=0.6)
    game.resources.store.write([(statement, ())])
    return game.type("d")


@pytest.mark.parametrize("puzzle", ["{", '{"kind":"steal","pool":"m","theirs":["dear"]}'])
def test_a_damaged_second_chance_is_dropped(puzzle):
    game = damaged(f"UPDATE cards SET due = 0, puzzle = '{puzzle}'")
    assert game.says("1 due")
    assert game.type("r").says("Nothing is due")
    assert game.type("⎋d+").says("0 due")


def test_a_damaged_time_is_left_out_of_the_plots():
    game = damaged("UPDATE drills SET solved = 1, seconds = 9e999")
    assert game.type("p").says("Solve a few drills first")


def test_a_damaged_run_starts_again():
    game = damaged("UPDATE learners SET run = 'x'").type("s⇥", gap=0.6)
    assert game.says("It will come back")
