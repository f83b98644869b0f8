import time
from itertools import combinations

import pytest
from fsrs import Rating
from msgspec.structs import replace

from swipe_tui.errors import InputError
from swipe_tui.play.practice.quiz import Quiz
from swipe_tui.play.practice.study import KEPT, QUIZ, Study
from swipe_tui.practice.recall import Recall
from swipe_tui.practice.schedule import reviewed
from swipe_tui.practice.search import alphagram
from swipe_tui.practice.study_sets import DAILY_NEW, Filters, choose, ways_to_draw
from swipe_tui.seats.player import Player
from swipe_tui.storage import roster
from swipe_tui.storage.store import Store
from swipe_tui.storage.study import Shelf
from swipe_tui.swipe.tiles import TILE_SETS, tile_set
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.lexicon import Lexicon, pack
from swipe_tui.words.offensive import offensive_words

DICTIONARY, ANN = Dictionary(), Player("ann", "Ann")
FIVES = Filters(5, 5, top=50)
DAY = 86_400


@pytest.fixture
def store():
    yield (store := Store())
    store.close()


@pytest.fixture
def later(monkeypatch):
    noon = time.mktime((2030, 1, 2, 12, 0, 0, 0, 0, -1))
    monkeypatch.setattr(time, "time", lambda: noon)
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: noon + seconds)


def make(study, filters=FIVES, name=""):
    return study.make(filters, choose(filters, DICTIONARY, study.source(filters)[0]), name)


def listing(filters, only=None):
    return choose(filters, DICTIONARY, only, for_quiz=False)


def sit(study, chosen, right=True, extra=False):
    quiz = Quiz(study, chosen, extra)
    for recall in quiz.recalls:
        for word in recall.answers * right:
            quiz.guess(word, 0)
        if not right:
            quiz.settle(0)
        quiz.advance(0)
    return [recall.question for recall in quiz.recalls]


@pytest.mark.parametrize("tiles", TILE_SETS)
@pytest.mark.parametrize("letters", ["AET", "EEL", "FOO", "OPZ", "QQU"])
def test_ways_counts_every_draw(letters, tiles):
    draws = combinations([tile for tile in tile_set(tiles).tiles if tile in letters], 3)
    assert ways_to_draw(tile_set(tiles))(letters) == sum("".join(draw) == letters for draw in draws)


@pytest.mark.parametrize("tiles", TILE_SETS)
@pytest.mark.parametrize(
    "filters", [Filters(2, 4), Filters(contains="Z"), Filters(3, 3, steals=True)]
)
def test_the_top_of_a_set_is_the_start_of_the_whole(filters, tiles):
    whole = listing(replace(filters, tiles=tiles))
    for top in 1, 7, 300, 10**30:
        assert listing(replace(filters, tiles=tiles, top=top)) == whole[:top]


@pytest.mark.parametrize("tiles", TILE_SETS)
def test_racks_are_listed_as_a_plain_sort_would_and_studied_shortest_first(tiles):
    words = [word for word in DICTIONARY.lexicon if "V" in word and not DICTIONARY.offends(word)]
    filters, ways = Filters(contains="V", tiles=tiles), ways_to_draw(tile_set(tiles))
    racks = sorted({*map(alphagram, words)}, key=lambda rack: (-ways(rack), rack))
    assert listing(filters, words) == racks
    assert [*choose(filters, DICTIONARY)] == sorted(racks, key=len)


def test_filters():
    assert listing(Filters(4, 4, "ZZ"), ["JAZZ", "ZOO", "PIZZA", "ZEST"]) == ["AJZZ"]
    assert listing(Filters(commonness="rare"), ["ETUI", "CAT"]) == ["EITU"]
    assert listing(Filters(commonness="everyday"), ["ETUI", "CAT"]) == ["ACT!"]
    assert listing(Filters(steals=True), ["READ", "DEAR", "SWIPE"]) == ["READ+"]
    with pytest.raises(InputError, match="QQQ"):
        choose(Filters(contains="QQQ"), DICTIONARY)


def test_offensive_words_are_never_set_or_asked_for_or_held_against_anyone():
    rude = min(offensive_words())
    words = Dictionary(Lexicon(pack({rude: 10, rude[::-1]: 10})))
    with pytest.raises(InputError):
        choose(Filters(), words, [rude])
    recall = Recall(*choose(Filters(), words), words)
    assert recall.answers == [rude[::-1]]
    assert recall.guess(rude) and not recall.wrong


