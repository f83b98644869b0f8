import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from swipe_tui.cli.review import command
from swipe_tui.errors import InputError
from swipe_tui.storage.household import save_rulings
from swipe_tui.storage.store import Store
from swipe_tui.swipe.setup import Terms
from tests.practice.scripts import ANN, BOB, saved, scripted


def save(*games):
    saved(Store(), *games).close()


def review(*arguments):
    result = CliRunner().invoke(command, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def test_without_a_terminal_the_whole_review_is_printed():
    save(scripted("THINK 0:THINK G 12 end"))
    text = review()
    assert text == review("--text")
    assert text.startswith("Ann wins with 22.\n")
    for said in ("KNIGHT, from THINK + G", "for 12 s", "+G KNIGHT", "Ann makes THINK (Ann 22)"):
        assert said in text


def test_json_has_accuracy_the_turning_point_and_peoples_lessons():
    save(scripted("THINK 0:THINK G 30 1:KNIGHT end", players=(ANN, replace(BOB, bot=2))))
    data = json.loads(review("--json"))
    assert 0 < data["accuracy"]["Ann"] < data["accuracy"]["Bob"] == 100
    assert (data["turning_point"]["player"], data["turning_point"]["move"]) == ("Bob", 8)
    lessons = [(each["player"], each["kind"], each["word"]) for each in data["lessons"]]
    assert lessons == [("Ann", "exposed", "KNIGHT")]


def test_a_game_with_the_hosts_moves_is_told_whole():
    save(scripted("THINK 0:THINK joins 2:gets 1:leaves G 12 stop"))
    assert "to Cy, who said it (Ann 0, Cy 22)" in review()


def test_a_number_picks_the_game_and_an_unfinished_one_keeps_its_secrets():
    save(scripted("THINK 0:THINK G 12 Q", more="Z"), scripted("CAT 1:CAT end"))
    assert review().startswith("Bob wins")
    text = review("1")
    assert text.startswith("Unfinished, with 7 of 8 tiles turned")
    assert "KNIGHT" not in text and "Z" not in text


def test_no_game_yet_is_an_answer_but_a_wrong_number_is_an_error():
    assert review() == "There is no game to review yet.\n"
    assert review("--json") == ""
    with pytest.raises(InputError, match="no game of SWIPE number 7"):
        review("7")


def test_a_daily_bag_is_reviewed_without_the_households_rulings():
    save_rulings({("KNIGHT",): False})
    script = "THINK 0:THINK G 12 end"
    save(scripted(script), scripted(script, terms=Terms(day="2026-03-01")))
    assert "KNIGHT," not in review("1")
    assert "KNIGHT," in review("2")
