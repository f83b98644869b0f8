"""The end of a round, a sprint or a quiz: the score, and every puzzle again with its answers."""

from collections.abc import Callable

from swipe_tui.play.practice.quiz import Quiz
from swipe_tui.play.practice.round import Round, Sprint
from swipe_tui.practice.form import weakest
from swipe_tui.practice.grades import GRADES
from swipe_tui.practice.hints import recipe
from swipe_tui.seats.keys import Key
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import Scroll
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.prose import heading, named
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.practice.answer_sheet import AnswerSheet, grade
from swipe_tui.ui.practice.drill_result import answer_lines, explore_action, mark
from swipe_tui.ui.practice.sets import known_line, today_line

_LIST_WIDTH = 19


class SummaryPage(Finale):
    key_map = "summary"

    def __init__(
        self,
        window: Window,
        round_: Round,
        again: Callable[[], object],
        progress: Callable[[], object],
    ) -> None:
        self._cry, self._sentence, triumph = _headline(round_)
        super().__init__(window, triumph)
        self.round, self._again, self._progress = round_, again, progress
        items = [
            Item(f"{mark(each)[0]} {each.shown.word}", ink=mark(each)[1]) for each in round_.done
        ]
        self._scroll = Scroll()
        self._menu = Menu(items, pointed=self._scroll.rewind)

    def actions(self) -> list[Action]:
        window, coach = self.window, self.round.coach
        if isinstance(self.round, Sprint) and not self.listening:
            return []
        again = Action("enter", "again", self._again)
        return [
            again if self.round.kinds else Action("enter", "done", window.back),
            Action("↑↓", "answers"),
            explore_action(window, coach, self.round.done[self._menu.place].shown.word),
            Action("p", "progress", self._progress),
            Action("pagedown", ""),
            *super().actions(),
        ]

    def press(self, key: Key) -> None:
        if key.name in Scroll.PAGING:
            self._scroll.press(key)
        elif self._menu.press(key):
            self._scroll.top = 0

    def draw(self, canvas: Canvas) -> None:
        round_ = self.round
        title = "SPRINT" if isinstance(round_, Sprint) else "PRACTICE"
        body = header(canvas, title, [named(round_.coach.player)])
        top = 9 if body.height >= 32 else 5 if body.height >= 20 else 3
        body = body.middle(min(body.width - 2, 130), top + 3 + max(len(round_.done) + 2, 14))
        self.draw_cry(body.area(0, 0, height=top), self._cry, ["accent", "good"])
        body.centre(top, self._sentence, "bold")
        body.centre(top + 1, self._advice())
        self._menu.draw(body.area(0, top + 3, _LIST_WIDTH).box())
        attempt = round_.done[self._menu.place]
        play = attempt.shown
        inside = body.area(_LIST_WIDTH, top + 3).box(title=heading(f"{recipe(play)} → {play.word}"))
        self._scroll.draw(inside, answer_lines(attempt, inside.width, inside.height))

    def _advice(self) -> Line:
        if self.round.ran_dry:
            return [("That was every drill of this kind in your word list", "accent")]
        weak = weakest(self.round.coach.outcomes)
        return [(f"To work on: {weak.label}, as in {weak.example}", "muted")] if weak else []


def _headline(round_: Round) -> tuple[str, str, bool]:
    """The banner, the sentence under it, and whether it is a triumph."""
    solved = [attempt for attempt in round_.done if attempt.found]
    hints = sum(attempt.hints for attempt in round_.done)
    aid = f" with {counted(hints, 'hint')}" if hints else ""
    points = counted(round_.points, "point")
    if not isinstance(round_, Sprint):
        level = f"Level {round_.level}, {GRADES[round_.level].name}"
        perfect = len(solved) == len(round_.done) and not hints
        return f"{len(solved)} of {len(round_.done)}", f"{points}{aid}. {level}", perfect
    best = round_.best
    record = round_.points > best
    compared = "A new best!" if record else f"Your best is {best}" if best else "Try again"
    ending = "" if round_.ran_dry else "Time! "
    return points, f"{ending}{len(solved)} solved{aid}. {compared}", record


class QuizSummary(Finale):
    """`again` is told whether the next quiz must go past the day's new questions."""

    key_map = "summary"

    def __init__(self, window: Window, quiz: Quiz, again: Callable[[bool], object]) -> None:
        super().__init__(window, all(recall.score == 1 for recall in quiz.recalls))
        self.quiz, self._again = quiz, again
        self._progress = quiz.study.progress(quiz.set)
        items = [
            Item(f"{grade(each)[0]} {each.tiles}{'+' if each.steal else ''}", ink=grade(each)[1])
            for each in quiz.recalls
        ]
        self._menu = Menu(items)
        self._sheets = [AnswerSheet(window, quiz.study, recall) for recall in quiz.recalls]

    def new_day(self) -> None:
        self._progress = self.quiz.study.progress(self.quiz.set)

    def actions(self) -> list[Action]:
        progress = self._progress
        if progress.due or progress.new:
            onwards = Action("enter", "carry on", lambda: self._again(False))
        else:
            onwards = Action("enter", "done", self.window.back)
        spare = not (progress.due or progress.new) and progress.seen < progress.size
        return [
            onwards,
            *([Action("tab", "learn more", lambda: self._again(True))] if spare else []),
            Action("↑↓", "question"),
            Action("←→", "word"),
            self._sheets[self._menu.place].actions()[-1]._replace(label="explore"),
            *super().actions(),
        ]

    def press(self, key: Key) -> None:
        if way := {"left": "up", "right": "down"}.get(key.name):
            self._sheets[self._menu.place].press(Key(way))
        else:
            self._menu.press(key)

    def draw(self, canvas: Canvas) -> None:
        quiz = self.quiz
        body = header(canvas, "STUDY", [named(quiz.study.player), (f" · {quiz.set.name}", "muted")])
        top = 9 if body.height >= 32 else 5 if body.height >= 20 else 3
        body = body.middle(min(body.width - 2, 130), top + 21)
        found = sum(recall.got for recall in quiz.recalls)
        cry = f"{found} of {sum(len(recall.answers) for recall in quiz.recalls)}"
        self.draw_cry(body.area(0, 0, height=top), cry, ["accent", "good"])
        body.centre(top, known_line(self._progress, 20))
        body.centre(top + 1, today_line(self._progress))
        width = min(max(len(recall.tiles) for recall in quiz.recalls), 16) + 11
        self._menu.draw(body.area(0, top + 3, width).box())
        self._sheets[self._menu.place].draw(body.area(width, top + 3))
