"""Changes to the settings that first need a file or some text to be read."""

from swipe_tui.errors import InputError
from swipe_tui.places import settings_file
from swipe_tui.play.resources import Resources
from swipe_tui.storage.decks import read_deck
from swipe_tui.storage.household import parse_rulings


def settings_path() -> str:
    return str(settings_file())


def use_deck(resources: Resources, setting: str, path: str) -> str:
    """Returns a line on what was read. A deck that cannot be read raises InputError."""
    summary = read_deck(path).summary()
    resources.change(setting, path)
    return summary


def add_rulings(resources: Resources, text: str) -> str | None:
    """Why the text is no ruling, or None once it is remembered."""
    try:
        rulings = parse_rulings(text, resources.settings.language)
    except InputError:
        return "Type one word, or two for a pair"
    for entry, allowed in rulings.items():
        resources.rule(entry, allowed)
    return None
