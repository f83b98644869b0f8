"""Try it yourself: each lesson's table, before its answer."""

from collections.abc import Callable

from swipe_tui.languages import Language
from swipe_tui.play.review import Reviewer
from swipe_tui.play.swipe.table_view import table_view
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.review import wording
from swipe_tui.practice.review.lessons import LEADING, Lesson
from swipe_tui.seats.keys import Debounce, Key
from swipe_tui.text import listed, sentence
from swipe_tui.ui.board.board import Board
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, Piece
from swipe_tui.ui.kit.dialogs import report
from swipe_tui.ui.kit.menu import spell
from swipe_tui.ui.kit.prose import colour, named
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.review.stops import LessonStop, Slide, TextBox, kind_title, showing
from swipe_tui.ui.review.tour import draw_slide, draw_text_box

_WIDEST_TEXT, _TALLEST_TEXT = 110, 7
_HELP = """
# Try it yourself
The table is as it stood in your game. Type a word and press Enter. Any play that is worth as much \
will do, and a wrong word costs nothing. A play's worth is what you gain plus what a rival loses.
Tab | Show the answer.
{keys}
A lesson that you give up on, or need several hints for, joins your second chances in practice.
"""


class TryLessonsPage(Page):
    """It goes through the seat's leading lessons or, once those are settled, the rest."""

    key_map = "trial"

    def __init__(
        self, window: Window, reviewer: Reviewer, seat: int, explore: Callable[[str], Action]
    ) -> None:
        super().__init__(window)
        self._reviewer, self._explore = reviewer, explore
        self._history, every = reviewer.review.history, reviewer.attempts(seat)
        leading_done = all(attempt.settled for attempt in every[:LEADING])
        self._attempts = every if leading_done else every[:LEADING]
        self._more = len(every) - len(self._attempts)
        self._board, self._debounce = Board(window.blocks), Debounce()
        self._typed, self._note, self._kept = "", "", False
        self._next()

    def help(self) -> str:
        return _HELP

    def language(self) -> Language:
        return self._reviewer.dictionary.language

    def actions(self) -> list[Action]:
        attempt = self.attempt
        if attempt.settled:
            own = [Action("enter", "next"), self._explore(attempt.shown.word)]
        else:
            hint = Action("hint", "hint", attempt.take_hint)
            own = [Action("enter", "answer"), hint, Action("tab", "show me")]
        return [*own, *super().actions()]

    def press(self, key: Key) -> None:
        attempt = self.attempt
        if self._debounce.is_repeat(key) and key.name == "enter":
            return
        if attempt.settled:
            if key.name == "enter":
                self._next()
            return
        self._typed = spell(self._typed, key)
        if key.name == "tab":
            attempt.give_up()
        elif key.name == "enter" and self._typed:
            self._typed, self._note = "", attempt.answer(self._typed) or ""
        if attempt.settled:
            self.window.sound("word" if attempt.found else "refusal")
            self._kept = attempt.failed and self._reviewer.give_second_chance(attempt.problem)

    def draw(self, canvas: Canvas) -> None:
        attempt, attempts = self.attempt, self._attempts
        place = f" · lesson {attempts.index(attempt) + 1} of {len(attempts)}"
        who = named(attempt.table.setup.players[attempt.problem.seat])
        body = header(canvas, "TRY IT", [who, (place, "muted")], list(map(_mark, attempts)))
        slide = self._answer() if attempt.settled else self._question()
        boxes = draw_slide(body, self._board, table_view(attempt.table), slide, _TALLEST_TEXT)
        draw_text_box(boxes.middle(min(boxes.width, _WIDEST_TEXT)), slide.text_box)

    def _next(self) -> None:
        if waiting := [attempt for attempt in self._attempts if not attempt.settled]:
            self.attempt, self._typed, self._note, self._kept = waiting[0], "", "", False
            return
        failed = [each.problem.target.word for each in self._attempts if each.failed]
        text = [f"You found {len(self._attempts) - len(failed)} of {len(self._attempts)}."]
        if failed:
            text.append(f"To look out for next time: {listed(failed)}.")
        if self._more:
            text.append(f"Enter in the review tries {self._more} more.")
        self.window.swap(report(self.window, "Lessons done", text, "Back to the review"))

    def _question(self) -> Slide:
        attempt, lesson, typed = self.attempt, self.attempt.problem, self._typed
        lines: list[Line] = [[(wording.question(self._history, lesson), "bold")]]
        if attempt.hint:
            lines.append([(f"Hint: {attempt.hint}", "accent")])
        if self._note:
            lines.append([(f"✗ {sentence(self._note)}", "bad")])
        face = colour(lesson.table.setup.players[lesson.seat])
        tiles = (typed, face) if typed else ("Type your word, then Enter", "")
        return Slide(TextBox(kind_title(lesson.kind), lines), [tiles], *attempt.lit(typed))

    def _answer(self) -> Slide:
        attempt, lesson, play = self.attempt, self.attempt.problem, self.attempt.shown
        title = [_mark(attempt), (f" {play.word}", "accent bold")]
        if self._kept:
            title.append((" · it joins your second chances", "muted"))
        lines = LessonStop(self._history, lesson).lines()
        if play.word != lesson.target.word:
            lines.insert(0, [(f"That does it. So does {lesson.target.word}.", "good")])
        return showing(self._history, lesson.step, play, TextBox(title, lines))


def _mark(attempt: Attempt[Lesson]) -> Piece:
    if not attempt.settled:
        return "·", "muted"
    return ("✗", "bad bold") if attempt.failed else ("✓", "good bold")
