import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from swipe_tui.cli.judge import command
from swipe_tui.errors import InputError
from swipe_tui.storage.household import save_rulings


def judge(*args, stdin=None):
    result = CliRunner().invoke(command, args, input=stdin, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout.splitlines()


def test_json_has_the_promised_fields():
    (line,) = judge("rain", "Rains", "--json")
    assert json.loads(line) == {
        "old": "RAIN",
        "new": "RAINS",
        "verdict": "refuse",
        "sure": True,
        "why": "RAINS is only the plural of RAIN",
        "relation": "inflection",
        "open_to_vote": False,
        "close_call": False,
    }


@pytest.mark.parametrize(
    ("args", "verdict", "sure", "open_to_vote", "close_call"),
    [
        ("king kingdom", "allow", False, True, False),
        ("wed wedding", "refuse", False, True, True),
        ("farm farmer", "refuse", True, True, True),
        ("farm farmer --allow-derived", "allow", True, False, False),
        ("moth mother", "allow", True, False, False),
    ],
)
def test_json_says_what_the_table_may_dispute(args, verdict, sure, open_to_vote, close_call):
    answer = json.loads(*judge(*args.split(), "--json"))
    assert (answer["verdict"], answer["sure"]) == (verdict, sure)
    assert (answer["open_to_vote"], answer["close_call"]) == (open_to_vote, close_call)


def test_text_gives_the_ruling_and_flags_a_vote():
    assert judge("moth", "mother") == ["allow: MOTHER only looks like MOTH"]
    assert judge("rain", "raincoat")[0].endswith("(open to a vote)")


def test_accents_are_dropped():
    assert judge("café", "cafés") == ["refuse: CAFES is only the plural of CAFE"]


def test_allow_derived_still_refuses_inflections():
    lines = judge("-", "--allow-derived", stdin="farm farmer\nfarm farms\n")
    assert [line.partition(":")[0] for line in lines] == ["allow", "refuse"]


def test_a_bad_line_is_answered_and_the_run_goes_on():
    lines = judge("-", "--json", stdin="eat\n\n# note\neat \x1b[2J\neat\tate\r\n")
    answers = [json.loads(line) for line in lines]
    assert [answer["verdict"] for answer in answers] == [None, None, "refuse"]
    assert "two words" in answers[0]["error"]
    assert "\x1b" not in judge("-", stdin="eat \x1b[2J\n")[0]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((), "two words"),
        (("a", "b", "c"), "two words"),
        (("rain", "r41n"), "'r41n' is not a word"),
        (("rain", ""), "'' is not a word"),
        (("rain", "a" * 101), "more than 100 letters"),
    ],
)
def test_a_bad_pair_names_the_cause(words, cause):
    with pytest.raises(InputError, match=cause):
        judge(*words)


def test_a_bad_pair_exits_2_with_one_line():
    call = [sys.executable, "-m", "swipe_tui", "judge", "rain"]
    run = subprocess.run(call, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)


def test_the_household_outranks_the_judge():
    save_rulings({("FARM", "FARMER"): True})
    save_rulings({("MOTH", "MOTHER"): False})
    lines = judge("-", stdin="farm farmer\nmoth mother\n")
    assert [line.partition(":")[0] for line in lines] == ["allow", "refuse"]
