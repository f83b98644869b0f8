import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.terminal import SWIPE

EXPORT = Path(__file__).parents[1] / "fixtures" / "game-v1.txt"


def swipe(*arguments, lines=""):
    return subprocess.run([*SWIPE, *arguments], input=lines, capture_output=True, encoding="utf-8")


def test_the_referee_answers_each_line_with_the_table():
    lines = "flip 4\n\n# a note\nann: RAIN\nflip\nBob: rains\n" + "x" * 50_000
    done = swipe("referee", "--players", "Ann,Bob", "--order", "rains", "--json", lines=lines)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [answer["reason"] for answer in answers] == [None] * 3 + ["same-meaning", "bad-command"]
    assert "plural of RAIN" in answers[3].pop("message")
    assert answers[3] == {
        **{"ok": False, "reason": "same-meaning", "pool": "S", "face_down": 80, "turn": "Bob"},
        **{"words": {"Ann": ["RAIN"], "Bob": []}, "scores": {"Ann": 10, "Bob": 0}, "void": []},
        **{"barred": {"Ann": [], "Bob": ["RAINS"]}, "over": False, "winners": []},
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "swipe referee"),
        ("play --players Ann,Bob", "swipe referee"),
        ("referee", "--players"),
        ("referee --players Ann,ann", "already a player"),
        ("referee --players a,b,c,d,e,f,g,h,i", "at most 8"),
        ("referee --players Ann,\x1b[2J", "control characters"),
        ("referee --players Ann,Bob --sets 11", "--sets"),
        ("referee --players Ann,Bob --order QQ", "'Q'"),
        ("referee --players Ann,Bob --wordlist nowhere.txt", "nowhere.txt"),
        ("play --bots 9", "--bots"),
        ("export", "no game"),
        ("juggle", "juggle"),
    ],
)
def test_a_wrong_call_exits_2_with_one_line(arguments, cause):
    done = swipe(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_closed_pipe_is_no_error():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    referee = subprocess.Popen([*SWIPE, "referee", "--players", "Ann,Bob"], **pipes)
    referee.stdout.close()
    referee.stdin.write(b"flip\nflip\n")
    referee.stdin.close()
    assert (referee.stderr.read(), referee.wait()) == (b"", 0)


def test_a_game_is_imported_listed_counted_and_exported(tmp_path, home):
    assert swipe("import", EXPORT).returncode == 0
    assert "finished" in swipe("games").stdout
    assert json.loads(swipe("stats", "--json").stdout)["standings"][0]["wins"] == 1
    assert swipe("export", tmp_path / "out.txt").returncode == 0
    assert swipe("export", tmp_path / "out.txt").returncode == 2
    assert (tmp_path / "out.txt").read_text(encoding="utf-8") == swipe("export").stdout
    assert str(home / "swipe.db") in swipe("where").stdout


def test_a_table_loads_no_other_feature_and_no_heavy_library():
    code = "import sys, swipe_tui.cli.play, swipe_tui.ui.swipe.flow; print(*sys.modules)"
    loaded = subprocess.run([SWIPE[0], "-c", code], capture_output=True, text=True).stdout.split()
    heavy = {"textual", "wordfreq", "fsrs", "tomlkit", "websockets", "swipe_tui.play.wipe"}
    heavy |= {"openskill", "swipe_tui.bots.solver", "swipe_tui.words.lists.formats"}
    assert "swipe_tui.ui.swipe.table" in loaded and not heavy & set(loaded)


@pytest.mark.parametrize(
    ("page", "later"),
    [
        ("phones.joining", {"websockets", "swipe_tui.wipe"}),
        ("explore.flow", {"fsrs"}),
        ("practice.flow", {"openskill", "swipe_tui.ui.review.page", "swipe_tui.ui.practice.sets"}),
    ],
)
def test_a_first_screen_does_not_wait_for_what_comes_later(page, later):
    code = f"import sys, swipe_tui.ui.{page}; print(*sys.modules)"
    loaded = subprocess.run([SWIPE[0], "-c", code], capture_output=True, text=True).stdout.split()
    assert f"swipe_tui.ui.{page}" in loaded and not later & set(loaded)


@pytest.mark.skipif(sys.platform != "linux", reason="needs sh, and a device that is always full")
@pytest.mark.parametrize(("redirect", "cause"), [(">/dev/full", "No space"), (">&-", "closed")])
def test_output_that_cannot_be_written_is_a_one_line_error(redirect, cause):
    shell = ["sh", "-c", f'"$@" judge rain rains {redirect}', "sh", *SWIPE]
    done = subprocess.run(shell, capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses any user's home")
def test_a_home_that_cannot_be_found_is_a_one_line_error(monkeypatch):
    monkeypatch.setenv("SWIPE_HOME", "~no-such-user/swipe")
    done = swipe("where")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "SWIPE_HOME" in done.stderr
