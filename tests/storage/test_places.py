import re
import shlex
import sys

import pytest

from swipe_tui.places import named_file

ESCAPED = pytest.param(
    lambda path: re.sub(r"([ '()])", r"\\\1", path),
    marks=pytest.mark.skipif(sys.platform == "win32", reason="only POSIX terminals escape paths"),
)


@pytest.mark.parametrize("dropped", [str, shlex.quote, '"{}"'.format, ESCAPED])
def test_a_file_dropped_on_the_terminal_is_found(tmp_path, dropped):
    path = tmp_path / "Ann's words (2).txt"
    path.touch()
    assert named_file(dropped(str(path)) + " ").samefile(path)
