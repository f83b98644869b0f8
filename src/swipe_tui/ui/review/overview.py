"""The whole game at a glance, and its scores move by move. It gives away no lesson's answer."""

from functools import partial

from swipe_tui.practice.review import wording
from swipe_tui.practice.review.history import History
from swipe_tui.practice.review.lessons import LEADING
from swipe_tui.practice.review.report import Review
from swipe_tui.swipe.commentary import trace
from swipe_tui.swipe.scorecard import results
from swipe_tui.text import counted
from swipe_tui.ui.kit.canvas import Canvas, Line, Piece
from swipe_tui.ui.kit.dialogs import flow
from swipe_tui.ui.kit.plots import PlotLine, Point, line_plot
from swipe_tui.ui.kit.prose import colour, columns, heading, headings, meter, named

_ROOM_FOR_LEGEND = 10
_EMPTY_TOP = 10
_WIDEST, _TALLEST = 170, 46
_LEAST_GRAPH = 6
_METER = 10


class ScoreGraph:
    """A side's line is marked with its initial, if every side has a different one."""

    def __init__(self, history: History) -> None:
        setup = history.game.table.setup
        initials = [setup.name(side)[:1] for side in setup.sides]
        self._numbered = len(set(initials)) < len(initials) or not all(map(_is_plain, initials))
        if self._numbered:
            initials = [str(place) for place, _ in enumerate(setup.sides, 1)]
        self._series = [
            PlotLine(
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


class Overview:
    def __init__(self, review: Review, graph: ScoreGraph, pupil: int) -> None:
        self._review, self._graph, self._pupil = review, graph, pupil
        self.turn = review.history.turning_point()
        self._player_rows = _player_rows(review)

    def draw(self, canvas: Canvas) -> None:
        canvas = canvas.middle(min(canvas.width, _WIDEST), _TALLEST)
        margin = int(canvas.height >= 30)
        canvas.centre(margin, wording.headline(self._review.table), "accent bold")
        notes = flow(self._review.caveats, canvas.width - 2)
        for y, note in enumerate(notes, canvas.height - len(notes)):
            canvas.centre(y, [(text, "muted") for text, _ in note])
        body = canvas.area(0, 1 + 2 * margin, height=canvas.height - 1 - 2 * margin - len(notes))
        self._draw_coaching(body.area(0, 0, height=LEADING + 3 + 2 * margin))
        body = body.area(0, LEADING + 3 + 2 * margin)
        rows = len(self._player_rows) + 2
        body, low = _split(body, min(rows + 4 * margin, body.height))
        self._draw_players(low)
        self._draw_graph(body)

    def _draw_graph(self, canvas: Canvas) -> None:
        if canvas.height >= _LEAST_GRAPH:
            canvas = canvas.box(title=heading("Scores"))
            self._graph.draw(_split(canvas, 1 if self.turn else 0)[0], self.turn and self.turn.step)
        if self.turn:
            told = wording.turning_point(self._review.history, self.turn)
            label = "Turning point: " if len(self._review.sides) > 1 else "Best play: "
            canvas.centre(canvas.height - 1, [(f"▲ {label}", "accent bold"), (told, "")])

    def _draw_players(self, canvas: Canvas) -> None:
        inside = canvas.box(title=heading("Players"))
        lines = list(self._player_rows)
        for fact in _facts(self._review):
            more = [[], *flow([fact], inside.width)]
            if len(lines) + len(more) <= inside.height:
                lines += more
        inside.lines(lines)

    def _draw_coaching(self, canvas: Canvas) -> None:
        review, player = self._review, self._review.table.setup.players[self._pupil]
        inside = canvas.box("accent", [*heading("Lessons for "), named(player)])
        if not review.accuracy:
            inside.centre((inside.height - 1) // 2, "Looking for what got away…", "muted")
            return
        lessons = review.lessons[self._pupil]
        lines: list[Line] = [
            [(f"{number}. ", "accent bold"), (wording.advice(lesson), "bold")]
            for number, lesson in enumerate(lessons[:LEADING], 1)
        ]
        more = f" · 3 lists all {len(lessons)}" if len(lessons) > LEADING else ""
        call: Line = [("Enter", "accent bold"), (f" to try them yourself{more}", "muted")]
        lines.append(call if lessons else [(wording.NO_LESSONS, "good")])
        inside.lines(lines, (inside.height - len(lines)) // 2)


def _player_rows(review: Review) -> list[Line]:
    """A row for each player, since a team shares a score but not an accuracy."""
    table, played = review.table, results(review.history.game)
    rows = [headings("", "Score", "Accuracy", "", "Swipes", "Best word")]
    for seat in (seat for side in review.sides for seat in table.setup.members(side)):
        player, share = table.setup.players[seat], review.accuracy.get(seat)
        best = max((w for w in table.words if w.holder == seat), key=table.points, default=None)
        bar = "".join(text for text, _ in meter((share or 0) / 100, _METER, ""))
        row: list[Piece] = [
            (f"{player.name} (left)" if seat in table.left else player.name, named(player)[1]),
            (str(table.score(seat)), "bold"),
            (bar, colour(player)),
            ("    " if share is None else f"{share:3.0f}%", "bold"),
            (str(played[seat].swipes), ""),
            (f"{best.text} {table.points(best)}" if best else "", ""),
        ]
        rows.append(row)
    return columns(rows, "<><>><", most=20)


def _facts(review: Review) -> list[Line]:
    table, events = review.table, review.history.game.events
    played = f"{counted(table.words_made, 'word')} made"
    facts = {"In all: ": played + (f" in {wording.clock(events[-1].at)}" if events else "")}
    eldest = max(table.words, key=lambda word: len(word.lineage()), default=None)
    if eldest and eldest.parents:
        facts["Longest lineage: "] = trace(eldest)
    return [[(title, "muted"), (fact, "")] for title, fact in facts.items()]


def _split(canvas: Canvas, rows: int) -> tuple[Canvas, Canvas]:
    """What is above the last `rows`, and those rows."""
    return canvas.area(0, 0, height=canvas.height - rows), canvas.area(0, canvas.height - rows)
