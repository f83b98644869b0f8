"""Finding a list's entries, in whichever format it has."""

import re
from collections.abc import Iterable, Iterator

from swipe_tui.cache import OnProgress
from swipe_tui.words.lists.columns import ListEntry, bare, entries
from swipe_tui.words.lists.data import data_table
from swipe_tui.words.lists.exports import exported_table
from swipe_tui.words.lists.text import plain_table, word_and_meaning

_PIECE = re.compile(r"[^,;\t|]+")


def find_entries(
    text: str, suffix: str, phrases: bool, progress: OnProgress
) -> tuple[str, str, Iterator[ListEntry]]:
    """How the text was read, what the entries' numbers count, and the entries."""
    sheet = data_table(text, suffix) or exported_table(text) or plain_table(text, phrases)
    layout, found = entries(sheet, phrases)
    return layout, sheet.unit, _pieces(found, text.count("\n"), progress)


def _pieces(
    found: Iterable[ListEntry], line_count: int, progress: OnProgress
) -> Iterator[ListEntry]:
    """A cell may hold several words (`cat, dog`), or a meaning too (`cat - a pet`)."""
    for count, entry in enumerate(found):
        number, text, meaning = entry
        if count % 10_000 == 0:
            progress(min(number / (line_count + 1), 1))
        if meaning is None or text.isalnum():
            yield entry
        else:
            words, *own_meaning = word_and_meaning(text)
            for piece in _PIECE.finditer(words):
                if any(map(str.isalpha, piece[0])):
                    word = bare(piece[0].strip().removeprefix("and "))
                    yield ListEntry(number, word, meaning or "".join(own_meaning))
