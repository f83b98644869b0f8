import json
import subprocess
import sys
import time
from math import inf
from random import Random

import pytest
from click.testing import CliRunner

from swipe_tui.cli import swipe
from swipe_tui.errors import InputError
from swipe_tui.play.practice.round import DEFENCE_TIME, HINT_COST, SKIP_COST, SPRINT_TIME
from swipe_tui.storage import roster
from swipe_tui.storage.progress import Progress, summaries
from swipe_tui.ui.kit.themes import Theme
from swipe_tui.ui.practice.flow import open_practice
from swipe_tui.ui.practice.menu import PracticePage
from tests.driver import Driver


def practise(mode="", name="Ann", game=None, wordlist=""):
    game = game or Driver()
    player = roster.person(game.resources.store, name)
    return game.do(lambda window: (window.home(), open_practice(window, player, mode, wordlist, 1)))


def target(game):
    return game.page.round.attempt.problem.target.word


def solve(game):
    return game.type(f"{target(game).lower()}⏎")


@pytest.mark.parametrize("mode", ["anagram", "steal", "defend", "mixed", "sprint"])
def test_a_small_word_list_ends_the_round_rather_than_repeat_a_drill(mode, tmp_path):
    (tmp_path / "few.txt").write_text("lemon melon late metal cat coat".replace(" ", "\n"))
    game = practise(mode, wordlist=str(tmp_path / "few.txt")).type("⏎" * (mode == "sprint"))
    for _ in range(2):
        round_ = game.page.round
        while not round_.over:
            solve(game).wait(1).type("⏎" * (mode != "sprint"))
        asked = ["".join(sorted(attempt.shown.word)) for attempt in round_.done]
        assert round_.ran_dry and asked and len(asked) == len(set(asked))
        game.wait(3).type("⏎")


def test_a_moved_key_gives_the_hint_and_is_the_one_named():
    game = Driver()
    game.resources.rebind("hint", "f5")
    attempt = practise("steal", game=game).page.round.attempt
    assert game.press("enter").says("F5 gives")
    assert game.press("ctrl+g", "f5") and attempt.hints == 1


def test_an_answer_can_be_explored_only_once_it_is_shown():
    game = practise("steal")
    page, word = game.page, target(game)
    assert game.press("ctrl+x").page is page
    assert game.press("tab", "ctrl+x").page.around.word == word
    game.type("⎋⏎" + "⇥⏎" * 9).type("↓").press("ctrl+x")
    assert game.page.around.word == page.round.done[1].shown.word


@pytest.fixture
def later(monkeypatch):
    real = time.time
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: real() + seconds)


def test_a_newcomer_is_asked_their_name_once():
    game = Driver().type("d")
    assert game.says("Who is practising?")
    assert game.type("Ann⏎⏎").says("Type your word, then Enter")
    again = Driver().type("d")
    assert isinstance(again.page, PracticePage) and again.says("PRACTICE Ann")


def test_a_name_is_not_taken_for_a_longer_one():
    game = practise(name="Anna").type("wAnn⏎")
    assert game.page.coach.player.name == "Ann"
    assert game.type("wan↓↓⏎").page.coach.player.name == "Anna"
    assert len(roster.remembered(game.resources.store)) == 2


def test_a_wrong_word_is_explained_and_a_right_one_shows_every_answer():
    game = practise("steal")
    assert game.window.wake_at == inf
    assert game.type("zzzz⏎").says("No: there is no")
    assert game.press("ctrl+g").says("Hint: Take")
    answers = game.page.round.attempt.problem.answers
    solve(game).resize(120, 50)
    assert game.says("1 hint") and all(game.says(play.word) for play in answers)


def test_a_round_raises_the_level_and_ends_with_a_summary():
    game = practise("mixed")
    for number in range(1, 11):
        assert solve(game).says("On to level") == (number % 4 == 0)
        game.type("⏎")
    assert game.says("Level 3, Tricky") and game.screen.count("✓") > 10
    assert game.type("p").says("10 drills")
    assert practise(game=Driver()).type("+").says("auto, now 3")


def test_a_fixed_level_stays():
    game = practise().type("ll→a")
    for _ in range(3):
        game.type("⇥⏎")
    assert game.says("level 3, Tricky")


def test_a_failed_drill_comes_back_until_it_is_learnt(later):
    game = practise("anagram")
    word = target(game)
    assert game.type("⇥").says(f"→ {word}")
    assert game.type("⎋+").says("0 due")
    assert game.type("r").says("Nothing is due") and game.says("1 not due yet")
    later(601)
    assert practise(game=game).says("1 due")
    assert target(game.type("r")) == word
    assert solve(game).type("⏎⏎+").says("0 due")
    later(2 * 3600)
    assert practise(game=game).type("+").says("0 due")


def test_a_play_missed_in_a_game_becomes_a_drill_once_for_each_of_its_players():
    game = Driver().play(order="MOTHN", bag_size=5).flip(4).type("1moth⏎").wait(1).flip().wait(20)
    game.press("ctrl+e", "ctrl+e").wait(3)
    assert practise(name="Cy", game=game).wait(1).type("+").says("0 due")
    for name in ("Ann", "Ann", "Bob"):
        assert practise(name=name, game=game).wait(1).says("1 due")
    assert game.type("r").says("This lay in one of your games")
    assert game.type("month⏎").says("MOTH + N → MONTH")


