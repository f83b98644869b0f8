"""The data that ships with the game: where it is, and how its plain lists of words are read."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; an editable install leaves it in the checkout.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1] / "data"

WORDLISTS = _DATA / "wordlists"
DECKS = _DATA / "decks"
LANGUAGES = _DATA / "languages"


def read_words(path: Path) -> frozenset[str]:
    """The words of a file, in capitals. A line that starts with `#` is a comment."""
    lines = path.read_text(encoding="utf-8").upper().splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
