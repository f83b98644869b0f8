import pytest
from fsrs import Rating

from swipe_tui.practice.days import midnight
from swipe_tui.practice.schedule import rating, reviewed

NOW = 1.8e9


def test_a_failure_comes_back_soon_and_then_at_growing_gaps():
    memory, due = reviewed("", Rating.Again, NOW)
    assert due == NOW + 600
    gaps = []
    for _ in range(4):
        then = due
        memory, due = reviewed(memory, Rating.Good, then)
        gaps.append(due - then)
        assert due == midnight(due, 0) > then
    assert gaps == sorted(set(gaps))
    assert reviewed(memory, Rating.Again, due)[1] == due + 600


@pytest.mark.parametrize("memory", ["{", "[]", "{}", '{"card_id": 0, "state": 9}'])
def test_a_damaged_memory_starts_afresh(memory):
    assert reviewed(memory, Rating.Good, NOW) == reviewed("", Rating.Good, NOW)


@pytest.mark.parametrize(
    ("result", "name"),
    [
        ((0.4, 2, False), "Again"),
        ((0.5, 2, False), "Hard"),
        ((1, 20, False), "Good"),
        ((1, 2, True), "Good"),
        ((1, 2, False), "Easy"),
    ],
)
def test_the_share_found_the_speed_and_wrong_guesses_set_the_rating(result, name):
    assert rating(*result).name == name
