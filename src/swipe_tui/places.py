"""Where things are kept: the platform's folders, or all in SWIPE_HOME when that is set."""

import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from swipe_tui.errors import InputError
from swipe_tui.languages import ENGLISH
from swipe_tui.textfile import read_text


def _folder(kind: str) -> Path:
    if home := os.environ.get("SWIPE_HOME"):
        try:
            return Path(home).expanduser() / ("cache" if kind == "cache" else "")
        except RuntimeError:
            raise InputError(f"SWIPE_HOME is in a home folder that is unknown: {home}") from None
    folder: Path = getattr(platformdirs, f"user_{kind}_path")("swipe-tui", appauthor=False)
    return folder


def store_file() -> Path:
    return _folder("data") / "swipe.db"


def backups_dir(store: Path | None = None) -> Path:
    return (store or store_file()).with_name("backups")


def settings_file() -> Path:
    return _folder("config") / "settings.toml"


def household_file(language: str = ENGLISH) -> Path:
    name = "household" if language == ENGLISH else f"household-{language}"
    return _folder("config") / f"{name}.txt"


def cache_dir() -> Path:
    return _folder("cache")


def named_file(name: str) -> Path:
    """The file that a user named. Dropping one on a terminal adds quotes or backslashes."""
    readings = [name, name.strip().strip("\"'")]
    with suppress(ValueError):
        readings.append(" ".join(shlex.split(name)))
    # pathlib's expanduser and exists raise on an unknown user or an overlong name. These do not.
    paths = list(map(os.path.expanduser, readings))
    return Path(next(filter(os.path.exists, paths), paths[1]))


def read_own_file(path: Path, limit: int) -> str:
    """A file that the game writes and people edit. It is empty if it is missing."""
    return read_text(path, limit) if os.path.isfile(path) else ""  # noqa: PTH113 (never raises)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft that then takes the file's place, so a crash leaves the old one or the new."""
    # `Path.resolve` raises RuntimeError at a loop of links.
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.unlink(missing_ok=True)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, text: str, modified: float | None = None) -> None:
    Path(os.path.realpath(path)).parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="")
        if modified is not None:
            os.utime(draft, (modified, modified))
