"""The whole game at a glance."""

from swipe_tui.ui.kit.canvas import Canvas, Line, width_of
from swipe_tui.ui.kit.dialogs import flow
from swipe_tui.ui.kit.prose import columns, heading
from swipe_tui.ui.review import wording
from swipe_tui.ui.review.analysis import Review
from swipe_tui.ui.review.graph import ScoreGraph

_WIDEST = 170
_SIDE_BY_SIDE = 110
_LEAST_GRAPH = 7
_FEWEST_MISSED = 3


class Overview:
    def __init__(self, review: Review, graph: ScoreGraph) -> None:
        self._review, self._graph = review, graph
        self._standings = wording.standings(review)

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
            rows = max(len(self._standings), min(len(review.missed), body.height // 3)) + 2
            low = body.area(0, body.height - rows)
            split = max(map(width_of, self._standings)) + 4
            self._draw_standings(low.area(0, 0, split))
            self._draw_missed(low.area(split, 0))
        else:
            missed = max(min(len(review.missed), max(body.height // 5, _FEWEST_MISSED)), 1) + 2
            standings = len(self._standings) + 2
            # The board has the scores too, so the standings are the first to go.
            standings *= body.height - missed - standings >= _LEAST_GRAPH
            rows = missed + standings
            if standings:
                self._draw_standings(body.area(0, body.height - rows, height=standings))
            self._draw_missed(body.area(0, body.height - missed))
        self._graph.draw(body.area(0, 0, height=body.height - rows).box(title=heading("Scores")))

    def _draw_standings(self, canvas: Canvas) -> None:
        canvas.box(title=heading("Standings")).lines(self._standings)

    def _draw_missed(self, canvas: Canvas) -> None:
        inside = canvas.box(title=heading("The best that got away"))
        shown = self._review.missed[: inside.height]
        rows = [
            [
                (missed.play.word, "bold"),
                (wording.ingredients(missed.play), ""),
                (f"{missed.play.points} points", "muted"),
                (f"lay {wording.duration(missed.lay)}", "accent"),
            ]
            for missed in shown
        ]
        lines: list[Line] = columns(rows, "<<>>") if rows else [[(wording.NONE_MISSED, "muted")]]
        inside.lines(lines)
        x = max(map(width_of, lines)) + 2
        for y, missed in enumerate(shown if inside.width - x >= 24 else ()):
            inside.put(x, y, wording.plain(wording.meaning(missed.play.word)[0][1:]), "muted")
