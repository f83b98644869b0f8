"""Standings to be read from across the room: the first three on steps, or all as a ladder."""

from collections.abc import Sequence

from swipe_tui.swipe.scorecard import Standing, ranks
from swipe_tui.text import counted, fold
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.lettering import banner, block_rows, can_letter
from swipe_tui.ui.kit.prose import colour, named

LEAST_HEIGHT, _MOST_HEIGHT = 10, 15
_STEP_WIDTH = 24
_CAPTION = 2


def podium_height(spare: int) -> int:
    """The rows that it takes of those to spare, with a blank one below: none, if too few."""
    return min(spare, _MOST_HEIGHT) if spare >= LEAST_HEIGHT else 0


def draw_podium(canvas: Canvas, standings: Sequence[Standing], blocks: bool) -> None:
    """Players who are level stand on steps of one height."""
    if not canvas.height:
        return
    winners = [*standings[1:2], *standings[:1], *standings[2:3]]
    canvas = canvas.area(0, 0, height=canvas.height - 1).middle(_STEP_WIDTH * len(winners))
    tallest = canvas.height - _CAPTION
    for place, row in enumerate(winners):
        rank = ranks(standings)[standings.index(row)] - 1
        top = rank * (tallest // 4)
        column = canvas.area(place * _STEP_WIDTH, top, _STEP_WIDTH - 1)
        column.centre(0, [named(row.player)])
        record = f"{counted(row.wins, 'win')}, {counted(row.points, 'point')}"
        placing = counted(row.placing or 0, "placing point")
        column.centre(1, record if row.placing is None else placing, "muted")
        step = column.area(0, _CAPTION)
        step.fill(f"on {colour(row.player)}")
        banner(step.area(0, 0, height=4), str(rank + 1), "ink", blocks, low=True)


def draw_ladder(canvas: Canvas, standings: Sequence[Standing]) -> int:
    """Each name with its placing points or wins. Returns the width taken: 0, if they cannot fit."""
    rungs = [
        (fold(row.player.name), str(row.wins if row.placing is None else row.placing))
        for row in standings
    ]
    if not (rungs and all(can_letter(name) for name, _ in rungs)):
        return 0
    for scale, narrow in ((2, False), (2, True), (1, False), (1, True)):
        signs = [[block_rows(text, scale, narrow=narrow) for text in rung] for rung in rungs]
        width = sum(max(len(sign[0]) for sign in column) for column in zip(*signs, strict=True))
        width, stride = width + 4 * scale, len(signs[0][0]) + 1
        if width + 4 <= canvas.width and stride * len(signs) <= canvas.height:
            ladder = canvas.middle(width, stride * len(signs) - 1)
            for place, (row, (name, figure)) in enumerate(zip(standings, signs, strict=True)):
                for y, pair in enumerate(zip(name, figure, strict=True), place * stride):
                    ladder.put(0, y, pair[0], colour(row.player))
                    ladder.right(y, [(pair[1], "text")])
            return canvas.width
    return 0
