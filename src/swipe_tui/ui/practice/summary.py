"""The end of a round or a sprint: the score, and every drill again with its answers."""

from collections.abc import Callable
from math import inf

from swipe_tui.play.practice.round import Round, Sprint
from swipe_tui.practice.form import weakest
from swipe_tui.practice.grades import GRADES
from swipe_tui.seats.keys import Key
from swipe_tui.text import counted
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.confetti import confetti
from swipe_tui.ui.kit.dialogs import Scroll
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.page import Action, Page, header
from swipe_tui.ui.kit.prose import heading, named
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.practice.answers import answer_lines, mark, recipe
from swipe_tui.ui.practice.progress import ProgressPage
from swipe_tui.ui.swipe.results import DEAF_FOR

_LIST_WIDTH = 19


class SummaryPage(Page):
    def __init__(self, stage: Stage, round_: Round, again: Callable[[], Page]) -> None:
        super().__init__(stage)
        self.round, self._again = round_, again
        self._deaf_until = stage.now + DEAF_FOR * isinstance(round_, Sprint)
        items = [
            Item(f"{mark(each)[0]} {(each.found or each.drill.target).word}", ink=mark(each)[1])
            for each in round_.done
        ]
        self._menu, self._scroll = Menu(lambda: items), Scroll()
        self._cry, self._sentence, self._triumph = self._headline()

    @property
    def wake_at(self) -> float:
        return self._deaf_until if self.stage.now < self._deaf_until else inf

    def actions(self) -> list[Action]:
        stage, coach = self.stage, self.round.coach
        if stage.now < self._deaf_until:
            return []
        again = Action("enter", "again", lambda: stage.swap(self._again()))
        return [
            again if self.round.kinds else Action("enter", "done", stage.back),
            Action("↑↓", "answers"),
            Action("p", "progress", lambda: stage.open(ProgressPage(stage, coach))),
            Action("pagedown", ""),
            *super().actions(),
        ]

    def press(self, key: Key) -> None:
        if key.name in ("pageup", "pagedown", "space"):
            self._scroll.press(key)
        elif self._menu.press(key):
            self._scroll.top = 0

    def draw(self, canvas: Canvas) -> None:
        round_ = self.round
        title = "SPRINT" if isinstance(round_, Sprint) else "PRACTICE"
        body = header(canvas, title, [named(round_.coach.player)])
        top = 9 if body.height >= 32 else 5 if body.height >= 20 else 3
        body = body.middle(min(body.width - 2, 130), top + 3 + max(len(round_.done) + 2, 14))
        sky = body.area(0, 0, height=top)
        if self._triumph:
            confetti(sky, 0, ["accent", "good"])
        banner(sky.middle(sky.width, max(top - 2, 3)), self._cry, "accent", self.stage.blocks)
        body.centre(top, self._sentence, "bold")
        body.centre(top + 1, self._advice())
        self._menu.draw(body.area(0, top + 3, _LIST_WIDTH).box())
        attempt = round_.done[self._menu.place]
        play = attempt.found or attempt.drill.target
        inside = body.area(_LIST_WIDTH, top + 3).box(title=heading(f"{recipe(play)} → {play.word}"))
        self._scroll.draw(inside, answer_lines(attempt, inside.width, inside.height))

    def _headline(self) -> tuple[str, str, bool]:
        round_ = self.round
        solved = [attempt for attempt in round_.done if attempt.found]
        hints = sum(attempt.hints for attempt in round_.done)
        aid = f" with {counted(hints, 'hint')}" if hints else ""
        points = counted(round_.points, "point")
        if not isinstance(round_, Sprint):
            level = f"Level {round_.level}, {GRADES[round_.level].name}"
            perfect = len(solved) == len(round_.done) and not hints
            return f"{len(solved)} of {len(round_.done)}", f"{points}{aid}. {level}", perfect
        best = (round_.best and round_.best.points) or 0
        record = round_.points > best
        compared = "A new best!" if record else f"Your best is {best}" if best else "Try again"
        return points, f"Time! {len(solved)} solved{aid}. {compared}", record

    def _advice(self) -> Line:
        weak = weakest(self.round.coach.outcomes)
        return [(f"To work on: {weak.label}, as in {weak.example}", "muted")] if weak else []
