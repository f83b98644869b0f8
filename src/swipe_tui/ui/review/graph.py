"""The scores, move by move."""

from functools import partial

from swipe_tui.practice.review.history import History
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.plots import Point, Series, line_plot
from swipe_tui.ui.kit.prose import colour

_ROOM_FOR_LEGEND = 10
_EMPTY_TOP = 10


class ScoreGraph:
    """A side's line is marked with its initial, if every side has a different one."""

    def __init__(self, history: History) -> None:
        setup = history.game.table.setup
        initials = [setup.name(side)[:1] for side in setup.sides]
        self._numbered = len(set(initials)) < len(initials) or not all(map(_is_plain, initials))
        if self._numbered:
            initials = [str(place) for place, _ in enumerate(setup.sides, 1)]
        self._series = [
            Series(
                setup.side_name(side), _scores(history, side), colour(setup.players[side]), marker
            )
            for side, marker in zip(setup.sides, initials, strict=True)
        ]
        scoreless = not any(score for one in self._series for _, score in one.points)
        self._plot = partial(line_plot, x_label=_move, top=_EMPTY_TOP if scoreless else None)

    def draw(self, canvas: Canvas, step: int | None = None) -> None:
        legend = self._numbered or canvas.height >= _ROOM_FOR_LEGEND
        self._plot(canvas, self._series, cursor=step, legend=legend)


def _is_plain(initial: str) -> bool:
    return initial.isascii() and initial.isalnum()


def _move(step: float) -> str:
    return f"move {step:.0f}" if step else "start"


def _scores(history: History, side: int) -> tuple[Point, ...]:
    """From when the side sat down."""
    tables = history.tables
    return tuple((n, one.score(side)) for n, one in enumerate(tables) if side in one.setup.sides)
