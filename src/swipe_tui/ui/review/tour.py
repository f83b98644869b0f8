"""A walk through some stops, each shown on the board."""

from collections.abc import Callable, Sequence

from swipe_tui.play.swipe.table_view import TableView, table_view
from swipe_tui.practice.review.report import Review
from swipe_tui.ui.board.board import Board, draw_bag
from swipe_tui.ui.kit.canvas import Canvas, Line, Piece, shorten
from swipe_tui.ui.kit.dialogs import flow
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.prose import heading
from swipe_tui.ui.kit.tiles import FLAT, RAISED, SLIM, STRIP, TINY, Size, draw_tiles
from swipe_tui.ui.review.overview import ScoreGraph
from swipe_tui.ui.review.stops import Slide, Stop, TextBox

_LIST_WIDTH = 30
_WIDE = 110
_TALL = 34
_SIGN_MARGIN = 2


class Tour:
    """Under the board go the list of stops, the stop's text and the graph.

    A narrow screen has room for two of them: it keeps the list if `listed`, or else the graph.
    """

    def __init__(
        self,
        review: Review,
        graph: ScoreGraph,
        title: str,
        stops: Sequence[Stop],
        blocks: bool,
        listed: bool = True,
    ) -> None:
        self.stops = stops
        self._review, self._graph, self._title, self._listed = review, graph, title, listed
        self._board = Board(blocks)
        items = [_fitted(stop.item()) for stop in stops]
        self.menu = Menu(items)

    @property
    def stop(self) -> Stop:
        return self.stops[self.menu.place]

    def go(self, place: int) -> None:
        self.menu.place = max(min(place, len(self.stops) - 1), 0)

    def seek(self, direction: int, wanted: Callable[[Stop], bool]) -> None:
        """To the next wanted stop that way, or else to the last stop that way."""
        end = len(self.stops) if direction > 0 else -1
        places = range(self.menu.place + direction, end, direction)
        self.go(next((place for place in places if wanted(self.stops[place])), end))

    def draw(self, canvas: Canvas) -> None:
        wide, table = canvas.width >= _WIDE, self._review.history.tables[self.stop.step]
        slide = self.stop.slide(wide)
        canvas.wheel(lambda step: self.go(self.menu.place + step))
        self._draw_boxes(draw_slide(canvas, self._board, table_view(table), slide), slide, wide)

    def _draw_boxes(self, canvas: Canvas, slide: Slide, wide: bool) -> None:
        if wide or self._listed:
            count = f" {self.menu.place + 1} of {len(self.stops)}" if self._listed else ""
            title = [*heading(self._title), (count, "muted")]
            box = canvas.area(0, 0, _LIST_WIDTH)
            box.box(title=title)
            self.menu.draw(box.middle(box.width - 2, box.height - 2))
            canvas = canvas.area(_LIST_WIDTH, 0)
        if wide or not self._listed:
            right = canvas.area(canvas.width // 2, 0)
            canvas = canvas.area(0, 0, canvas.width - right.width)
            if slide.aside:
                draw_text_box(right, slide.aside)
            else:
                self._graph.draw(right.box(title=heading("Scores")), self.stop.step)
        draw_text_box(canvas, slide.text_box)


def draw_slide(
    canvas: Canvas, board: Board, table: TableView, slide: Slide, rows: int = 13
) -> Canvas:
    """The table, and the slide's tiles under it. Returns room for boxes, up to `rows` high."""
    boxes = canvas.area(0, canvas.height - max(min(canvas.height * 3 // 10 + 2, rows), 6))
    band = 3 if canvas.height >= _TALL else 1
    draw_bag(canvas, table)
    area = canvas.area(1, 1, canvas.width - 2, canvas.height - boxes.height - band - 1)
    board.draw(area, table)
    board.light(area, slide.words, slide.places, "good")
    _draw_sum(canvas.area(1, 1 + area.height, area.width, band), slide.tiles)
    return boxes


def _fitted(item: Item) -> Item:
    """A menu lets a long label run into its value."""
    return item._replace(label=shorten(item.label, _LIST_WIDTH - 7 - len(item.value)))


def draw_text_box(canvas: Canvas, text_box: TextBox) -> None:
    inside = canvas.box(title=text_box.title)
    shown: list[Line] = []
    for line in text_box.lines:
        room = inside.height - len(shown)
        if room <= 0:
            break
        rows = flow([line], inside.width)
        if len(rows) > room:
            rows[room - 1] = [*rows[room - 1], (" …", "muted")]
        shown += rows[:room]
    inside.lines(shown)


def _draw_sum(canvas: Canvas, parts: Sequence[Piece]) -> None:
    def widths(size: Size) -> list[int]:
        return [
            size.width(len(text)) if face else len(text) + 2 * _SIGN_MARGIN for text, face in parts
        ]

    fitting = (
        size
        for size in (RAISED, SLIM, FLAT, STRIP)
        if size.height <= canvas.height and sum(widths(size)) <= canvas.width
    )
    size = next(fitting, TINY)
    row, x = canvas.middle(sum(widths(size)), size.height), 0
    for (text, face), width in zip(parts, widths(size), strict=True):
        if face:
            draw_tiles(row, x, 0, text, size, face)
        else:
            row.put(x + _SIGN_MARGIN, size.height // 2, text, "bold")
        x += width
