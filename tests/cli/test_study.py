import json
import subprocess

import pytest

from tests.terminal import SWIPE


def swipe(*arguments):
    return subprocess.run([*SWIPE, *map(str, arguments)], capture_output=True, text=True)


def objects(*arguments):
    return [json.loads(line) for line in swipe(*arguments, "--json").stdout.splitlines()]


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("farm\nfarms\nframe\nfarmer\nread\ndear\ndare\njazz\ntea\nsea\n")
    return path


def test_explore_lists_each_word_with_its_letters_and_ruling(words):
    def listing(*more):
        found = objects("explore", "farm", "--wordlist", words, *more)
        return [(each["word"], each["adds"], each["legal"]) for each in found]

    assert listing("--adds", 0) == []
    assert listing() == [("FRAME", "E", True), ("FARMS", "S", False), ("FARMER", "ER", False)]
    assert listing("--allow-derived", "--adds", 10**12)[-1] == ("FARMER", "ER", True)


def test_study_lists_the_likeliest_first(words):
    assert objects("study", "--wordlist", words, "--length", "3-4", "--contains", "e") == [
        {"letters": "ADER", "answers": ["DARE", "DEAR", "READ"], "ways": 7 * 4 * 10 * 5},
        {"letters": "AET", "answers": ["TEA"], "ways": 7 * 10 * 5},
        {"letters": "AES", "answers": ["SEA"], "ways": 7 * 10 * 3},
    ]


def test_a_file_is_what_to_learn_and_not_the_dictionary(tmp_path):
    (tmp_path / "learn.txt").write_text("Read\r\nxqzzy\r\n")
    done = swipe("study", "--words", tmp_path / "learn.txt", "--tiles", "scrabble", "--json")
    answer = {"letters": "ADER", "answers": ["DARE", "DEAR", "READ"], "ways": 9 * 4 * 12 * 6}
    assert json.loads(done.stdout) == answer and "XQZZY" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("explore d3ar", "d3ar"),
        ("explore dear --adds -1", "--adds"),
        ("study --length 7-5", "--length"),
        ("study --length seven", "--length"),
        ("study --length 99", "99-letter"),
        ("study --contains a?", "--contains"),
        ("study --top 0", "--top"),
        ("study --words nowhere.txt", "nowhere.txt"),
        ("study --misses --player Ann", "Ann"),
        ("study --set Sevens", "Sevens"),
    ],
)
def test_a_wrong_call_gets_one_line_that_names_the_cause(arguments, cause):
    done = swipe(*arguments.split(), "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