def test_a_long_history_is_read_a_few_games_at_a_time():
    game = Driver()
    for _ in range(5):
        game.play(bag_size=1).flip().press("ctrl+e", "ctrl+e")
    game.resources.store.write([("UPDATE events SET body = 'damaged' WHERE game = 5", ())])
    progress = practise(game=game).wait(1).page.coach.progress
    assert 2 <= len(progress.unread_games(9)) < 5


def test_the_rival_takes_an_undefended_word_but_not_while_help_is_open():
    game = practise("defend").type("?").wait(100).type("⎋").wait(DEFENCE_TIME - 2)
    assert game.says("pounces in 2 s")
    assert game.wait(2).type("⏎").says("It will come back")
    assert game.window.wake_at == inf


def test_a_sprint_charges_for_skips_and_hints_and_keeps_the_best():
    game = practise("sprint").wait(500).type("⏎")
    solve(game).press("ctrl+g", "tab")
    points, spent = game.page.round.points, game.page.round.clock.read(game.now)
    game.wait(SPRINT_TIME - SKIP_COST - HINT_COST - spent - 0.5)
    assert game.says("1 s")
    assert game.wait(0.6).type("a⏎").says("Time! 1 solved with 1 hint. A new best!")
    assert game.wait(2).type("⏎").wait(SPRINT_TIME + 3).says(f"Your best is {points}")
    assert game.type("⎋+").says(f"best {points}")


def test_a_list_that_is_too_small_says_so_and_keeps_the_cards(tmp_path, later):
    game = practise("steal").type("⇥")
    words = tmp_path / "words.txt"
    words.write_text("lemon\nmelon\n")
    later(601)
    practise(game=game, wordlist=str(words))
    assert game.type("s").says("too few everyday words")
    assert game.type("r").says("Nothing is due")
    assert target(game.type("m")) in ("LEMON", "MELON")
    assert game.page.round.coach.progress.count_due(inf) == 1


def test_a_removed_players_progress_goes_with_them():
    game = practise("steal").type("⇥")
    store, ann = game.resources.store, game.page.round.coach.player
    roster.erase(store, ann)
    assert summaries(store) == [] and Progress(store, ann).count_due(inf) == 0
    assert Driver().type("d").says("Who is practising?")
    assert practise(game=game).type("p").says("0 drills")


def test_stats_has_a_practice_section():
    solve(practise("steal")).type("⏎⇥")
    (row,) = json.loads(CliRunner().invoke(swipe, ["stats", "--json"]).output)["practice"]
    assert (row["player"], row["drills"], row["percent_right"]) == ("Ann", 2, 50)
    text = CliRunner().invoke(swipe, ["stats"]).output
    assert "Practice" in text and "None" not in text


def test_the_command_refuses_a_bad_name():
    result = CliRunner().invoke(swipe, ["practice", "--player", " "])
    assert isinstance(result.exception, InputError) and "needs a name" in str(result.exception)


def test_the_scheduler_is_not_loaded_before_practice_opens():
    commands = ", ".join(f"swipe_tui.cli.{name}" for name in ("stats", "play"))
    check = f"import sys, {commands}; sys.exit('fsrs' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize("mode", ["", "mixed", "table", "sprint"])
def test_random_keys_and_sizes_draw_in_ascii(mode):
    game, chance = practise(game=Driver()), Random(mode)
    game.resources.change("ascii", True)
    game.theme = Theme("dark", ascii_only=True)
    practise(mode, game=game)
    keys = [*"aeprtl?", "enter", "tab", "space", "ctrl+g", "ctrl+p", "down", "escape", "backspace"]
    for _ in range(120):
        game.press(chance.choice(keys + ["enter", "tab"] * 4), gap=chance.choice([0.01, 0.2, 3]))
        if len(game.window.pages) < 2:
            practise(mode, game=game)
        assert game.resize(*chance.choice([(72, 20), (80, 24), (120, 40)])).screen.isascii()


def test_looking_through_the_levels_keeps_the_one_that_was_earned():
    game = practise("steal")
    for _ in range(4):
        solve(game).wait(1).type("⏎")
    assert game.type("⎋+").says("auto, now 2")
    assert game.type("l→←←").says("auto, now 2")


def test_failures_at_the_first_level_are_no_debt_and_the_way_up_is_shown():
    game = practise("steal").type("⇥⏎⇥⏎⇥⏎", gap=1)
    assert solve(game).says("3 more with no hint for level 2")
    assert game.type("⎋r").says("the next comes back in 10 minutes")


def test_a_slow_typist_who_runs_out_of_time_still_sees_the_answer():
    game = practise("defend").wait(DEFENCE_TIME - 1).type("slowly⏎", gap=0.7)
    assert len(game.page.round.done) == 1 and game.page.round.attempt.settled
