import shutil
from pathlib import Path

import pytest

from swipe_tui.play.practice.study import KEPT
from swipe_tui.practice.study_sets import Filters
from swipe_tui.seats.keys import Key
from swipe_tui.ui.practice.new_set import NewSetPage
from swipe_tui.ui.practice.quiz_summary import QuizSummary
from swipe_tui.ui.practice.sets import SetsPage
from tests.driver import Driver
from tests.scenes import exploring, practice, quizzed
from tests.terminal import Terminal


def test_the_explorer_walks_on_and_back_to_where_it_was():
    game = exploring(Driver(), "LEMON").type("1↓")
    chosen = game.page.columns.chosen
    assert len(chosen.letters) == 1
    assert game.type("⏎").page.around.word == chosen.word
    assert game.type("cax⌫t⏎").page.around.word == "CAT"
    assert game.type("⌫⌫⌫").page.columns.chosen == chosen


@pytest.mark.parametrize("size", [(72, 20), (200, 55)])
def test_every_neighbour_can_be_reached_and_is_in_view_when_chosen(size):
    game = exploring(Driver(*size), "JUNGLE").press(*["left"] * 9, "home")
    around, met = game.page.around, []
    while game.page.columns.chosen not in met:
        met.append(game.page.columns.chosen)
        assert f"▸{met[-1].word}" in game.screen
        game.press("down")
    assert met == [each for adds in around.reach for each in around.ring(adds)]


def test_a_refused_steal_says_why():
    game = exploring(Driver(), "LEMON").type("1")
    while game.page.columns.chosen.word != "LEMONS":
        game.type("↓")
    assert game.says(game.resources.dictionary().compare("LEMON", "LEMONS").why)


def test_a_word_can_be_pasted_into_the_explorer():
    game = exploring(Driver())
    for text in ("two words", " café\n"):
        game.window.paste(text, game.now)
    assert game.type("⏎").page.around.word == "CAFE"


def test_a_word_kept_in_the_explorer_is_quizzed():
    game = practice(Driver()).type("elemon⏎").press("ctrl+a").type("⎋⎋u⏎")
    assert (game.page.quiz.set.name, game.page.quiz.recall.answers) == (KEPT, ["LEMON", "MELON"])
    assert game.type("melon⏎⇥").press("ctrl+x").page.around.word == "LEMON"
    assert game.type("⎋⏎").says("50% known")


def test_a_set_is_made_quizzed_renamed_and_deleted():
    game = practice(Driver()).type("un↓↓←↓⏎qqq⏎m")
    assert isinstance(game.page, NewSetPage) and game.says("no 4-letter words with QQQ")
    study = game.type("↑" * 7 + "⏎z⏎m").page.quiz.study
    assert isinstance(quizzed(game, 10).page, QuizSummary)
    game.type("⎋→r").press("ctrl+u").type("Zeds⏎")
    assert [(s.name, s.filters, s.daily) for s in study.sets] == [("Zeds", Filters(4, 4, "Z"), 30)]
    assert isinstance(game.type("dy").page, SetsPage) and study.sets == []


def test_a_new_set_is_whole_before_its_first_question():
    game = practice(Driver()).type("unm")
    assert game.says("5 letters make") and len(game.page.quiz.set.questions) > 5000


def test_a_new_set_that_is_cancelled_is_not_kept():
    game = practice(Driver()).type("un")
    for name in "m", "escape":
        game.window.press(Key(name, game.now))
    assert game.wait(1).type("⎋").page.study.sets == []


def test_a_failed_drill_is_among_the_misses():
    game = practice(Driver()).type("s")
    word = game.page.round.attempt.problem.target.word
    assert word in game.type("⇥⎋u↑↑⏎").page.quiz.recall.answers


def test_a_released_store_gains_study(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "store-v1.db", home / "swipe.db")
    game = quizzed(practice(Driver()).wait(1).type("u⏎"), 1)
    assert len(game.resources.store.read("SELECT 1 FROM study_cards")) == 1
    assert game.resources.store.on_disk and not game.resources.store.problem


@pytest.mark.parametrize(
    ("command", "marker"),
    [("explore dear", "Anagrams"), ("study --length 3 --player Ann", "3 letters make")],
)
def test_the_commands_open_their_pages(command, marker):
    with Terminal(*command.split()) as terminal:
        terminal.expect(marker)
        terminal.send("\x03")
        assert terminal.finish() == 0


def test_a_search_follows_the_typing_and_becomes_a_set():
    game = practice(Driver()).type("e?emon")
    assert game.says("2 words") and game.says("DEMON") and game.says("standard")
    assert game.type("⇥").says("MELON")
    game.type("⇥").press("ctrl+a").type("⎋u⏎")
    assert set(game.page.quiz.set.questions) == {"DEMNO", "ELMNO"}
    assert game.type("⎋⎋⎋⎋").says("Play SWIPE")


def test_a_question_is_suspended_or_removed_from_the_sets_list():
    game = practice(Driver()).type("e?emon").press("ctrl+a").type("⎋uw").press("ctrl+k")
    assert game.says("DEMNO suspended")
    assert game.press("ctrl+k").says("DEMNO today")
    assert not game.press("ctrl+d").says("DEMNO")
