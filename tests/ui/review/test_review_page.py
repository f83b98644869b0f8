from dataclasses import replace
from math import inf

import pytest

from swipe_tui.bots.simulate import play_out
from swipe_tui.play.review import Reviewer
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import Progress
from swipe_tui.storage.roster import remember
from swipe_tui.swipe.setup import HouseRules, Terms, deal
from swipe_tui.ui.home.home import HomePage
from swipe_tui.ui.kit.themes import Theme
from swipe_tui.ui.kit.window import Page
from swipe_tui.ui.review.page import ReviewPage
from swipe_tui.ui.review.try_lessons import TryLessonsPage
from swipe_tui.words.dictionary import Dictionary
from tests.bots.tables import dictionary_of
from tests.driver import Driver
from tests.practice.scripts import ANN, BOB, saved, scripted

WORDS = dictionary_of("READ DEAR DREAM BREAD MARRED CAT")
GAME = "READ 0:READ 1:DEAR CAT 0:CAT M 12 Q end"


def open_review(window, game, dictionary):
    window.open(ReviewPage(window, Reviewer(window.resources, game, dictionary)))


def reviewing(game=None, size=(80, 24), dictionary=WORDS):
    game = game or scripted(GAME, WORDS)
    driver = Driver(*size).do(lambda window: open_review(window, game, dictionary)).wait(1)
    assert isinstance(driver.page, ReviewPage)
    return driver


def lit(driver):
    spans = (span for row in driver.window.frame().rows for span in row)
    return "".join(c for _, text, ink in spans if "lit" in ink for c in text if c.isalpha())


def test_it_can_be_used_before_the_analysis_is_in_and_keeps_its_place():
    driver = Driver().do(lambda window: open_review(window, scripted(GAME, WORDS), WORDS))
    assert driver.says("Ann wins with 11")
    driver.window.press(Key("t", driver.now))
    step = driver.page.tour.stop.step
    assert not driver.page.review.accuracy
    assert driver.wait(1).page.review.accuracy
    assert driver.page.tour.stop.step == step == 10
    assert driver.window.wake_at == inf


def test_asking_for_the_lessons_early_opens_them_when_they_come():
    driver = Driver().do(lambda window: open_review(window, scripted(GAME, WORDS), WORDS))
    assert isinstance(driver.type("⏎").wait(1).page, TryLessonsPage)


@pytest.mark.parametrize("size", [(80, 24), (200, 55)])
def test_a_lesson_is_tried_before_its_answer_is_shown(size):
    driver = reviewing(size=size)
    for key in "1⏎":
        assert not driver.type(key).says("DREAM")
    attempt = driver.type("cat⏎").page.attempt
    assert not attempt.settled and not driver.says("DREAM")
    assert driver.wait(1).type("dream⏎").says("noun a series of mental images")
    assert attempt.found and not attempt.failed
    assert isinstance(driver.wait(1).type("⏎").wait(1).type("⏎").page, ReviewPage)
    assert not Progress(driver.resources.store, ANN).count_due(inf)


def test_a_failed_lesson_joins_the_second_chances_of_whoever_failed_it_once():
    driver = reviewing()
    store = driver.resources.store
    remember(store, [ANN, BOB])
    driver.type("p⏎⇥⎋⏎⇥")
    (card,) = Progress(store, BOB).due(inf, 9)
    assert (card.puzzle.yours, card.puzzle.pool) == (("DEAR",), "M")
    assert not Progress(store, ANN).count_due(inf)


@pytest.mark.parametrize(
    ("keys", "word"),
    [("", "CAT"), ("2↓", "READ"), ("3", "DREAM"), ("4↓⏎", "DEAR"), ("⏎⇥", "DREAM")],
)
def test_the_word_on_show_can_be_explored(keys, word, monkeypatch):
    explored = []
    monkeypatch.setattr(
        "swipe_tui.ui.explore.page.ExplorerPage",
        lambda *given: explored.append(given[1]) or Page(given[0]),
    )
    reviewing().type(keys).press("ctrl+x")
    assert explored == [word]


def test_the_replay_goes_by_move_by_word_and_by_missed_play():
    driver = reviewing().type("2→")
    assert driver.says("Move 1 of 13") and driver.says("Ann flips R")
    assert driver.type("↓").says("Ann makes READ")
    assert driver.type("↓").says("Bob swipes READ from Ann: DEAR")
    assert driver.says("READ → DEAR")
    assert driver.type("m").says("Missed: DREAM")
    assert driver.type("←").says("Move 11 of 13")
    assert driver.type("↑").says("Ann makes CAT")
    assert driver.type("↓↓→").says("ends the game")
    assert driver.type("m").says("Missed: DREAM")
    assert driver.press("home", "left").says("Every tile is face down")


def test_the_graph_marks_the_present_move():
    def mark(driver):
        return driver.screen.splitlines()[-3].index("▲")

    driver = reviewing().type("2")
    assert mark(driver) < mark(driver.type("↓")) < mark(driver.press("end"))


