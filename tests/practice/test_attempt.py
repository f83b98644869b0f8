import time

import pytest
from fsrs import Rating

from swipe_tui.play.practice.coach import Coach
from swipe_tui.play.resources import Resources
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.drills import DrillKind, Puzzle, pose, rivals_reply
from swipe_tui.practice.schedule import reviewed
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import SecondChance
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.verdict import Relation, Verdict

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
    attempt = attempt_at(DrillKind.STEAL, "ST", theirs=("RAIN",))
    assert attempt.answer(word) == attempt.answer(word) == why
    assert attempt.found is None
    assert attempt.answer("TRAIN") is None
    assert (attempt.found.word, attempt.found.points) == ("TRAIN", 13)


def test_hints_pass_over_what_the_drill_already_shows():
    def first_hint(*puzzle, **more):
        attempt = attempt_at(*puzzle, **more)
        attempt.take_hint()
        return attempt.hint, attempt.knows_the_tiles

    assert first_hint(DrillKind.TABLE, "NZ", ("JIG",), ("MOTH",)) == ("Take MOTH", False)
    assert first_hint(DrillKind.STEAL, "NZ", theirs=("MOTH",)) == ("Take MOTH and add N", True)
    assert first_hint(DrillKind.ANAGRAM, theirs=("LEMON",))[0].endswith("It starts with M")


def test_a_defence_knows_whether_the_word_is_safe_yet():
    exposed, safe = (attempt_at(DrillKind.DEFEND, yours=(word,)) for word in ("READ", "LEMON"))
    exposed.answer("DARE")
    safe.answer("MELON")
    assert rivals_reply(exposed.after, DICTIONARY).word == "DEAR"
    assert rivals_reply(safe.after, DICTIONARY) is None


def test_a_puzzle_with_no_common_answer_is_not_posed():
    assert pose(Puzzle(DrillKind.ANAGRAM, theirs=("JIG",)), Player("a", "Ann"), DICTIONARY) is None


def test_a_refusal_that_a_table_could_vote_on_offers_no_vote(monkeypatch):
    attempt = attempt_at(DrillKind.STEAL, "ST", theirs=("RAIN",))
    unsure = Verdict(Relation.DERIVATION, "TRAIN may come from RAIN", sure=False)
    monkeypatch.setattr(Dictionary, "compare", lambda *_: unsure)
    assert attempt.answer("TRAIN") == unsure.why


@pytest.mark.parametrize(
    ("hints", "words", "rated"),
    [
        (0, ["MELON"], Rating.Easy),
        (0, ["NOMEL", "MELON"], Rating.Good),
        (1, ["MELON"], Rating.Hard),
        (2, ["MELON"], Rating.Again),
    ],
)
def test_a_second_chance_is_easy_only_with_no_hint_or_wrong_word(monkeypatch, hints, words, rated):
    monkeypatch.setattr(time, "time", lambda: 1.8e9)
    coach = Coach(Resources(), Player("a", "Ann"))
    attempt = attempt_at(DrillKind.ANAGRAM, theirs=("LEMON",))
    coach.progress.file(SecondChance(attempt.problem.puzzle))
    for _ in range(hints):
        attempt.take_hint()
    for word in words:
        attempt.answer(word)
    coach.record(attempt, 1.0, graded=False)
    assert coach.next_due() == reviewed("", rated, time.time())[1] - time.time()
