"""The README and the manual say what the program does."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from swipe_tui.cli import COMMANDS
from swipe_tui.settings import OPTIONS
from swipe_tui.storage.game_file import read_game
from swipe_tui.swipe.refusals import Reason
from tests.terminal import Terminal

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
README = PAGES[ROOT / "README.md"]


def test_every_command_opens_its_screen_and_closes_cleanly():
    commands = re.findall(r"^uv run swipe(.*?)#", README, flags=re.M)
    assert len(commands) >= 7
    for command in commands:
        with Terminal(*shlex.split(command)) as terminal:
            terminal.expect("face down" if "play" in command or "resume" in command else "Enter")
            terminal.send(" \x03")
            assert terminal.finish() == 0, command


@pytest.mark.skipif(sys.platform == "win32", reason="the example is for a POSIX shell")
def test_the_example_prints_what_it_says():
    (session,) = re.findall(r"```console\n(.*?)```", README, flags=re.S)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for example in session.split("$ ")[1:]:
        command, _, printed = example.partition("\n")
        done = subprocess.run(
            command, shell=True, capture_output=True, text=True, env={**os.environ, "PATH": path}
        )
        assert done.stdout == printed


def test_every_link_leads_somewhere():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            linked = (path.parent / target).resolve() if target else path
            assert linked.exists(), (path, target)
            if anchor:
                assert f"# {anchor.replace('-', ' ')}\n" in PAGES[linked].lower(), (path, anchor)


def test_the_manual_names_every_command_setting_and_reason():
    manual = "".join(PAGES.values())
    names = [
        *(f"`swipe {name}" for name in COMMANDS),
        *(f"`{name}`" for name in [*OPTIONS, *Reason]),
    ]
    assert [name for name in names if name not in manual] == []


def test_the_example_game_file_opens(tmp_path):
    example = re.search(r"swipe-game 2 .*?(?=```)", PAGES[ROOT / "docs" / "files.md"], flags=re.S)
    (tmp_path / "game.txt").write_text(example[0])
    assert read_game(tmp_path / "game.txt")[1].table.pool == "T"