def test_a_missed_play_is_lit_explained_and_found_in_the_replay():
    driver = reviewing().type("3")
    assert lit(driver) == "MDEAR"
    assert driver.says("lay there for 12 s")
    assert driver.says("Worth 26: scores 16, takes 10 from")
    assert driver.says("noun a series of mental images")
    assert driver.type("⏎→").says("Move 12 of 13")


def test_a_final_word_has_its_lineage_and_what_could_take_it():
    driver = reviewing().type("4↓")
    for said in ("READ → DEAR", "Now +M DREAM", "+1 letter +B BREAD", "+2 letters +MR MARRED"):
        assert driver.says(said)
    assert driver.type("⏎").says("READ pool 10 Ann 0:00 DEAR anagram 10 Bob")
    assert isinstance(driver.type("⎋⎋").page, HomePage)


@pytest.mark.parametrize("size", [(80, 24), (200, 55)])
def test_an_unfinished_game_gives_nothing_away(size):
    driver = reviewing(scripted("READ 0:READ 1:DEAR M 30 CAT 0:CAT", WORDS, more="Z"), size)
    for key in "1" + "2" + "→" * 12 + "3" + "4↓⏎":
        screen = driver.type(key).press("ctrl+x").screen.replace(" ", "")
        assert not any(secret in screen for secret in ("DREAM", "BREAD", "Z"))
    assert driver.says("hidden until the game is over")


def test_tabs_and_rows_can_be_clicked():
    driver = reviewing()
    for text in ("4 Words", "DEAR   "):
        y, row = [(y, row) for y, row in enumerate(driver.screen.splitlines()) if text in row][-1]
        driver.window.click(row.index(text), y, driver.now)
    assert driver.says("DEAR 10 for Bob")


def bots(*teams, **rules):
    names = ["[red]", "長い名前" * 5, "Ann", "Amy", "W" * 20, "F", "G", "H"]
    players = [Player(str(n), names[n], colour=n, bot=3, team=t) for n, t in enumerate(teams)]
    return play_out(deal(players, HouseRules(bag_size=25, **rules), 2), Dictionary(), 2)


GAMES = {
    "untouched": lambda: scripted("", more="A"),
    "no words": lambda: scripted("QZ end"),
    "a blank": lambda: scripted("READ 0:READ ? 9 end", tiles="scrabble"),
    "refusals and an undo": lambda: scripted("READ 0:RAED 1:READ 0:DARE undo 9 end"),
    "the host": lambda: scripted("READ 0:READ joins M 9 2:gets 1:leaves 9 CAT 2:CAT stop"),
    "solitaire": lambda: bots("", pool_cap=6, lengthening_bonus=2),
    "teams": lambda: bots(*"abab"),
    "pass-and-play": lambda: bots("", "", turns=True),
    "eight merging": lambda: bots(*[""] * 8, merge=True),
}


@pytest.mark.parametrize("name", GAMES)
def test_every_view_of_any_game_draws_at_any_size(name):
    driver = reviewing(GAMES[name](), dictionary=Dictionary())
    for size in ((72, 20), (120, 40)):
        driver.resize(*size).do(lambda window: window.notify("A notice " * 30))
        for key in "1ppt2↓↓↓↓↓mmb3↓↓p⏎4↓↓⇥":
            assert "4 Words" in driver.type(key, gap=0).screen


def test_it_can_be_drawn_in_ascii():
    driver, theme = reviewing(size=(120, 40)), Theme("dark", ascii_only=True)
    for key in "12↓34↓":
        rows = driver.type(key).window.frame().rows
        assert all(part.text.isascii() for row in rows for part in theme.segments(row, 120))


def test_names_with_one_initial_are_numbered_in_the_graph():
    driver = reviewing(scripted(GAME, WORDS, players=(ANN, replace(BOB, name="Amy"))))
    assert driver.says("1 Ann  2 Amy")


def test_the_results_page_opens_it_and_gets_it_back():
    driver = Driver().play("Ann", order="CAT", bag_size=3).flip(3).wait(9)
    results = driver.press("ctrl+e", "ctrl+e").wait(3).page
    assert driver.type("v").wait(1).says("Ann scored 0")
    assert driver.type("3").says("Missed: ACT")
    assert driver.type("⎋").page is results


def test_home_says_so_when_there_is_no_game():
    driver = Driver().type("v")
    assert driver.says("no game to review yet")
    assert isinstance(driver.type("⏎").page, HomePage)


def test_home_opens_the_latest_game_with_a_move_even_if_its_word_list_has_gone(tmp_path):
    driver = Driver()
    saved(driver.resources.store, scripted(GAME, terms=Terms(wordlist=str(tmp_path / "gone.txt"))))
    saved(driver.resources.store, scripted("", more="A"))
    assert driver.type("v").wait(1).says("Ann wins with 11")
    assert driver.says("Reviewed with the standard words")
