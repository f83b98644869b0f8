"""Backing up and restoring from the settings screen. Either may run on another thread."""

import time
from pathlib import Path

from swipe_tui.places import named_file
from swipe_tui.storage.backup import back_up
from swipe_tui.storage.restore import restore
from swipe_tui.text import counted


def usual_name() -> str:
    return str(Path("~") / time.strftime("swipe-%Y-%m-%d.swipe"))


def back_up_to(name: str) -> list[str]:
    path = named_file(name)
    return [f"Backed up {counted(back_up(path), 'game')} and all else to {path}"]


def restore_from(name: str) -> list[str]:
    return restore(named_file(name))
