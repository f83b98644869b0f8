"""Reading a user's word list or deck: its words, their meanings, and what was skipped."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from swipe_tui.cache import OnProgress
from swipe_tui.errors import InputError
from swipe_tui.languages import Language, language_of
from swipe_tui.text import (
    counted,
    in_capitals,
    is_letters,
    listed,
    printable,
    shortened,
)
from swipe_tui.textfile import MB, decode, read_bytes
from swipe_tui.words.lexicon import UNLISTED_LEVEL, Lexicon, pack

LARGEST = 64 * MB
MOST_WORDS, MOST_LETTERS = 750_000, 10_000_000
LONGEST_WORD = 64
LONGEST_CARD = 20

_TOO_LONG = f"it is too long: the limit is {MOST_WORDS:,} lines or words"
_LONGEST_MEANING = 500
_LINES_NAMED = 5
# Word processors and web pages leave these behind.
_PLAIN = {
    **dict(zip("\xa0\u202f‘’‐‑", "  ''--", strict=True)),
    **dict.fromkeys("\u200b\u200e\u200f\u2060\xad", ""),
}
# A list that was copied from a chat or a web page may still have Markdown's fence round it.
_FENCE = re.compile(r"(?m)^```\w*$")


class Skipped(NamedTuple):
    """`line` counts items instead in JSON and YAML, and `unit` says which."""

    line: int
    text: str
    reason: str
    unit: str

    def __str__(self) -> str:
        return f"{self.unit} {self.line} '{printable(shortened(self.text, 30))}' ({self.reason})"


class WordList(NamedTuple):
    """Blank lines, comments and repeats are dropped without being counted as skipped."""

    words: list[str]
    meanings: dict[str, str]
    skipped: list[Skipped]
    layout: str

    def summary(self) -> str:
        """One line, safe to print."""
        read = f"Read {counted(len(self.words), 'word')}"
        read += f" and {counted(len(self.meanings), 'meaning')}" if self.meanings else ""
        read += f" ({self.layout})" if self.layout else ""
        named = list(map(str, self.skipped[:_LINES_NAMED]))
        if more := len(self.skipped) - len(named):
            named.append(f"{more:,} more")
        return f"{read}; skipped {listed(named)}" if named else read

    def packed(self, widest: Lexicon, progress: OnProgress | None = None) -> bytes:
        """What a `Lexicon` is made from. Words of the `widest` list keep their levels."""
        known = widest.levels()
        levels = {word: known.get(word, UNLISTED_LEVEL) for word in self.words}
        return pack(levels, progress, self.meanings)


def read_list(path: Path, language: Language | None = None) -> WordList:
    """At least one word, in capitals, or an InputError that names the file and the cause."""
    return parse_list(read_bytes(path, LARGEST), path, language=language)


def parse_list(
    raw: bytes,
    path: Path,
    cards: bool = False,
    progress: OnProgress = lambda _: None,
    language: Language | None = None,
) -> WordList:
    """As `read_list`. `cards` lets YO-YO, ICE CREAM and any script through."""
    # The formats' patterns are slow to compile, and most runs read no list.
    from swipe_tui.words.lists.formats import find_entries

    if max(raw.count(b"\n"), raw.count(b"\r")) > MOST_WORDS:
        raise InputError(f"{path}: {_TOO_LONG}")
    text = _FENCE.sub("", decode(raw, path))
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
        for odd, plain in _PLAIN.items():
            text = text.replace(odd, plain)
    try:
        layout, unit, found = find_entries(text, path.suffix.lower(), cards, progress)
        spelling = _as_card if cards else partial(_as_word, language or language_of())
        meanings, skipped = _collect(found, unit, spelling)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    given = {word: meaning for word, meaning in meanings.items() if meaning}
    return WordList(list(meanings), given, sorted(skipped), layout)


def _collect(
    found: Iterable[tuple[int, str, str | None]],
    unit: str,
    spelling: Callable[[str], tuple[str, str]],
) -> tuple[dict[str, str], list[Skipped]]:
    """Each word with its meaning, if any, and what was skipped."""
    meanings: dict[str, str] = {}
    skipped, letters = [], 0
    for count, (line, text, meaning) in enumerate(found, 1):
        if count > MOST_WORDS:
            raise InputError(_TOO_LONG)
        word, fault = ("", "a heading") if meaning is None else spelling(text[: 4 * LONGEST_WORD])
        if fault:
            skipped.append(Skipped(line, text, fault, unit))
            continue
        if (letters := letters + len(word)) > MOST_LETTERS:
            raise InputError(f"it is too long: the limit is {MOST_LETTERS:,} letters of words")
        said = meanings.setdefault(word, "")
        if meaning and meaning.strip() not in said and any(map(str.isalpha, meaning)):
            meaning = shortened(f"{said}; {meaning}".lstrip("; "), _LONGEST_MEANING)
            meanings[word] = printable(" ".join(meaning.split()))
    if not meanings:
        raise InputError(f"it has no words: {skipped[0] if skipped else 'it is empty'}")
    return meanings, skipped


def _as_word(language: Language, text: str) -> tuple[str, str]:
    """The word as tiles spell it, and why it cannot be used, if so."""
    word = " ".join(language.fold(text).split())
    if " " in word:
        return word, "more than one word"
    if not language.spells(word):
        return word, f"not only {language.letters}"
    return word, _wrong_length(word, LONGEST_WORD)


def _as_card(text: str) -> tuple[str, str]:
    card = " ".join(in_capitals(text).split())
    if not all(map(is_letters, re.split("[-' ]", card))):
        return card, "not only letters"
    # In a script with no capitals, such as Chinese, one sign may be a word.
    whole = len(card) == 1 and not card.isupper()
    return card, "" if whole else _wrong_length(card, LONGEST_CARD)


def _wrong_length(word: str, longest: int) -> str:
    if len(word) > longest:
        return f"over {longest} letters"
    return "a single letter" if len(word) == 1 else ""
