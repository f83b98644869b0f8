"""One player's progress, in plots."""

from swipe_tui.play.practice.coach import Coach
from swipe_tui.practice.form import Form, by_pattern, trend, weakest
from swipe_tui.practice.grades import GRADES
from swipe_tui.practice.patterns import Pattern
from swipe_tui.storage.progress import Score
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import header
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.plots import Bar, Series, bar_plot, line_plot
from swipe_tui.ui.kit.prose import heading, named
from swipe_tui.ui.kit.stage import Page, Stage

_LEAST_WINDOW = 10
_WIDEST, _TALLEST = 170, 42


class ProgressPage(Page):
    def __init__(self, stage: Stage, coach: Coach) -> None:
        super().__init__(stage)
        self.coach = coach
        progress, outcomes = coach.progress, coach.outcomes
        self._drills = progress.drills_done()
        self._window = max(len(outcomes) // 4, _LEAST_WINDOW)
        forms = list(enumerate(trend(outcomes, self._window), self._drills - len(outcomes) + 1))
        # The first points rest on a drill or two, and swing from nothing to everything.
        forms = forms[min(self._window, len(forms) // 3) :]
        self._accuracy = [(number, 100 * form.accuracy) for number, form in forms]
        self._times = [(number, form.seconds) for number, form in forms if form.seconds is not None]
        self._weak = weakest(outcomes)
        patterns = sorted(by_pattern(outcomes).items(), key=self._worst_first)
        self._bars = [self._bar(*each) for each in patterns]
        self._bests = [
            _best("sprint", progress.best("sprint")),
            _best("bag", progress.best("solitaire", "daily")),
        ]

    def draw(self, canvas: Canvas) -> None:
        body = header(canvas, "PROGRESS", [named(self.coach.player)])
        body = body.middle(min(body.width - 2, _WIDEST), _TALLEST)
        level = self.coach.level.number
        facts = [f"Level {level}, {GRADES[level].name}", counted(self._drills, "drill")]
        body.centre(0, " · ".join(filter(None, facts + self._bests)), "bold")
        split, half = body.height - len(self._bars) - 3, body.width // 2
        plots = body.area(0, 1, height=split - 1)
        line_plot(
            plots.area(0, 0, half).box(title=heading("Solved with no hint")),
            [Series("", self._accuracy, "good")],
            top=100,
            x_label=_drill_number,
            y_label=lambda share: f"{share:.0f}%",
            empty="Play a few drills first",
        )
        line_plot(
            plots.area(half, 0).box(title=heading("Time to spot")),
            [Series("", self._times)],
            x_label=_drill_number,
            y_label=lambda seconds: f"{seconds:g} s",
            empty="Solve a few drills first",
        )
        kinds = body.area(0, split, height=len(self._bars) + 2)
        title = "Kinds of steal: the weakest come up most"
        bar_plot(kinds.box(title=heading(title)), self._bars, top=1)
        note = f"Each point covers up to {self._window} drills. Harder levels take longer."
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
        return Bar(label, form.accuracy, "bad" if weak else "good", note + " ◂ weakest" * weak)


def _drill_number(number: float) -> str:
    return f"drill {number:.0f}"


def _best(contest: str, score: Score | None) -> str:
    if not (score and score.points):
        return ""
    return f"best {contest} {score.points}{' (hints)' * bool(score.hints)}"
