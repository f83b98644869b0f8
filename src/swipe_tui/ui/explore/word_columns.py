"""A word's neighbours in columns, shortest on the left, with a cursor that moves among them."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from swipe_tui.practice.explorer import Neighbour, Neighbourhood
from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.canvas import Canvas

_GAP = 2


class _Spot(NamedTuple):
    """A place among the words that add so many letters. A column is known by its top spot."""

    adds: int
    place: int


class WordColumns:
    """A ring is all the neighbours of one length, and may fill several columns.

    Only the rings in view are ever listed, as a short word has a great many neighbours.
    """

    def __init__(self, around: Neighbourhood, walk: Callable[[str], object]) -> None:
        self._around, self._walk = around, walk
        self._rows = self._columns = 1
        start = self._ring_after(-1, 1)
        self._at = _Spot((self._ring_after(0, -1) or 0) if start is None else start, 0)
        self._left: _Spot | None = None

    @property
    def chosen(self) -> Neighbour | None:
        ring = self._around.ring(self._at.adds)
        return ring[self._at.place] if ring else None

    def press(self, key: Key) -> None:
        adds = self._at.adds
        last = len(self._around.ring(adds)) - 1
        match key.name:
            case "up" | "down":
                self._at = self._step(self._at, 1 if key.name == "down" else -1) or self._at
            case "left" | "right":
                self._sidestep(1 if key.name == "right" else -1, 1)
            case "pageup" | "pagedown":
                self._sidestep(1 if key.name == "pagedown" else -1, self._columns)
            case "home" | "end":
                self._at = _Spot(adds, 0 if key.name == "home" else max(last, 0))
            case "tab":
                self._jump(
                    self._ring_after(adds, 1), self._ring_after(self._around.reach[0] - 1, 1)
                )
            case "-":
                self._jump(self._ring_after(min(adds, 0), -1))
            case digit if digit in list("0123456789"):
                self._jump(self._ring_after(int(digit) - 1, 1))

    def draw(self, canvas: Canvas) -> None:
        if not self.chosen:
            canvas.centre(canvas.height // 2, "No word is made from it, or makes it", "muted")
            return
        canvas.wheel(lambda step: self._sidestep(step, 1))
        self._rows = max(canvas.height - 1, 1)
        shown = self._in_view(canvas.width - 2)
        self._left, self._columns, x = shown[0], len(shown), 1
        for top in shown:
            self._draw_column(canvas.area(x, 0, self._width(top)), top, top == shown[0])
            x += self._width(top)
        if self._beside(shown[0], -1):
            canvas.put(0, 0, "◂", "accent bold")
        if self._beside(shown[-1], 1):
            canvas.put(canvas.width - 1, 0, "▸", "accent bold")

    def _in_view(self, width: int) -> list[_Spot]:
        here = self._top(self._at)
        left = self._top(self._left) if self._left else self._beside(here, -1) or here
        shown = self._fitting(min(left, here), 1, width)
        return shown if here in shown else self._fitting(here, -1, width)[::-1]

    def _fitting(self, first: _Spot, way: int, width: int) -> list[_Spot]:
        shown: list[_Spot] = []
        for top in self._onwards(first, way):
            width -= self._width(top)
            if shown and width < 0:
                break
            shown.append(top)
        return shown

    def _draw_column(self, canvas: Canvas, top: _Spot, leftmost: bool) -> None:
        ring, letters = self._around.ring(top.adds), None
        rule = canvas.width - _GAP if self._ends_ring(top) else canvas.width
        canvas.put(0, 0, "─" * rule, "faint")
        if leftmost or not top.place:
            end = canvas.put(0, 0, f"{_title(top.adds)} ", "accent bold")
            canvas.put(end, 0, f"({len(ring):,}) ", "muted")
        for y, each in enumerate(ring[top.place : top.place + self._rows], 1):
            legal = self._around.takes(each.word)
            here = self._at == (top.adds, top.place + y - 1)
            ink = (
                "bad"
                if not legal
                else "text bold"
                if self._around.dictionary.is_common(each.word)
                else "muted"
            )
            canvas.put(0, y, each.letters if each.letters != letters else "", "accent")
            x, letters = len(each.letters), each.letters
            text = f"{'▸' if here else ' '}{each.word}{' ' if legal else '✗'}"
            canvas.put(x, y, text, "ink bold on accent" if here else ink)
            canvas.link(x, y, len(text), partial(self._click, _Spot(top.adds, top.place + y - 1)))

    def _click(self, spot: _Spot) -> None:
        """The first chooses a word, and the second walks to it."""
        if spot == self._at and self.chosen:
            self._walk(self.chosen.word)
        self._at = spot

    def _width(self, top: _Spot) -> int:
        cell = abs(top.adds) + len(self._around.word) + top.adds + 2
        heading = f"{_title(top.adds)} ({len(self._around.ring(top.adds)):,}) "
        return max(cell, len(heading) - 1) + _GAP

    def _ends_ring(self, top: _Spot) -> bool:
        return top.place + self._rows >= len(self._around.ring(top.adds))

    def _top(self, spot: _Spot) -> _Spot:
        return _Spot(spot.adds, spot.place - spot.place % self._rows)

    def _ring_after(self, adds: int, way: int) -> int | None:
        """The next that has any words."""
        rings = (each for each in self._around.reach[::way] if (each - adds) * way > 0)
        return next(filter(self._around.ring, rings), None)

    def _step(self, spot: _Spot, by: int) -> _Spot | None:
        """Past either end of a ring comes the near end of the next."""
        if 0 <= spot.place + by < len(self._around.ring(spot.adds)):
            return _Spot(spot.adds, spot.place + by)
        if (adds := self._ring_after(spot.adds, 1 if by > 0 else -1)) is None:
            return None
        return _Spot(adds, 0 if by > 0 else len(self._around.ring(adds)) - 1)

    def _beside(self, top: _Spot, way: int) -> _Spot | None:
        spot = self._step(top, way * self._rows)
        return spot and self._top(spot)

    def _onwards(self, top: _Spot | None, way: int) -> Iterator[_Spot]:
        while top:
            yield top
            top = self._beside(top, way)

    def _sidestep(self, way: int, columns: int) -> None:
        *_, (adds, place) = islice(self._onwards(self._top(self._at), way), columns + 1)
        last = max(len(self._around.ring(adds)) - 1, 0)
        self._at = _Spot(adds, min(place + self._at.place % self._rows, last))

    def _jump(self, *rings: int | None) -> None:
        """To the first of these rings that exists, which becomes the leftmost column."""
        if (adds := next((each for each in rings if each is not None), None)) is not None:
            self._at = self._left = _Spot(adds, 0)


def _title(adds: int) -> str:
    return "Made from" if adds < 0 else f"Add {adds}" if adds else "Anagrams"
