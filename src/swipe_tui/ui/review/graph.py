"""The scores, move by move."""

from swipe_tui.swipe.game import Game
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.plots import Point, Series, line_plot
from swipe_tui.ui.kit.prose import colour


class ScoreGraph:
    """A side's line is marked with its initial, if every side has a different one."""

    def __init__(self, game: Game) -> None:
        setup = game.setup
        initials = [setup.name(side)[:1] for side in setup.sides]
        if len(set(initials)) < len(initials) or not all(map(_is_plain, initials)):
            initials = [str(place) for place, _ in enumerate(setup.sides, 1)]
        self._series = [
            Series(setup.side_name(side), _scores(game, side), colour(setup.players[side]), marker)
            for side, marker in zip(setup.sides, initials, strict=True)
        ]

    def draw(self, canvas: Canvas, step: int | None = None) -> None:
        line_plot(canvas, self._series, cursor=step, x_label=_move)


def _is_plain(initial: str) -> bool:
    return initial.isascii() and initial.isalnum()


def _move(step: float) -> str:
    return f"move {step:.0f}" if step else "start"


def _scores(game: Game, side: int) -> tuple[Point, ...]:
    return (0, 0), *((step, move.after.score(side)) for step, move in enumerate(game.steps, 1))
