"""Settings, kept in a commented TOML file. One table of fields serves the file and the screen."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from swipe_tui.errors import InputError
from swipe_tui.seats.keymap import KeyMap
from swipe_tui.seats.keys import LAYOUTS
from swipe_tui.storage.cache import read_own_file
from swipe_tui.storage.places import settings_file, write_whole
from swipe_tui.text import listed
from swipe_tui.textfile import KB

THEMES = ("dark", "light", "high-contrast", "colour-blind")
_LARGEST = 100 * KB
_QUOTED = re.compile(r'^([ \t]*\w+[ \t]*=[ \t]*)["“]([^"“”\n]*)["”](?=[ \t]*(#|$))', re.MULTILINE)
_ESCAPED = re.compile(r"([^\\]|\\\\|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8})*+")
Value = str | bool | int | dict[str, str]


class Option(NamedTuple):
    """`allowed` is a range, some choices, or empty for any text."""

    label: str
    about: str
    allowed: Sequence[Value] = ()

    def accepts(self, value: object) -> bool:
        if isinstance(self.allowed, range):
            return type(value) is int and self.allowed[0] <= value <= self.allowed[-1]
        if not self.allowed:
            return isinstance(value, str)
        return type(value) is type(self.allowed[0]) and value in self.allowed

    @property
    def values(self) -> str:
        if isinstance(self.allowed, range):
            return f"a whole number from {self.allowed[0]} to {self.allowed[-1]}"
        return listed([_as_toml(value) for value in self.allowed], "or") or "text in quotes"


def _option(default: Value, label: str, about: str, allowed: Sequence[Value] = ()) -> Any:
    allowed = (True, False) if isinstance(default, bool) else allowed
    return field(default=default, metadata={"option": Option(label, about, allowed)})


@dataclass(frozen=True)
class Settings:
    theme: str = _option("dark", "Theme", "The colours. NO_COLOR turns them off.", THEMES)
    ascii: bool = _option(False, "ASCII only", "Draw with plain characters, for any font.")
    reduced_motion: bool = _option(False, "Reduced motion", "No flashes, pulses or confetti.")
    volume: int = _option(70, "Volume", "How loud the sounds are; 0 is silent.", range(0, 101, 10))
    bell: bool = _option(False, "Bell", "Ring the terminal's bell on a buzz and a win.")
    shuffle_pool: bool = _option(False, "Shuffle the pool", "Show it in a new order at each flip.")
    layout: str = _option("us", "Keyboard", "So that a shifted key still buzzes.", tuple(LAYOUTS))
    wordlist: str = _option("standard", "Word list", "standard, generous, or the path of a list.")
    table_deck: str = _option("", "Table Cards", "The path of your own Word Wipe Table Cards.")
    hand_deck: str = _option("", "Hand Cards", "The path of your own Word Wipe Hand Cards.")
    tie_ms: int = _option(
        50, "Tie window, ms", "Buzzes this close are a tie; 0 is no ties.", range(0, 501, 10)
    )
    flip_guard_ms: int = _option(
        250, "Buzz guard, ms", "A buzz this soon after a flip is ignored.", range(0, 2001, 50)
    )
    flip_gap_ms: int = _option(
        700, "Flip gap, ms", "The least time between two flips.", range(0, 5001, 100)
    )
    head_start_ms: int = _option(
        300, "Head start, ms", "A junior's head start on the buzzer.", range(0, 3001, 50)
    )
    whose_word: bool = _option(True, "Ask whose word", "After a close race, ask who typed it.")
    touch_ms: int = _option(
        0, "Touch delay, ms", "A phone's buzz counts as this much sooner.", range(0, 101, 10)
    )
    first_letter_s: int = _option(
        3, "First letter, s", "Time to type the first letter.", range(1, 61)
    )
    next_letter_s: int = _option(
        2, "Each letter, s", "Time added by each letter that lengthens the word.", range(1, 61)
    )
    spoken_count_s: int = _option(
        3, "Spoken count, s", "Time to say the word in spoken play.", range(1, 31)
    )
    sit_out_s: int = _option(5, "Sit-out, s", "The wait after a wrong or empty buzz.", range(61))
    last_chance_s: int = _option(
        10, "Last chance, s", "Time for one more word when the end is called.", range(61)
    )
    keys: dict[str, str] = field(default_factory=dict)
    """The actions that have been moved to other keys."""


OPTIONS: dict[str, Option] = {
    each.name: each.metadata["option"] for each in fields(Settings) if each.metadata
}


def load_settings() -> Settings:
    """Raises InputError, naming the setting and its allowed values, for any that is wrong."""
    text = _read()
    if not text:
        return Settings()
    import tomllib

    import msgspec

    path = settings_file()
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None
    keys = values.pop("keys", {})
    try:
        KeyMap(msgspec.convert(keys, dict[str, str]))
    except (ValueError, msgspec.ValidationError) as error:
        raise InputError(f"{path}, under [keys]: {error}") from None
    for name, value in values.items():
        if name not in OPTIONS:
            raise InputError(f"{path}: no setting is called {name}; there are {', '.join(OPTIONS)}")
        if not OPTIONS[name].accepts(value):
            wrong = _as_toml(value)[:60]
            raise InputError(f"{path}: {name} cannot be {wrong}; use {OPTIONS[name].values}")
    return Settings(**{name: value for name, value in values.items() if value != ""}, keys=keys)


def save_settings(changes: dict[str, Value]) -> None:
    """Write these values, keeping the file's comments and every other line as they are."""
    import tomlkit

    path = settings_file()
    try:
        document = tomlkit.parse(_read() or _template())
        document.update(changes)
        write_whole(path, document.as_string())
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    except tomlkit.exceptions.TOMLKitError as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None


def _read() -> str:
    return _QUOTED.sub(_as_meant, read_own_file(settings_file(), _LARGEST))


def _as_meant(found: re.Match[str]) -> str:
    """Mend curly quotes, and a Windows path whose backslashes TOML would take for escapes."""
    text = found[2] if _ESCAPED.fullmatch(found[2]) else found[2].replace("\\", "\\\\")
    return f'{found[1]}"{text}"'


def _template() -> str:
    return "# Settings for swipe. Delete a line to go back to its default.\n" + "".join(
        f"\n# {option.about}\n# Use {option.values}.\n"
        f"{name} = {_as_toml(getattr(Settings(), name))}\n"
        for name, option in OPTIONS.items()
    )


def _as_toml(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f'"{value}"' if isinstance(value, str) else str(value)
