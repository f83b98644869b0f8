"""A frame under construction: rows of spans, later ones painting over earlier ones.

An ink is a few words: a colour of the theme, `on` and another, and any of `bold`, `underline`,
`strike` and `lit`. Text is never parsed, so a name like `[red]` is only a name.
"""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from swipe_tui.text import printable

Piece = tuple[str, str]
"""Some text and its ink."""
Line = Sequence[Piece]
Span = tuple[int, str, str]

_LIGHT, _HEAVY = list("╭─╮│╰╯"), list("┏━┓┃┗┛")


class Clickable(NamedTuple):
    x: int
    y: int
    width: int
    run: Callable[[], object]


class Wheel(NamedTuple):
    columns: range
    rows: range
    turn: Callable[[int], object]


def width_of(line: str | Line) -> int:
    if isinstance(line, str):
        return len(line) if line.isascii() else cell_len(line)
    return sum(width_of(text) for text, _ in line)


def shorten(text: str, width: int) -> str:
    if width_of(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


class Canvas:
    """Whatever falls outside it is clipped."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.rows: list[list[Span]] = [[] for _ in range(height)]
        self.links: list[Clickable] = []
        self.wheels: list[Wheel] = []
        self._left = self._top = 0

    def area(self, x: int, y: int, width: int | None = None, height: int | None = None) -> "Canvas":
        """A part of this canvas, with its own origin. It reaches the far edges by default."""
        part = copy(self)
        x, y = max(x, 0), max(y, 0)
        part._left, part._top = self._left + x, self._top + y
        part.width = max(min(self.width - x, self.width if width is None else width), 0)
        part.height = max(min(self.height - y, self.height if height is None else height), 0)
        return part

    def middle(self, width: int, height: int | None = None) -> "Canvas":
        height = self.height if height is None else height
        return self.area((self.width - width) // 2, (self.height - height) // 2, width, height)

    def put(self, x: int, y: int, text: str, ink: str = "") -> int:
        """Returns the column after the text. Too long a text ends in an ellipsis."""
        text = printable(text)
        end = x + width_of(text)
        if 0 <= y < self.height and 0 <= x < self.width and text:
            shown = text if end <= self.width else shorten(text, self.width - x)
            self.rows[self._top + y].append((self._left + x, shown, ink))
        return end

    def write(self, x: int, y: int, line: Line) -> int:
        for text, ink in line:
            x = self.put(x, y, text, ink)
        return x

    def centre(self, y: int, line: str | Line, ink: str = "") -> None:
        line = [(line, ink)] if isinstance(line, str) else line
        self.write(max((self.width - width_of(line)) // 2, 0), y, line)

    def centre_lines(self, y: int, lines: Iterable[str | Line], ink: str = "") -> None:
        for row, line in enumerate(lines, y):
            self.centre(row, line, ink)

    def right(self, y: int, line: Line) -> int:
        """Returns the column where it starts."""
        x = max(self.width - width_of(line), 0)
        self.write(x, y, line)
        return x

    def lines(self, lines: Iterable[Line], y: int = 0) -> int:
        """Returns the row after the last."""
        for line in lines:
            self.write(0, y, line)
            y += 1
        return y

    def fill(self, ink: str, char: str = " ") -> None:
        for y in range(self.height):
            self.put(0, y, char * self.width, ink)

    def box(self, ink: str = "faint", title: Line = (), heavy: bool = False) -> "Canvas":
        """Draw a border round the edge, and return what is inside, less a column each side."""
        top_left, across, top_right, side, low_left, low_right = _HEAVY if heavy else _LIGHT
        bar = across * (self.width - 2)
        self.put(0, 0, top_left + bar + top_right, ink)
        for y in range(1, self.height - 1):
            self.put(0, y, side, ink)
            self.put(self.width - 1, y, side, ink)
        self.put(0, self.height - 1, low_left + bar + low_right, ink)
        if title:
            self.area(1, 0, self.width - 2, 1).write(0, 0, [(" ", ""), *title, (" ", "")])
        return self.area(2, 1, self.width - 4, self.height - 2)

    def link(self, x: int, y: int, width: int, run: Callable[[], object]) -> None:
        """A click here calls `run`."""
        if 0 <= y < self.height:
            self.links.append(Clickable(self._left + x, self._top + y, width, run))

    def wheel(self, turn: Callable[[int], object]) -> None:
        """The mouse's wheel over this canvas calls `turn`, with -1 for up and 1 for down."""
        columns = range(self._left, self._left + self.width)
        self.wheels.append(Wheel(columns, range(self._top, self._top + self.height), turn))

    def layer(self) -> "Canvas":
        """A blank canvas in the same place, to draw once and `overlay` on many frames."""
        layer = copy(self)
        layer.rows, layer.links = [[] for _ in self.rows], []
        return layer

    def overlay(self, layer: "Canvas") -> None:
        for row, more in zip(self.rows, layer.rows, strict=True):
            row.extend(more)

    @property
    def place(self) -> tuple[int, ...]:
        """Equal for two canvases whose layers are interchangeable."""
        return self._left, self._top, self.width, self.height, len(self.rows)
