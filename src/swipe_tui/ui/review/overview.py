"""The whole game at a glance."""

from swipe_tui.practice.review import wording
from swipe_tui.practice.review.analysis import Review
from swipe_tui.ui.kit.canvas import Canvas, Line, width_of
from swipe_tui.ui.kit.dialogs import flow
from swipe_tui.ui.kit.prose import columns, heading
from swipe_tui.ui.review import inked
from swipe_tui.ui.review.graph import ScoreGraph

_WIDEST = 170
_SIDE_BY_SIDE = 110
_LEAST_GRAPH = 8
_LEAST_STANDINGS = 36
_LEAST_MEANING = 30
_FEWEST_MISSED = 3


class Overview:
    def __init__(self, review: Review, graph: ScoreGraph) -> None:
        self._review, self._graph = review, graph
        self._standings = inked.standings(review)
        self._records = inked.records(review)

    def draw(self, canvas: Canvas) -> None:
        review = self._review
        canvas = canvas.middle(min(canvas.width, _WIDEST))
        margin = int(canvas.height >= 30)
        canvas.centre(margin, wording.headline(review.game.table), "accent bold")
        notes = flow([wording.at_risk(review), *review.caveats], canvas.width - 2)
        for y, note in enumerate(notes, canvas.height - len(notes) - margin):
            canvas.centre(y, [(text, "muted") for text, _ in note])
        body = canvas.area(0, 1 + 2 * margin, height=canvas.height - 1 - 4 * margin - len(notes))
        if body.width >= _SIDE_BY_SIDE:
            self._draw_wide(body)
        else:
            self._draw_narrow(body)

    def _draw_wide(self, canvas: Canvas) -> None:
        rows = max(len(self._standings), min(len(self._review.missed), canvas.height // 3)) + 2
        high, low = _split(canvas, rows)
        self._graph.draw(high.box(title=heading("Scores")))
        width = max(*map(width_of, self._standings), _LEAST_STANDINGS) + 4
        self._draw_standings(low.area(0, 0, width))
        self._draw_missed(low.area(width, 0))

    def _draw_narrow(self, canvas: Canvas) -> None:
        rows = min(len(self._review.missed), max(canvas.height // 6, _FEWEST_MISSED))
        high, low = _split(canvas, max(rows, 1) + 2)
        self._draw_missed(low)
        graph, standings = _split(high, len(self._standings) + 2)
        if graph.height >= _LEAST_GRAPH:
            self._graph.draw(graph.box(title=heading("Scores")))
            self._draw_standings(standings)
        else:
            self._graph.draw_with_scores(high.box(title=heading("Scores")))

    def _draw_standings(self, canvas: Canvas) -> None:
        inside = canvas.box(title=heading("Standings"))
        lines = list(self._standings)
        for record in self._records:
            more = [[], *flow(record, inside.width)]
            if len(lines) + len(more) <= inside.height:
                lines += more
        inside.lines(lines)

    def _draw_missed(self, canvas: Canvas) -> None:
        inside = canvas.box(title=heading("The best that got away"))
        shown = self._review.missed[: inside.height]
        rows = [
            [
                (missed.play.word, "bold"),
                (wording.ingredients(missed.play), ""),
                (f"worth {missed.play.gain}", "muted"),
                (f"lay {wording.duration(missed.lay)} unseen", "accent"),
            ]
            for missed in shown
        ]
        lines: list[Line] = columns(rows, "<<>>") if rows else [[(wording.NONE_MISSED, "muted")]]
        inside.lines(lines)
        x = max(map(width_of, lines)) + 2
        for y, missed in enumerate(shown if inside.width - x >= _LEAST_MEANING else ()):
            inside.put(x, y, inked.plain(inked.meaning(missed.play.word)[0][1:]), "muted")


def _split(canvas: Canvas, rows: int) -> tuple[Canvas, Canvas]:
    """What is above the last `rows`, and those rows."""
    return canvas.area(0, 0, height=canvas.height - rows), canvas.area(0, canvas.height - rows)
