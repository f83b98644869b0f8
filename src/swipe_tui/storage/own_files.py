"""Reading the small files that the game writes and people edit."""

import os
from pathlib import Path


def read_own_file(path: Path, limit: int) -> str:
    """The text however it was saved, or nothing if the file is missing or empty."""
    if not os.path.isfile(path) or not path.stat().st_size:  # noqa: PTH113 (never raises)
        return ""
    from swipe_tui.words.listfile import read_text

    return read_text(path, limit)
