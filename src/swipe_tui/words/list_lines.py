"""Cutting a word list into lines, and a line into its first entry and the rest."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

DELIMITERS = ",;\t|"

# Word processors and web pages leave these behind.
_LOOKALIKES = {
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\xad", ""),
    **dict.fromkeys("\xa0\u2009\u202f\u3000", " "),
    **dict.fromkeys("\x0b\x0c\x85\u2028\u2029", "\n"),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("\u2010\u2011", "-"),
}
_COMMENT = re.compile(r"""["']?(#|//|;+[^;]*$|%|-- |```)|sep=.$""")
_TRAILING_COMMENT = re.compile(r"\s(#|//).*")
_NUMBERING = re.compile(
    r"""(\(?\d+[.):]\s*|"?\d+"?\s*[,;\t|]\s*|\d+ +(- +)?|[-*•·–] +|• *)(?=\S)"""
)
_BREAK = re.compile(r"(?P<cells>[,;\t|])|\s[-–—=]+(\s|$)|[:=–—(\[]|--")
_QUOTED = r'"((?:[^"]|"")*+)"'
_QUOTED_START = re.compile(_QUOTED)
_CELLS = {mark: re.compile(rf" *(?:{_QUOTED} *|([^{mark}]*))(?:[{mark}]|$)") for mark in DELIMITERS}
_OPENS_CELL = re.compile(r'[,;\t]"(?:[^"]|"")*+$')
_CLOSES_CELL = re.compile(r'(?:[^"]|"")*+"([,;\t]|\s*$)')
_TALLEST_CELL = 20


class Shape(Enum):
    ALONE = auto()  # cat
    CELLS = auto()  # cat,noun
    DEFINED = auto()  # cat - a pet
    SPACED = auto()  # CAT a pet


class Line(NamedTuple):
    number: int
    text: str
    indented: bool = False
    then: str = "text"
    """What follows it: `text`, a `gap`, or a `rule` such as `=====`."""


class Parts(NamedTuple):
    shape: Shape
    head: str
    """Up to the first delimiter or mark of a definition: several words, if the shape is SPACED."""
    delimiter: str = ""


def content_lines(text: str) -> list[Line]:
    """Less blank lines, empty rows, comments and rules. A cell of several lines becomes one."""
    for lookalike, plain in _LOOKALIKES.items():
        text = text.replace(lookalike, plain)
    raw = text.split("\n")
    lines: list[Line] = []
    numbered = enumerate(raw, 1)
    for number, whole in numbered:
        if whole.isalpha():
            lines.append(Line(number, whole))
            continue
        line = whole.strip(" ")
        bare = line.strip(DELIMITERS + '" ')
        if not bare.strip("-=_*~+:| "):
            if lines and lines[-1].number == number - 1 and number < len(raw):
                lines[-1] = lines[-1]._replace(then="rule" if bare else "gap")
        elif not _COMMENT.match(line.lstrip()):
            if line.count('"') % 2 and _OPENS_CELL.search(line):
                height = _rest_of_cell(raw[number : number + _TALLEST_CELL])
                line = " ".join([line, *(more for _, more in islice(numbered, height))])
            if '"' not in line:
                line = _TRAILING_COMMENT.sub("", line)
            lines.append(Line(number, line.strip(" |"), whole[0] in " \t"))
    return lines


def _rest_of_cell(following: list[str]) -> int:
    """How many more lines an open quote runs for: none, if it is never properly closed."""
    for height, line in enumerate(following, 1):
        if _CLOSES_CELL.match(line):
            return height
        if '"' in line.replace('""', ""):
            break
    return 0


def unnumbered(text: str) -> str:
    """Without a bullet, a number, or empty cells in front."""
    text = text.lstrip(DELIMITERS + " ")
    numbering = _NUMBERING.match(text)
    return text[numbering.end() :] if numbering else text


def parts(text: str) -> Parts:
    if text.isalpha():
        return Parts(Shape.ALONE, text)
    text = unnumbered(text)
    quoted = _QUOTED_START.match(text)
    found = _BREAK.search(text, quoted.end() if quoted else 1)
    head = (text[: found.start()] if found else text).strip()
    delimiter = (found and found["cells"]) or ""
    if " " in head and not (quoted and delimiter):
        return Parts(Shape.SPACED, head, delimiter)
    if not found:
        return Parts(Shape.ALONE, head)
    return Parts(Shape.CELLS if delimiter else Shape.DEFINED, head, delimiter)


def cells(text: str, delimiter: str) -> Iterator[str]:
    """As a spreadsheet reads a row, but for an empty last cell."""
    for found in _CELLS[delimiter].finditer(text):
        if found[0]:
            yield (found[1] or found[2] or "").strip()


def bare(entry: str) -> str:
    """Without quotes, or the marks that clubs put after new or doubtful words."""
    if entry[:1] in "\"'" and entry[-1:] == entry[:1]:
        entry = entry[1:-1].strip()
    return entry.rstrip("*#+$") or entry
