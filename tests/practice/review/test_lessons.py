from dataclasses import replace

import pytest

from swipe_tui.bots.difficulty import difficulty
from swipe_tui.bots.simulate import play_out
from swipe_tui.bots.solver import solve
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.missed_plays import puzzles_from
from swipe_tui.practice.review import search
from swipe_tui.practice.review.history import History
from swipe_tui.practice.review.lessons import LEADING, MOST_LESSONS, LessonKind
from swipe_tui.practice.review.report import Review, analyse
from swipe_tui.seats.player import Handicap
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.moves import Challenge, End
from swipe_tui.swipe.setup import HouseRules, deal
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.offensive import offensive_words
from tests.bots.tables import dictionary_of, seats
from tests.practice.scripts import ANN, BOB, scripted

WORDS = "READ DREAM"


def review_of(game, dictionary, **levels):
    return analyse(Review(History(game)), dictionary, levels)


def reviewed(script, words=WORDS, levels=None, **options):
    dictionary = dictionary_of(words)
    return review_of(
        scripted(script, dictionary, **options), dictionary, **levels or {"a": 5, "b": 5}
    )


def taught(script, words=WORDS, **options):
    """For each seat, its lessons as `kind WORD`."""
    lessons = reviewed(script, words, **options).lessons.values()
    return [[f"{one.kind} {one.target.word}" for one in each] for each in lessons]


def test_a_play_that_outlasts_several_positions_is_one_lesson_each():
    (anns,), (bobs,) = reviewed("READ 0:READ M 5 Q 7 Z 8 end").lessons.values()
    assert (bobs.kind, bobs.target.word, round(bobs.lay)) == (LessonKind.MISSED, "DREAM", 20)
    assert (bobs.step, bobs.table.pool) == (6, "M")
    assert (anns.target.gain, bobs.target.gain) == (6, 26)


@pytest.mark.parametrize(
    ("script", "anns", "bobs"),
    [
        ("READ 0:READ M 3 end", [], []),
        ("READ 9 0:READ end", [], ["beaten READ"]),
        ("READ 0:READ M 9 0:DREAM end", [], ["beaten DREAM"]),
        ("READ 0:READ M 9 1:DREAM end", ["exposed DREAM"], []),
        ("READ 0:READ M 1:DREAM 9 end", [], []),
        ("READ 0:READ MAT 2 1:MAT end", [], ["better DREAM"]),
    ],
)
def test_the_kind_follows_what_ended_the_chance(script, anns, bobs):
    found = taught(script, "READ DREAM MAT")
    assert [[one for one in each if "MAT" not in one] for each in found] == [anns, bobs]


def test_a_word_that_was_nearly_as_good_is_no_lesson():
    assert taught("READ 0:READ M 9 1:ARMED end", "READ DREAM ARMED")[1] == []


def test_words_from_one_chance_are_folded_into_the_best():
    (lesson,) = reviewed("READ 0:READ M 30 end", "READ DARE DEAR DREAM").lessons[1]
    assert (lesson.target.word, lesson.variants) == ("DREAM", ("DARE", "DEAR"))


def test_a_beginner_is_shown_an_easier_word_of_the_same_chance():
    script, words = "CORN 0:CORN ERMA 30 end", "CORN CORNER ROMANCE"
    assert taught(script, words, levels={"b": 5})[1] == ["missed ROMANCE"]
    assert taught(script, words, levels={"b": 1})[1] == ["missed CORNER"]


def test_neither_a_rare_nor_an_offensive_word_is_taught():
    word = min(word for word in offensive_words() if len(word) > 3)
    assert taught(f"{word}CATZYMURGY 30 end", f"{word} CAT ZYMURGY")[0] == ["missed CAT"]