def test_partial_and_hinted_answers_count_partly():
    recall = Recall("ADER", DICTIONARY)
    assert recall.answers == ["DARE", "DEAR", "READ"]
    recall.take_hint()
    assert [recall.revealed(word) for word in recall.answers] == ["", "", "R"]
    refused = [bool(recall.guess(word)) for word in ("READ", "DARE", "DARE", "RDAE", "RED")]
    assert refused == [False, False, True, True, True]
    assert (recall.score, recall.missing, recall.wrong) == (0.5, ["DEAR"], ["RDAE"])


def test_a_steal_must_change_the_meaning_and_an_everyday_set_only_welcomes_rare_ones():
    recall = Recall("LEMON+!", DICTIONARY)
    assert recall.guess("LEMONS") and recall.wrong == ["LEMONS"]
    assert recall.guess("DOLMEN") is None and recall.score == 0
    assert "SOLEMN" in recall.answers and "DOLMEN" in Recall("LEMON+", DICTIONARY).answers


def test_each_day_begins_so_many_of_the_likeliest_in_no_order(store, later):
    study = Study(store, ANN, DICTIONARY, 1)
    chosen = make(study)
    asked = sit(study, chosen) + sit(study, chosen)
    assert set(asked) == set(chosen.questions[:DAILY_NEW])
    assert asked[:QUIZ] not in (sorted(asked[:QUIZ]), chosen.questions[:QUIZ])
    with pytest.raises(InputError):
        Quiz(study, chosen)
    assert set(sit(study, chosen, extra=True)).isdisjoint(asked)
    later(DAY)
    assert Study(store, ANN, DICTIONARY).progress(chosen)[:6] == (50, 30, 30, 0, 0, DAILY_NEW)


def test_a_miss_comes_back_first_and_then_at_growing_gaps(store, later):
    study = Study(store, ANN, DICTIONARY, 1)
    chosen = make(study)._replace(daily=QUIZ)
    missed, waited, gaps = sit(study, chosen, right=False), 601, []
    assert study.progress(chosen)[2:] == (0, 0, QUIZ, 0, [0] * 8)
    for _ in range(3):
        later(waited)
        quiz = Quiz(study, chosen)
        assert {recall.question for recall in quiz.recalls} == set(missed)
        sit(study, chosen)
        gaps.append(study._marks[missed[0]].due - time.time())
        waited += gaps[-1]
    assert DAY / 3 < gaps[0] < gaps[1] < gaps[2]


def test_overlapping_sets_stand_as_they_would_if_read_afresh(store, later):
    study = Study(store, ANN, DICTIONARY, 1)
    sets = [make(study), make(study, Filters(5, 5, "T", 40))]
    for day in range(4):
        later(day * DAY)
        sit(study, sets[day % 2], right=day > 1)
        afresh = Study(store, ANN, DICTIONARY)
        assert [*map(study.progress, sets)] == [*map(afresh.progress, sets)]


def test_sets_are_named_kept_and_never_overwritten(store):
    study = Study(store, ANN, DICTIONARY)
    study.rename(make(study), "Fives")
    assert make(study).name == "Fives"
    for clash in (lambda: make(study, Filters(2, 2), "fives"), lambda: make(study, name="x" * 99)):
        with pytest.raises(InputError):
            clash()
    assert [study.keep_word(word) for word in ("READ", "DEAR")] == [True, False]
    kept = {each.name: len(each.questions) for each in Study(store, ANN, DICTIONARY).sets}
    assert kept == {"Fives": 50, KEPT: 1}
    assert Study(store, Player("bob", "Bob"), DICTIONARY).sets == []


def test_a_set_that_an_earlier_release_stored_without_its_questions_is_whole(store):
    asked = sit(study := Study(store, ANN, DICTIONARY), make(study))
    store.write([("UPDATE study_sets SET questions = ''", ())])
    study = Study(store, ANN, DICTIONARY)
    assert study.sets[0].questions == Shelf(store, ANN).sets()[0].questions == listing(FIVES)
    assert study.progress(study.sets[0]).seen == len(asked)


def test_a_set_that_is_made_again_is_brought_up_to_date(store):
    study = Study(store, ANN, DICTIONARY)
    make(study)
    study.make(FIVES, ["AELST"])
    assert [each.questions for each in study.sets] == [["AELST"]]


@pytest.mark.parametrize(("guesses", "rated"), [([], Rating.Easy), (["TCA"], Rating.Good)])
def test_a_quick_answer_is_easy_only_with_no_wrong_guess(store, later, guesses, rated):
    study = Study(store, ANN, DICTIONARY)
    quiz = Quiz(study, study.make(FIVES, ["ACT"]))
    for word in guesses + quiz.recall.answers:
        quiz.guess(word, 1.0)
    assert quiz.marks[0].due == reviewed("", rated, time.time())[1]


