"""Reading users' text files and word lists, however they were saved."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from swipe_tui.errors import InputError
from swipe_tui.text import counted, fold, is_word, listed, printable
from swipe_tui.words.list_layout import Layout, entries

LARGEST = 64 * 1024 * 1024
LONGEST_WORD = 64

_SAMPLE = 4096
_LONGEST_ECHO = 30
_LINES_NAMED = 5
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet, document or archive (.xlsx, .docx, .zip)",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or document (.xls, .doc)",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document (.rtf)",
    b"\x1f\x8b": "a compressed file (.gz)",
}
# UTF-32 comes first, as its little-endian mark starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROLS = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
}


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


class WordList(NamedTuple):
    """Blank lines, comments and repeats are dropped without being counted as skipped."""

    words: list[str]
    skipped: list[Skipped]
    layout: Layout

    def summary(self) -> str:
        """One line, safe to print."""
        read = f"Read {counted(len(self.words), 'word')}{self.layout.value}"
        if not self.skipped:
            return read
        named = [
            f"line {line} '{printable(text)}' ({reason})"
            for line, text, reason in self.skipped[:_LINES_NAMED]
        ]
        if more := len(self.skipped) - len(named):
            named.append(f"{more:,} more")
        return f"{read}; skipped {listed(named)}"


def read_text(path: Path, limit: int = LARGEST) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with every line ending made `\\n`. It may be empty."""
    raw = _read_bytes(path, limit)
    for start, kind in _NOT_TEXT.items():
        if raw.startswith(start):
            raise InputError(f"{path} is {kind}, not text: save it as plain text or CSV")
    sample = _decode(raw[:_SAMPLE])
    if "\0" in sample or len(_CONTROLS.findall(sample)) > 2 + len(sample) // 50:
        raise InputError(f"{path} is a binary file, not text")
    # DOS ended its files with Ctrl+Z.
    return _decode(raw).removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def parse_list(
    text: str, path: Path, hyphens: bool = False, longest: int = LONGEST_WORD
) -> WordList:
    """At least one word, or an InputError that names `path`. `hyphens` lets YO-YO through."""
    layout, found = entries(text)
    words: dict[str, None] = {}
    skipped = []
    for line, entry, reason in found:
        word = fold(entry)
        if reason := reason or _fault(word, hyphens, longest):
            shown = entry if len(entry) <= _LONGEST_ECHO else entry[:_LONGEST_ECHO] + "…"
            skipped.append(Skipped(line, shown, reason))
        else:
            words[word] = None
    if words:
        return WordList(list(words), skipped, layout)
    if skipped:
        line, shown, reason = skipped[0]
        raise InputError(f"{path} has no words: line {line} is '{printable(shown)}' ({reason})")
    raise InputError(f"{path} is empty: it has no words")


def _fault(word: str, hyphens: bool, longest: int) -> str:
    if not (is_word(word) or (hyphens and all(map(is_word, word.split("-"))))):
        return "more than one word" if " " in word else "not only the letters A to Z"
    if len(word) > longest:
        return f"over {longest} letters"
    return "a single letter" if len(word) == 1 else ""


def _read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file")
        if path.stat().st_size <= limit:
            with path.open("rb") as file:
                # A pipe has no size until it is read.
                if len(raw := file.read(limit + 1)) <= limit:
                    return raw
    except FileNotFoundError:
        raise InputError(f"{path} does not exist") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from None
    except ValueError:
        raise InputError(f"{str(path)!r} cannot be the name of a file") from None
    most = f"{limit / 2**20:g} MB" if limit >= 2**20 else counted(limit, "byte")
    raise InputError(f"{path} is too large: the limit is {most}")


def _decode(raw: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if raw.startswith(mark):
            return raw.decode(encoding, "replace")
    # Without a mark, UTF-16 gives itself away by a zero in nearly every other byte.
    for encoding, high_bytes in (("utf-16-le", raw[1:_SAMPLE:2]), ("utf-16-be", raw[:_SAMPLE:2])):
        if high_bytes.count(0) > 0.8 * len(high_bytes):
            return raw.decode(encoding, "replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Byte by byte, so that a list pasted together from both kinds of file reads whole.
        return raw.decode("utf-8-sig", "surrogateescape").translate(_WINDOWS_1252)