@pytest.mark.parametrize(
    ("script", "ann"),
    [
        ("READ 0:READ 1:DREAM M 30 end", ANN),
        ("READ 0:READ M 10 end", replace(ANN, handicap=Handicap(junior=True))),
        ("READ 0:READ 1:leaves M 30 stop", ANN),
    ],
)
def test_nobody_misses_what_was_barred_or_shielded_or_came_after_they_left(script, ann):
    assert taught(script, players=(ann, BOB)) == [["missed DREAM"], []]


def test_nor_a_word_that_was_too_short_for_them():
    tall = replace(ANN, handicap=Handicap(min_length=6))
    assert taught("DREAM 30 end", "DREAM", players=(tall, BOB)) == [[], ["missed DREAM"]]


def test_in_pass_and_play_only_those_whose_turn_it_was_could():
    assert taught("CAT 1 pass 30 pass", "CAT", turns=True) == [[], ["missed CAT"]]


def test_someone_who_joins_misses_only_what_was_there_since():
    review = reviewed("CAT 30 0:CAT READ 0:READ M 30 joins 5 stop", "CAT READ DREAM")
    (lesson,) = review.lessons[2]
    assert (lesson.target.word, round(lesson.lay)) == ("DREAM", 5)
    assert review.accuracy.keys() == {0, 1, 2}
    dictionary = dictionary_of(WORDS)
    assert [puzzle.theirs for puzzle in puzzles_from(review.history.game, "c", dictionary, 5)] == [
        ("READ",)
    ]


def test_a_given_word_counts_for_whoever_was_given_it():
    review = reviewed("READ 9 0:READ 1:gets stop")
    assert review.accuracy[0] < review.accuracy[1] == 100
    assert [lesson.kind for lesson in review.lessons[0]] == [LessonKind.BEATEN]
    assert not review.lessons[1]
    assert review.history.turning_point().seat == 1


def test_a_teammates_word_is_no_loss():
    team = replace(ANN, team="x"), replace(BOB, team="x")
    assert taught("READ 9 0:READ end", players=team) == [[], []]


def test_time_on_a_table_that_was_undone_does_not_count():
    (lesson,) = reviewed("READ 0:READ M 5 1:DARE 60 undo 5 end", "READ DARE DREAM").lessons[1]
    assert round(lesson.lay) == 10


def test_an_unfinished_game_keeps_the_plays_now_on_its_table_secret():
    assert taught("READ 0:READ M 30 CAT 0:CAT 30 Q", "READ DREAM CAT", more="Z") == [[], []]
    assert taught("READ 0:READ M 30 AT 0:MAT", "READ DREAM MAT", more="Z")[1] == ["missed DREAM"]
    assert taught("READ 0:READ MS 30 AT 0:SAT", "READ DREAM DREAMS SAT", more="Z") == [[], []]


def test_accuracy_is_the_gain_as_a_share_of_that_and_the_loss():
    # Bob gains 9, and lets 26 go for half of a minute.
    review = reviewed("READ 0:READ CAT 1:CAT M 30 end", "READ DREAM CAT")
    gained = review.table.score(1)
    assert review.accuracy[1] == round(100 * gained / (gained + 13), 1)


def test_a_stronger_bot_is_more_accurate():
    games = (play_out(deal(seats(n, n), HouseRules(), 1), Dictionary(), 1) for n in (1, 3, 5))
    weak, middling, strong = (review_of(game, Dictionary()).accuracy[0] for game in games)
    assert weak < middling < strong


@pytest.mark.parametrize(
    ("script", "word"),
    [
        ("QUIZ 1:QUIZ READ 0:READ CAT 0:CAT DOG 0:DOG SUN 0:SUN end", "DOG"),
        ("CAT 0:CAT QUIZ 0:QUIZ DOG 1:DOG end", "QUIZ"),
        ("QZ end", None),
    ],
)
def test_the_turning_point_takes_the_lead_for_good_or_is_the_winners_best(script, word):
    turn = History(scripted(script)).turning_point()
    assert (turn and turn.play.word) == word


