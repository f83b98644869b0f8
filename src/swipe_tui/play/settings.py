"""What the settings screen does with files and typed text. A backup may run on another thread."""

import time
from pathlib import Path

from swipe_tui.errors import InputError
from swipe_tui.places import named_file, settings_file
from swipe_tui.play.resources import Resources
from swipe_tui.storage.backup import back_up
from swipe_tui.storage.decks import read_deck
from swipe_tui.storage.household import parse_rulings
from swipe_tui.storage.restore import restore
from swipe_tui.text import counted


def settings_path() -> str:
    return str(settings_file())


def use_deck(resources: Resources, setting: str, path: str) -> str:
    """Returns a line on what was read. A deck that cannot be read raises InputError."""
    summary = read_deck(path).summary()
    resources.change(setting, path)
    return summary


def add_rulings(resources: Resources, text: str) -> None:
    """Raises InputError if the text is no ruling."""
    try:
        rulings = parse_rulings(text, resources.settings.language)
    except InputError:
        raise InputError("type one word, or two for a pair") from None
    for entry, allowed in rulings.items():
        resources.rule(entry, allowed)


def usual_backup_name() -> str:
    return str(Path("~") / time.strftime("swipe-%Y-%m-%d.swipe"))


def back_up_to(name: str) -> list[str]:
    path = named_file(name)
    return [f"Backed up {counted(back_up(path), 'game')} and all else to {path}"]


def restore_from(name: str) -> list[str]:
    return restore(named_file(name))
