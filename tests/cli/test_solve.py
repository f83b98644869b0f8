import json

import pytest
from click.testing import CliRunner

from swipe_tui.cli.solve import command
from swipe_tui.errors import InputError


def solve(*arguments):
    result = CliRunner().invoke(command, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    return result


def plays(*arguments):
    lines = map(json.loads, solve(*arguments, "--json").stdout.splitlines())
    return {(line["word"], *line["from"]): line["points"] for line in lines}


def test_steals_come_best_first_without_forms_of_the_word_taken():
    found = plays("--pool", "ms", "--table", "dear")
    assert found["DREAM", "DEAR"] == 16
    assert ("DEARS", "DEAR") not in found
    assert list(found.values()) == sorted(found.values(), reverse=True)


def test_the_pool_may_be_empty_and_the_words_need_not_fit_one_set():
    assert ("DARE", "READ") in plays("--pool", "", "--table", "quiz, QUIZ,read,")
    assert solve("--pool", "", "--json").stdout == ""
    assert solve("--pool", "").stdout == "No plays\n"


def test_a_blank_scores_nothing():
    assert plays("--pool", "qui?", "--tiles", "scrabble")[("QUIZ",)] == 12


def test_house_rules_apply():
    position = ("--pool", "d", "--table", "gun,one")
    assert ("DUNGEON", "GUN", "ONE") in plays(*position, "--merge")
    assert ("DUNGEON", "GUN", "ONE") not in plays(*position)
    assert ("FARMER", "FARM") in plays("--pool", "er", "--table", "farm", "--allow-derived")
    assert min(len(word) for (word,) in plays("--pool", "hits", "--min-length", "4")) == 4
    assert ("SHIT",) in plays("--pool", "hits").keys() - plays("--pool", "hits", "--family").keys()


def test_the_table_shows_how_each_word_is_made(tmp_path):
    (tmp_path / "list.txt").write_text("dream\nmop\n")
    result = solve("--pool", "mop", "--table", "dear", "--wordlist", str(tmp_path / "list.txt"))
    assert result.stdout.splitlines() == [
        "Word   Points  Gain  From",
        "DREAM      16    26  DEAR + M",
        "MOP        14    14  the pool",
        "2 plays",
    ]


def test_what_is_left_out_is_said_apart_from_the_results(tmp_path):
    (tmp_path / "list.txt").write_text("abcdefghijklmnopqrst\n")
    table = ",".join("abcdefghijklmnopqrst")
    options = ("--merge", "--json", "--wordlist", str(tmp_path / "list.txt"))
    result = solve("--pool", "", "--table", table, *options)
    assert result.stdout == ""
    assert "some merges were left out" in result.stderr


@pytest.mark.parametrize(
    ("pool", "table", "cause"),
    [
        ("ab1", "", "--pool takes the letters"),
        ("abc", "re?d", "--table takes words"),
        ("a" * 1001, "", "--pool has 1,001 tiles"),
        ("", "cat," * 334, "--table has 1,002 tiles"),
        ("", "a" * 46, "at most 45 letters"),
    ],
    ids=["digit", "blank in a word", "huge pool", "huge table", "long word"],
)
def test_a_bad_position_names_its_fault(pool, table, cause):
    with pytest.raises(InputError, match=cause):
        solve("--pool", pool, "--table", table)