@pytest.mark.parametrize(
    "rules",
    [{}, {"turns": True}, {"pool_cap": 8}, {"merge": True, "tiles": "scrabble", "bag_size": 40}],
)
def test_every_lesson_of_a_whole_game_can_be_solved_and_the_easiest_is_first(rules):
    dictionary = Dictionary()
    game = play_out(deal(seats(2, 2, 1), HouseRules(**rules), 5), dictionary, 5)
    for lessons in review_of(game, dictionary).lessons.values():
        assert 3 < len({one.target.word for one in lessons}) == len(lessons) <= MOST_LESSONS
        for part in lessons[:LEADING], lessons[LEADING:]:
            assert part == sorted(part, key=lambda one: difficulty(one.target, dictionary))
        for one in lessons:
            assert one.table == game.steps[one.step - 1].after
            assert Attempt(one, dictionary).answer(one.target.word) is None

    for length in range(10, len(game.events) - 1, 29):
        part = Game(game.setup, game.events[:length])
        there = {play.word for play in solve(part.table, 0, dictionary).plays}
        lessons = [one for each in review_of(part, dictionary).lessons.values() for one in each]
        assert not there & {word for one in lessons for word in (one.target.word, *one.variants)}


def test_a_search_that_is_cut_short_says_so(monkeypatch):
    game = scripted("READ 0:READ M 9 CAT 1:CAT S 9 DOG 0:DOG 9 end")
    assert not review_of(game, Dictionary()).caveats
    monkeypatch.setattr(search, "_POOL_WORDS", 8)
    assert "left out" in review_of(game, Dictionary()).caveats[0]
    monkeypatch.setattr(search, "_MOST_POSITIONS", 2)
    assert "only 2 of its 4" in review_of(game, Dictionary()).caveats[0]


def test_alone_a_step_towards_a_better_word_misses_nothing():
    script, words = "CUTE 0:CUTE APRD 9 0:ACUTE {} end", "CUTE ACUTE CURATE CAPTURE CAPTURED"
    alone = {"players": (ANN,), "lengthening_bonus": 10}
    assert taught(script.format(""), words, **alone) == [["better CAPTURED"]]
    (lesson,) = reviewed(script.format("0:CURATE 0:CAPTURE"), words, **alone).lessons[0]
    assert lesson.target.source[0].text != "CUTE"


def test_a_word_that_a_challenge_struck_out_was_no_chance_and_no_gain():
    game = scripted("READ 0:READ M 1:DEARM", judging="table")
    game.play(Challenge(0, "DEARM"), Dictionary(), 30)
    game.play(End(game.table.last_flipper), Dictionary(), 40)
    review = review_of(game, Dictionary(), a=5)
    assert {old.text for one in review.lessons[0] for old in one.target.source} == {"READ"}
    assert review.accuracy[1] == 0


def test_a_lesson_takes_any_word_as_good_but_no_lesser_one_and_no_bluff():
    words = "READ DARE DREAM ARMED"
    (lesson,) = reviewed("READ 0:READ M 30 end", words, judging="table").lessons[1]
    attempt = Attempt(lesson, dictionary_of(words))
    assert attempt.answer("DARE") and attempt.answer("DEARM") and not attempt.settled
    assert attempt.answer(lesson.variants[0]) is None
    assert attempt.found.gain == 26 and not attempt.failed


def test_any_change_saves_an_exposed_word_but_several_hints_are_a_failure():
    words = "READ DARE DREAM CAT"
    lessons = reviewed("READ 0:READ CATM 9 1:DREAM 0:CAT end", words).lessons[0]
    attempt = Attempt(
        next(one for one in lessons if one.kind is LessonKind.EXPOSED), dictionary_of(words)
    )
    attempt.take_hint(), attempt.take_hint()
    assert attempt.answer("CAT") and attempt.answer("DARE") is None
    assert attempt.failed
