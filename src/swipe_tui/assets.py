"""Where the data that ships with the game is."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; an editable install leaves it in the checkout.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1] / "data"

WORDLISTS = _DATA / "wordlists"
DECKS = _DATA / "decks"
