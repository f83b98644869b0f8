import errno
import io
import sys
from types import SimpleNamespace

import pytest

from swipe_tui import cli
from swipe_tui.cli.lines import LONGEST_LINE, read_lines


def pipe(monkeypatch, *blocks):
    """Standard input arrives in these blocks. Returns those not yet read."""
    waiting = list(blocks)
    buffer = SimpleNamespace(read1=lambda _: waiting.pop(0) if waiting else b"")
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=buffer, isatty=lambda: False))
    return waiting


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_encoding_and_line_ending(monkeypatch, encoding, ending):
    pipe(monkeypatch, ending.join(["flip", "", "# a note", "Zoë: tea"]).encode(encoding))
    assert list(read_lines()) == ["flip", "Zoë: tea"]


def test_a_line_is_given_before_the_next_is_waited_for(monkeypatch):
    waiting = pipe(monkeypatch, b"flip\r", b"undo\r")
    assert (next(read_lines()), waiting) == ("flip", [b"undo\r"])


def test_a_block_may_end_inside_a_character(monkeypatch):
    pipe(monkeypatch, b"Zo\xc3", b"\xab\nZo", b"\xc3", b"\xab")
    assert list(read_lines()) == ["Zoë", "Zoë"]


def test_stray_bytes_spoil_only_their_own_line(monkeypatch):
    pipe(monkeypatch, b"flip\n\x81\0\xff\nundo\n")
    assert list(read_lines())[::2] == ["flip", "undo"]


def test_the_limit_on_a_line(monkeypatch):
    longest = "x" * LONGEST_LINE
    pipe(monkeypatch, f"{longest}\r\n{longest}".encode(), b"x\nflip")
    assert list(read_lines()) == [longest, f"{longest}…", "flip"]


def run(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["swipe", *arguments])
    with pytest.raises(SystemExit) as done:
        cli.main()
    return done.value.code


def test_the_referee_hears_a_player_whose_name_looks_like_a_comment(monkeypatch, capsys):
    pipe(monkeypatch, b"flip 3\n#1: tea\n#10 is a note\n")
    run(monkeypatch, "referee", "--players", "#1,#2", "--order", "TEA", "--json")
    answers = capsys.readouterr().out.splitlines()
    assert len(answers) == 2 and '"#1": ["TEA"]' in answers[1]


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(cli, "_WINDOWS", True)


def test_a_pipe_on_windows_is_written_in_utf8(monkeypatch, windows):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert run(monkeypatch, "define", "кот") == 0
    assert "КОТ" in sys.stdout.buffer.getvalue().decode()


def test_a_closed_pipe_on_windows_is_no_error(monkeypatch, windows, tmp_path, capsys):
    def closed(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "pipe").open("w") as file, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", SimpleNamespace(write=closed, fileno=file.fileno))
        code = run(patch, "define", "cat", "--json")
    assert (code, capsys.readouterr().err) == (0, "")
