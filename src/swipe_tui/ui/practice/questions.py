"""A set's questions, to suspend or remove one."""

import time

from swipe_tui.play.practice.study import Study
from swipe_tui.practice.days import days_between
from swipe_tui.practice.study_sets import StudyQuestion, StudySet
from swipe_tui.seats.keys import Key
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.prose import heading, wrap
from swipe_tui.ui.kit.window import Page, Window


def comes_back(due: float) -> str:
    """`tomorrow`, `in 4 days`."""
    now = time.time()
    days = days_between(now, max(due, now))
    return f"in {counted(days, 'day')}" if days > 1 else "tomorrow" if days else "today"


class QuestionsPage(Page):
    key_map = "questions"

    def __init__(self, window: Window, study: Study, chosen: StudySet) -> None:
        super().__init__(window)
        self._study, self._set = study, chosen
        self._questions = sorted(chosen.questions)
        self._items = [self._item(question) for question in self._questions]
        self._menu = Menu(lambda: self._items)

    @property
    def _question(self) -> str:
        return self._questions[self._menu.place]

    def actions(self) -> list[Action]:
        if not self._questions:
            return super().actions()
        suspended = self._study.is_suspended(self._question)
        return [
            Action("suspend", "bring back" if suspended else "suspend", self._suspend),
            Action("remove_question", "remove", self._remove),
            Action("abc", "jump"),
            *super().actions(),
        ]

    def press(self, key: Key) -> None:
        if not self._menu.press(key):
            self._menu.seek(key.letter)

    def draw(self, canvas: Canvas) -> None:
        body = header(canvas, "STUDY", [(self._set.name, "muted")]).middle(min(canvas.width, 100))
        self._menu.draw(body.area(0, 0, 40).box("accent", heading("Questions")))
        answers = body.area(40, 0).box(title=heading("Answers"))
        for question in self._questions[self._menu.place :][:1]:
            words = StudyQuestion.of(question).answers(self._study.dictionary)
            answers.lines(wrap(" ".join(words), answers.width, "bold"))

    def _item(self, question: str) -> Item:
        mark = self._study.mark(question)
        label = question.removesuffix("!")
        if self._study.is_suspended(question):
            return Item(label, value="suspended", ink="muted")
        return Item(label, value=comes_back(mark.due) if mark else "new")

    def _suspend(self) -> None:
        self._study.suspend(self._question, not self._study.is_suspended(self._question))
        self._items[self._menu.place] = self._item(self._question)

    def _remove(self) -> None:
        self._set, place = self._study.remove(self._set, self._question), self._menu.place
        del self._questions[place], self._items[place]
        self._menu.place = min(place, len(self._items) - 1)
