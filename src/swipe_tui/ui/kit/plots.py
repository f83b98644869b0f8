"""Line and bar plots in the theme's inks."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from swipe_tui.ui.kit.canvas import Canvas, Line, Span, shorten, width_of
from swipe_tui.ui.kit.prose import meter, pack

Point = tuple[float, float]
Labeller = Callable[[float], str]

_MARKERS = "ox+*#@%="
_MARKER_GAP = 12
_BRAILLE = 0x2800
# A Braille cell's bits, by column and then by row from the bottom.
_DOTS = (0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08)
_LABEL_GAP = 10
_HALF_A_YEAR = 183 * 86_400
_LEAST_WIDTH, _LEAST_HEIGHT = 16, 3


class PlotLine(NamedTuple):
    """`points` are finite, in order of x. With no `marker`, it is given one."""

    name: str
    points: Sequence[Point]
    ink: str = "accent"
    marker: str = ""


class Bar(NamedTuple):
    """`note` is written after the bar, in place of the bare value."""

    label: str
    value: float
    ink: str = "accent"
    note: str = ""


class _Range(NamedTuple):
    low: float
    high: float

    def share(self, value: float) -> float:
        return min(max((value - self.low) / (self.high - self.low), 0), 1)


def number(value: float) -> str:
    return f"{round(value, 2):,g}"


def dated(noun: str, times: Sequence[float | None]) -> Labeller:
    """For things numbered from 1 that happened at these times, if known: `3 Mar #12`.

    Over more than half a year, the year takes the number's place.
    """
    known = [at for at in times if at is not None]
    long = known and known[-1] - known[0] > _HALF_A_YEAR

    def label(x: float) -> str:
        if (at := times[round(x) - 1]) is None:
            return f"{noun} {x:,.0f}"
        day = date.fromtimestamp(at)
        return f"{day.day} {day:%b} {day.year if long else f'#{x:.0f}'}"

    return label


def line_plot(
    canvas: Canvas,
    series: Sequence[PlotLine],
    *,
    bottom: float = 0,
    top: float | None = None,
    x_label: Labeller = number,
    y_label: Labeller = number,
    cursor: float | None = None,
    legend: bool = True,
    empty: str = "Nothing to plot yet",
) -> None:
    """The y axis runs from `bottom` to `top`, or to a round number. `cursor` marks one x.

    The legend names the series that have a name, where there is room. An area too small for
    axes shows each series' latest value instead.
    """
    series = [
        one._replace(points=tuple(one.points), marker=one.marker or _MARKERS[n % len(_MARKERS)])
        for n, one in enumerate(series)
        if one.points
    ]
    if not series:
        canvas.centre(canvas.height // 2, empty, "muted")
        return
    if canvas.width < _LEAST_WIDTH or canvas.height < _LEAST_HEIGHT:
        latest = [[*_key(one), (f" {y_label(one.points[-1][1])}", "bold")] for one in series]
        canvas.lines(pack(latest, canvas.width))
        return
    keys = pack([_key(one) for one in series if one.name and legend], canvas.width)
    if len(keys) <= (canvas.height - 2) // 3:
        canvas.lines(keys, canvas.height - len(keys))
        canvas = canvas.area(0, 0, height=canvas.height - len(keys))

    first = min(one.points[0][0] for one in series)
    last = max(one.points[-1][0] for one in series)
    across = _Range(first, last) if last > first else _Range(first - 1, first + 1)
    up = _Range(bottom, top or _round_up(max(y for one in series for _, y in one.points)))
    field = _y_axis(canvas, up, y_label)
    axis = field.area(0, field.height - 1)
    field = field.area(0, 0, height=field.height - 1)
    mark = None if cursor is None else _dot(across.share(cursor), field.width * 2) // 2
    _x_axis(axis, across, _ticks(first, last, axis.width, x_label), mark)
    if mark is not None:
        field.area(mark, 0, 1).fill("accent", "│")
    for y, row in enumerate(_lines(tuple(series), across, up, field.width, field.height)):
        for x, text, ink in row:
            field.put(x, y, text, ink)


def bar_plot(
    canvas: Canvas,
    bars: Sequence[Bar],
    *,
    top: float | None = None,
    empty: str = "Nothing to plot yet",
) -> None:
    """A row for each bar, from 0 to `top` or to the greatest. Those that do not fit are counted."""
    if not bars:
        canvas.centre(canvas.height // 2, empty, "muted")
        return
    top = top or max(bar.value for bar in bars) or 1
    if len(bars) > canvas.height > 1:
        canvas.put(0, canvas.height - 1, f"and {len(bars) - canvas.height + 1} more", "muted")
        bars = bars[: canvas.height - 1]
    notes = [bar.note or number(bar.value) for bar in bars]
    label_width = min(max(width_of(bar.label) for bar in bars), canvas.width // 2)
    room = max(canvas.width - label_width - max(map(width_of, notes)) - 2, 0)
    for y, (bar, note) in enumerate(zip(bars, notes, strict=True)):
        canvas.put(0, y, shorten(bar.label, label_width))
        canvas.write(label_width + 1, y, [*meter(bar.value / top, room, bar.ink), (f" {note}", "")])


def _key(series: PlotLine) -> Line:
    return [(series.marker, f"{series.ink} bold"), (f" {series.name}".rstrip(), series.ink)]


def _round_up(value: float) -> float:
    """The next number whose half is round too."""
    if value <= 0:
        return 1
    unit: float = 10 ** floor(log10(value))
    unit = unit if unit == 1 else unit / 5
    return ceil(round(value / unit, 9)) * unit


def _ticks(first: float, last: float, width: int, label: Labeller) -> dict[float, str]:
    """Both ends, and as many whole numbers between as have room and a label of their own."""
    gaps = max(width // (width_of(label(last)) + 2 * _LABEL_GAP), 1)
    inner = (round(first + (last - first) * n / gaps) for n in range(1, gaps))
    ticks = {first: label(first), last: label(last)}
    for x in inner:
        if label(x) not in ticks.values():
            ticks[x] = label(x)
    return ticks


def _x_axis(canvas: Canvas, across: _Range, ticks: dict[float, str], mark: int | None) -> None:
    """A label under the mark gives way to it."""
    canvas.fill("faint", "─")
    for value, label in ticks.items():
        x = int((canvas.width - width_of(label) - 2) * across.share(value))
        if mark is None or not x < mark <= x + width_of(label):
            canvas.put(x, 0, f" {label} ", "muted")
    if mark is not None:
        canvas.put(mark, 0, "▲", "accent bold")


def _y_axis(canvas: Canvas, up: _Range, label: Labeller) -> Canvas:
    """Returns what is to the right of the axis."""
    rows = canvas.height - 1
    ticks = {rows - 1: label(up.low), 0: label(up.high)}
    if rows >= 5:
        ticks[rows // 2] = label((up.low + up.high) / 2)
    x = max(map(width_of, ticks.values()))
    for y in range(rows):
        canvas.area(0, y, x, 1).right(0, [(ticks.get(y, ""), "muted")])
        canvas.put(x, y, "┤" if y in ticks else "│", "faint")
    canvas.put(x, rows, "└", "faint")
    return canvas.area(x + 1, 0)


def _dot(share: float, dots: int) -> int:
    return round(share * (dots - 1))


def _joined(dots: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    for (x, y), (to_x, to_y) in pairwise(dots):
        steps = max(abs(to_x - x), abs(to_y - y), 1)
        for step in range(steps + 1):
            yield x + round((to_x - x) * step / steps), y + round((to_y - y) * step / steps)


@lru_cache(16)
def _lines(
    series: tuple[PlotLine, ...], across: _Range, up: _Range, width: int, height: int
) -> list[list[Span]]:
    """Each line in dots, and over them its marker: at its end, and every so often before that."""
    rows: list[list[Span]] = [[] for _ in range(height)]
    markers: list[tuple[int, Span]] = []
    for place, one in enumerate(series if width and height else ()):
        dots = [
            (_dot(across.share(x), width * 2), _dot(up.share(y), height * 4)) for x, y in one.points
        ]
        cells: defaultdict[tuple[int, int], int] = defaultdict(int)
        for x, y in _joined(dots):
            cells[x // 2, height - 1 - y // 4] |= _DOTS[x % 2][y % 4]
        for (x, y), bits in cells.items():
            rows[y].append((x, chr(_BRAILLE + bits), one.ink))
        # Staggered, so that lines which run together each show a marker.
        next_x = width
        for count, (x, y) in enumerate(reversed(dots)):
            if x // 2 <= next_x:
                markers.append((height - 1 - y // 4, (x // 2, one.marker, f"{one.ink} bold")))
                next_x = x // 2 - _MARKER_GAP + (0 if count else place % _MARKER_GAP)
    for y, span in markers:
        rows[y].append(span)
    return rows
