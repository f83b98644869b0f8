"""The small tables that are only words, with `#` comments."""

from pathlib import Path


def read_words(path: Path) -> frozenset[str]:
    lines = path.read_text(encoding="utf-8").upper().splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