def test_odd_names_and_numbers_are_stored(store):
    study = Study(store, ANN, DICTIONARY)
    kept = [
        study.make(Filters(top=10**30, file="\udcff"), ["ACT"], name) for name in ("", "\udcff")
    ]
    assert sorted(study.sets) == sorted(kept)


def test_a_set_of_misses_takes_in_new_ones(store):
    study = Study(store, ANN, DICTIONARY)
    with pytest.raises(InputError):
        make(study, Filters(misses=True))
    first = sit(study, make(study), right=False)
    misses = make(study, Filters(misses=True))
    sit(study, make(study, Filters(3, 3)))
    second = sit(study, make(study, Filters(2, 2)), right=False)
    assert set(study.open(misses).questions) == {*first, *second}


def test_cards_go_with_their_last_set_and_everything_with_its_player(store):
    def rows(table):
        return len(store.read(f"SELECT 1 FROM {table}"))

    study = Study(store, ANN, DICTIONARY)
    sit(study, chosen := make(study))
    make(study, Filters(5, 5, top=3))
    study.drop(chosen)
    assert (rows("study_sets"), rows("study_cards")) == (1, 3)
    roster.erase(store, ANN)
    assert (rows("study_sets"), rows("study_cards")) == (0, 0)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE study_cards SET due = 'x', score = 9e999, memory = '{'",
        "UPDATE study_sets SET filters = '[', daily = '9x', questions = '+ é+ ! ' || questions",
    ],
)
def test_damaged_rows_do_not_stop_a_quiz(store, damage):
    study = Study(store, ANN, DICTIONARY)
    sit(study, make(study, Filters(5, 5, top=50)), right=False)
    store.write([(damage, ()), ("UPDATE study_cards SET began = ''", ())])
    study = Study(store, ANN, DICTIONARY)
    assert sit(study, study.sets[0])
    assert study.progress(study.sets[0]).known <= 50


def test_what_is_done_for_today_stays_done_until_midnight(store, later):
    study = Study(store, ANN, DICTIONARY, 1)
    chosen = make(study)._replace(daily=QUIZ)
    sit(study, chosen, right=False)
    later(601)
    sit(study, chosen)
    for days in range(30):
        later(days * DAY - 0.4 * DAY + DAY)
        at_dawn = study.progress(chosen).due
        later(days * DAY + 0.49 * DAY + DAY)
        assert study.progress(chosen).due == at_dawn
    assert at_dawn == QUIZ


def test_a_card_dated_by_a_wrong_clock_comes_back(store, later):
    later(3000 * DAY)
    study = Study(store, ANN, DICTIONARY, 1)
    chosen = make(study)
    asked = sit(study, chosen)
    later(0)
    study = Study(store, ANN, DICTIONARY, 1)
    assert study.progress(chosen).due == QUIZ
    assert set(sit(study, chosen)) == set(asked)


def test_studying_ahead_asks_what_is_not_due_and_never_what_is_suspended(store, later):
    study = Study(store, ANN, DICTIONARY, 1)
    chosen = make(study)._replace(daily=QUIZ)
    first, *rest = sit(study, chosen)
    study.suspend(first, True)
    assert study.pick(chosen) == []
    assert {recall.question for recall in study.pick(chosen, ahead=True)} == set(rest)
    later(900 * DAY)
    study = Study(store, ANN, DICTIONARY, 1)
    assert study.is_suspended(first) and study.progress(chosen).due == len(rest)
    study.suspend(first, False)
    assert study.progress(chosen).due == QUIZ


def test_a_removed_question_stays_out_and_the_rest_export_as_a_list_to_study(store, tmp_path):
    study, file = Study(store, ANN, DICTIONARY), str(tmp_path / "set.txt")
    chosen = make(study, Filters(pattern="?EMON"), "Mine")
    study.remove(chosen, alphagram("DEMON"))
    left = Study(store, ANN, DICTIONARY).saved("mine")
    assert alphagram("DEMON") not in left.questions
    assert study.export(left, file).startswith("Wrote 2 words")
    assert make(study, Filters(file=file)).questions == left.questions
    with pytest.raises(InputError, match="exists already"):
        study.export(left, file)
    with pytest.raises(InputError, match="last question"):
        study.remove(left, left.questions[0])
