"""Reading a user's word list or deck: its words, their meanings, and what was skipped."""

import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TextIO

from swipe_tui.errors import InputError
from swipe_tui.loading import Progress
from swipe_tui.text import counted, fold, is_word, listed, printable, shortened
from swipe_tui.textfile import MB, decode, read_bytes
from swipe_tui.words.list_layout import Entry, Line, entries

LARGEST = 64 * MB
MOST_WORDS, MOST_LETTERS = 750_000, 10_000_000
LONGEST_LINE = 10_000_000
LONGEST_WORD = 64
LONGEST_CARD = 20

_TOO_LONG = f"it is too long: the limit is {MOST_WORDS:,} lines or words"
_LONGEST_MEANING = 500
_LINES_NAMED = 5
# Word processors and web pages leave these behind.
_PLAIN = str.maketrans("\xa0\u202f“”„‘’‐‑", '  """\'\'--', "\ufeff\u200b\u200e\u200f\u2060\xad")
_COMMENT = re.compile(
    r'^sep=.$|\x1a|^\s*+(#(?![,;\t|])|//).*|\s(#|//)[^"\t]{0,200}$| \((n|v|adj|adv)\.?\)(?=,|$)'
)
_UNUSUAL = re.compile(f"[#/(=\x1a{''.join(map(chr, _PLAIN))}]")
_CARD = re.compile(r"[A-Z]+(?:[-' ][A-Z]+)*")


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str

    def __str__(self) -> str:
        return f"line {self.line} '{printable(self.text)}' ({self.reason})"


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


def read_list(path: Path) -> WordList:
    """At least one word, in capitals, or an InputError that names the file and the cause."""
    return parse_list(read_bytes(path, LARGEST), path)


def parse_list(
    raw: bytes, path: Path, cards: bool = False, progress: Progress = lambda _: None
) -> WordList:
    """As `read_list`. `cards` lets YO-YO and ICE CREAM through."""
    if max(raw.count(b"\n"), raw.count(b"\r")) > MOST_WORDS:
        raise InputError(f"{path}: {_TOO_LONG}")
    lines = _lines(
        io.TextIOWrapper(io.BytesIO(decode(raw, path).encode()), "utf-8"),
        lambda place: progress(place / len(raw)),
    )
    try:
        return _collect(*entries(lines, cards), cards)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _lines(text: TextIO, reached: Progress) -> Iterator[Line]:
    """Numbered, less comments and blank lines."""
    lines = chain.from_iterable(map(_split, iter(lambda: text.readline(LONGEST_LINE + 1), "")))
    for number, line in enumerate(lines, 1):
        if number % 10_000 == 1:
            reached(text.buffer.tell())
        if _UNUSUAL.search(line):
            line = _COMMENT.sub("", line.translate(_PLAIN))
        if line.strip().strip(',;\t|" '):
            yield number, line.rstrip()


def _split(line: str) -> list[str]:
    """Word processors have line breaks of their own."""
    if len(line.removesuffix("\n")) > LONGEST_LINE:
        raise InputError(f"a line is too long: the limit is {LONGEST_LINE:,} characters")
    return line.splitlines()


def _collect(layout: str, found: Iterator[Entry], cards: bool) -> WordList:
    meanings: dict[str, str] = {}
    skipped, letters = [], 0
    for line, text, meaning in islice(found, MOST_WORDS):
        word = " ".join(fold(text[: 4 * LONGEST_WORD]).split())
        if reason := "a heading" if meaning is None else _fault(word, cards):
            skipped.append(Skipped(line, shortened(text, 30).replace("\t", " "), reason))
            continue
        if (letters := letters + len(word)) > MOST_LETTERS:
            raise InputError(f"it is too long: the limit is {MOST_LETTERS:,} letters of words")
        said = meanings.setdefault(word, "")
        if meaning and meaning.strip() not in said and any(map(str.isalpha, meaning)):
            meaning = shortened(f"{said}; {meaning}".lstrip("; "), _LONGEST_MEANING)
            meanings[word] = printable(" ".join(meaning.split()))
    if next(found, None):
        raise InputError(_TOO_LONG)
    if not meanings:
        raise InputError(f"it has no words: {skipped[0] if skipped else 'it is empty'}")
    return WordList(
        list(meanings), {word: said for word, said in meanings.items() if said}, skipped, layout
    )


def _fault(word: str, cards: bool) -> str:
    if not (_CARD.fullmatch(word) if cards else is_word(word)):
        return "more than one word" if " " in word and not cards else "not only the letters A to Z"
    longest = LONGEST_CARD if cards else LONGEST_WORD
    if len(word) > longest:
        return f"over {longest} letters"
    return "a single letter" if len(word) == 1 else ""
