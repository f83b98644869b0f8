"""The end of a quiz: the score, how the set stands, and every question again."""

from collections.abc import Callable

from swipe_tui.play.practice.quiz import Quiz
from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.prose import named
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.practice.answer_sheet import AnswerSheet, grade
from swipe_tui.ui.practice.sets import known_line, today_line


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
