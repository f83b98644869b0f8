"""The first three of some standings, on steps."""

from collections.abc import Sequence

from swipe_tui.storage.statistics import Standing, ranks
from swipe_tui.text import counted
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.prose import colour, named

_LEAST_HEIGHT, _MOST_HEIGHT = 10, 15
_STEP_WIDTH = 24
_CAPTION = 2


def podium_height(spare: int) -> int:
    """The rows that it takes of those to spare, with a blank one below: none, if too few."""
    return min(spare, _MOST_HEIGHT) if spare >= _LEAST_HEIGHT else 0


def draw_podium(canvas: Canvas, standings: Sequence[Standing], blocks: bool) -> None:
    """Players who are level stand on steps of one height."""
    if not canvas.height:
        return
    winners = [*standings[1:2], *standings[:1], *standings[2:3]]
    canvas = canvas.area(0, 0, height=canvas.height - 1).middle(_STEP_WIDTH * len(winners))
    tallest = canvas.height - _CAPTION
    for place, row in enumerate(winners):
        rank = ranks(standings)[standings.index(row)] - 1
        top = rank * max(tallest // 4, 2)
        column = canvas.area(place * _STEP_WIDTH, top, _STEP_WIDTH - 1)
        column.centre(0, [named(row.player)])
        record = f"{counted(row.wins, 'win')}, {counted(row.points, 'point')}"
        placing = counted(row.placing or 0, "placing point")
        column.centre(1, record if row.placing is None else placing, "muted")
        step = column.area(0, _CAPTION)
        step.fill(f"on {colour(row.player)}")
        banner(step.area(0, 0, height=4), str(rank + 1), "ink", blocks, low=True)
