"""Reading the model-written tables that the word data is built from."""

from pathlib import Path

TABLES = Path(__file__).parent / "tables"


def rows(name: str) -> list[list[str]]:
    """Each line split at `|`, less blank lines and `#` comments."""
    lines = (TABLES / name).read_text(encoding="utf-8").splitlines()
    return [
        [cell.strip() for cell in line.split("|")]
        for line in lines
        if line and not line.startswith("#")
    ]


def words(name: str) -> set[str]:
    """The words of a table that has nothing else."""
    return {word.upper() for (line,) in rows(name) for word in line.split()}
