"""One player's progress, in plots."""

from swipe_tui.play.practice.coach import BestScore, Coach
from swipe_tui.practice.form import (
    Form,
    by_level,
    by_pattern,
    change,
    trend,
    weakest,
)
from swipe_tui.practice.grades import GRADES
from swipe_tui.practice.patterns import Pattern
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import header
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.plots import Bar, PlotLine, bar_plot, dated, line_plot
from swipe_tui.ui.kit.prose import heading, named, wrap
from swipe_tui.ui.kit.window import Page, Window

_WIDEST, _TALLEST = 170, 42


class ProgressPage(Page):
    def __init__(self, window: Window, coach: Coach) -> None:
        super().__init__(window)
        self.coach = coach
        history = coach.history()
        outcomes = [outcome for outcome, _ in history]
        self._drills, self._change = len(outcomes), change(outcomes)
        self._label = dated("drill", [at for _, at in history])
        self._accuracy: list[PlotLine] = []
        self._times: list[PlotLine] = []
        for level, places in sorted(by_level(outcomes).items()):
            alike = trend([outcomes[place] for place in places])
            forms = [(places[number - 1] + 1, form) for number, form in alike.items()]
            line = PlotLine("", [], f"p{level}" if level else "muted", str(level or "o"))
            self._accuracy.append(line._replace(points=[(x, 100 * f.accuracy) for x, f in forms]))
            times = [(x, form.seconds) for x, form in forms if form.seconds is not None]
            self._times.append(line._replace(points=times))
        self._weak = weakest(coach.outcomes)
        patterns = sorted(by_pattern(coach.outcomes).items(), key=self._worst_first)
        self._kinds = [self._bar(*each) for each in patterns]
        self._bests = [
            _best("sprint", coach.best("sprint")),
            _best("bag", coach.best("solitaire", "daily")),
        ]

    def draw(self, canvas: Canvas) -> None:
        level = self.coach.level.number
        facts = [f"level {level}, {GRADES[level].name}", counted(self._drills, "drill")]
        said = "".join(f" · {fact}" for fact in facts + self._bests if fact)
        body = header(canvas, "PROGRESS", [named(self.coach.player), (said, "muted")])
        body = body.middle(min(body.width - 2, _WIDEST), _TALLEST)
        body.centre_lines(0, wrap(self._change, body.width, "bold")[:2])
        split, half = body.height - len(self._kinds) - 3, body.width // 2
        plots = body.area(0, 2, height=split - 2)
        line_plot(
            plots.area(0, 0, half).box(title=heading("Solved with no hint")),
            self._accuracy,
            top=100,
            x_label=self._label,
            y_label=lambda share: f"{share:.0f}%",
            empty="Play a few drills first",
        )
        line_plot(
            plots.area(half, 0).box(title=heading("Time to spot")),
            self._times,
            x_label=self._label,
            y_label=lambda seconds: f"{seconds:g} s",
            empty="Solve a few drills first",
        )
        kinds = body.area(0, split, height=len(self._kinds) + 2)
        title = "Kinds of steal: the weakest come up most"
        bar_plot(kinds.box(title=heading(title)), self._kinds, top=1)
        note = "Each level has a line of its own, marked with its number."
        body.centre(body.height - 1, note, "muted")

    def _worst_first(self, row: tuple[Pattern, Form]) -> tuple[bool, bool, float]:
        pattern, form = row
        return pattern is not self._weak, not form.drills, form.accuracy

    def _bar(self, pattern: Pattern, form: Form) -> Bar:
        weak = pattern is self._weak
        note = (
            f"{round(form.accuracy * form.drills)} of {form.drills}" if form.drills else "untried"
        )
        label = f"{pattern.label:16}{pattern.example}"
        return Bar(
            label, form.accuracy, "bad" if weak else "good", f"{note} ◂ weakest" if weak else note
        )


def _best(contest: str, best: BestScore) -> str:
    hints = " (hints)" if best.hints else ""
    return f"best {contest} {best.points}{hints}" if best.points else ""
