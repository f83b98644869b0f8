import json

import pytest
from click.testing import CliRunner

from swipe_tui.bots.teammate import guesses
from swipe_tui.cli import swipe
from swipe_tui.errors import InputError


def guess(*args, stdin=None):
    result = CliRunner().invoke(
        swipe, ["wipe", "guess", *args], input=stdin, catch_exceptions=False
    )
    assert result.exit_code == 0
    return result


def answers(*args, stdin=None):
    return [json.loads(line) for line in guess(*args, "--json", stdin=stdin).stdout.splitlines()]


def test_text_is_ten_guesses_on_a_line():
    result = guess("Hard", "mountain,band,", "STATUE")
    assert result.stdout == " ".join(guesses(["HARD", "MOUNTAIN", "BAND", "STATUE"])) + "\n"
    assert result.stderr == ""


def test_json_names_the_cards_and_the_unknown_ones():
    assert answers("sweet", "bee", "zzyzx") == [
        {
            "cards": ["SWEET", "BEE", "ZZYZX"],
            "guesses": guesses(["SWEET", "BEE"]),
            "unknown": ["ZZYZX"],
        }
    ]


def test_quotes_or_commas_keep_a_set_phrase_whole():
    (quoted,) = answers("ice cream", "red pine")
    commas, spaces = answers("-", stdin="Ice Cream, red pine\nice cream red pine")
    assert quoted["cards"] == commas["cards"] == ["ICE CREAM", "RED", "PINE"]
    assert spaces["cards"] == ["ICE", "CREAM", "RED", "PINE"]


def test_unknown_cards_are_told_of_safely_and_are_no_error():
    result = guess("zzyzx", "\x1b[2j")
    assert result.stdout == "no guesses\n"
    assert "does not know ZZYZX or \ufffd[2J" in result.stderr


def test_the_hint_reaches_the_teammate():
    (answer,) = answers("cold", "snow", "--hint", "Place")
    assert answer["guesses"] == guesses(["COLD", "SNOW"], hint="place") != guesses(["COLD", "SNOW"])


def test_each_line_gets_one_answer_even_a_bad_one():
    first, bad, last = answers("-", stdin="school, stop\r\n\n# note\n,,\nsweet\tbee")
    assert first["guesses"] == guesses(["SCHOOL", "STOP"])
    assert bad["guesses"] == []
    assert "expected some cards" in bad["error"]
    assert last["cards"] == ["SWEET", "BEE"]
    assert guess("-", stdin=",\n").stdout.startswith("error: expected some cards")


@pytest.mark.parametrize(
    ("args", "cause"),
    [([], "expected some cards"), (["dog"] * 51, "at most 50"), (["a" * 101], "more than 100")],
)
def test_a_wrong_call_names_its_cause(args, cause):
    with pytest.raises(InputError, match=cause):
        guess(*args)
