"""Reading and writing the settings, which are kept in a commented TOML file."""

import re
import tomllib
from pathlib import Path

import msgspec

from swipe_tui.errors import InputError
from swipe_tui.places import read_own_file, settings_file, write_whole
from swipe_tui.seats.keymap import KeyMap
from swipe_tui.settings import OPTIONS, Setting, Settings, Value
from swipe_tui.text import listed
from swipe_tui.textfile import KB

_LARGEST = 100 * KB
_QUOTED = re.compile(r'^([ \t]*\w+[ \t]*=[ \t]*)["“]([^"“”\n]*)["”](?=[ \t]*(#|$))', re.MULTILINE)
_ESCAPED = re.compile(r"([^\\]|\\\\|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8})*+")


def load_settings() -> Settings:
    return read_settings(read_own_file(settings_file(), _LARGEST), settings_file())


def read_settings(text: str, path: Path) -> Settings:
    """Raises InputError, naming the setting and its allowed values, for any that is wrong."""
    try:
        values = tomllib.loads(_QUOTED.sub(_as_meant, text))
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
            raise InputError(f"{path}: {name} cannot be {wrong}; use {_allowed(OPTIONS[name])}")
    return Settings(**{name: value for name, value in values.items() if value != ""}, keys=keys)


def save_settings(changes: dict[str, Value]) -> None:
    """Write these values, keeping the file's comments and every other line as they are."""
    # It is slow to import, and most runs change no setting.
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
        f"\n# {option.about}\n# Use {_allowed(option)}.\n"
        f"{name} = {_as_toml(getattr(Settings(), name))}\n"
        for name, option in OPTIONS.items()
    )


def _allowed(option: Setting) -> str:
    if isinstance(option.allowed, range):
        return f"a whole number from {option.allowed[0]} to {option.allowed[-1]}"
    return listed([_as_toml(value) for value in option.allowed], "or") or "text in quotes"


def _as_toml(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f'"{value}"' if isinstance(value, str) else str(value)
