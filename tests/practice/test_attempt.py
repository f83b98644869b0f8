import pytest

from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.drills import Kind, Puzzle, pose
from swipe_tui.seats.player import Player
from swipe_tui.words.dictionary import Dictionary

DICTIONARY = Dictionary()


def attempt_at(*puzzle, **more):
    return Attempt(pose(Puzzle(*puzzle, **more), Player("a", "Ann"), DICTIONARY), DICTIONARY)


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("RAINS", "RAINS is only the plural of RAIN"),
        ("RAIN", "RAIN cannot take itself"),
        ("BRAIN", "there is no B for BRAIN"),
        ("RANT", "RANT leaves out the I of RAIN"),
        ("NIART", "NIART is not in the dictionary"),
        ("AT", "AT is too short: 3 letters or more"),
    ],
)
def test_a_refusal_says_why_and_bars_nothing(word, why):
    attempt = attempt_at(Kind.STEAL, "ST", theirs=("RAIN",))
    assert attempt.answer(word) == attempt.answer(word) == why
    assert attempt.found is None
    assert attempt.answer("TRAIN") is None
    assert (attempt.found.word, attempt.found.points) == ("TRAIN", 13)


def test_hints_pass_over_what_the_drill_already_shows():
    def first_hint(*puzzle, **more):
        attempt = attempt_at(*puzzle, **more)
        attempt.take_hint()
        return attempt.hint, attempt.knows_the_tiles

    assert first_hint(Kind.TABLE, "NZ", ("JIG",), ("MOTH",)) == ("Take MOTH", False)
    assert first_hint(Kind.STEAL, "NZ", theirs=("MOTH",)) == ("Take MOTH and add N", True)
    assert first_hint(Kind.ANAGRAM, theirs=("LEMON",))[0].endswith("It starts with M")


def test_a_defence_knows_whether_the_word_is_safe_yet():
    exposed, safe = (attempt_at(Kind.DEFEND, yours=(word,)) for word in ("READ", "LEMON"))
    exposed.answer("DARE")
    safe.answer("MELON")
    assert (exposed.threat.word, safe.threat) == ("DEAR", None)


def test_a_puzzle_with_no_common_answer_is_not_posed():
    assert pose(Puzzle(Kind.ANAGRAM, theirs=("JIG",)), Player("a", "Ann"), DICTIONARY) is None
