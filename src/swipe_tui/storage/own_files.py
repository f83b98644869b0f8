"""Reading the small files that the game writes and people edit."""

import os
from pathlib import Path


def read_own_file(path: Path, limit: int) -> str:
    """The text however it was saved, or nothing if the file is missing or empty."""
    # A byte-order mark alone is what Notepad saves for an empty file.
    if not os.path.isfile(path) or path.stat().st_size <= 3:  # noqa: PTH113 (never raises)
        return ""
    from swipe_tui.words.listfile import read_text

    return read_text(path, limit)
