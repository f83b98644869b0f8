"""The page on which find-all questions are asked."""

import time
from collections.abc import Callable
from functools import partial

from swipe_tui.play.practice.quiz import Quiz
from swipe_tui.practice.days import SOON
from swipe_tui.practice.recall import Recall
from swipe_tui.seats.keys import Debounce, Key
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.text import counted, span
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, Piece
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.menu import spell
from swipe_tui.ui.kit.prose import colour, named, pack
from swipe_tui.ui.kit.tiles import centre_tiles, largest
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.practice.answer_sheet import AnswerSheet, grade
from swipe_tui.ui.practice.questions import comes_back
from swipe_tui.ui.practice.tiles import draw_entry, draw_spent, shuffled

HELP = """
# Find them all
Letters, Enter | One of the words. The question ends when you have them all.
Tab | Show the rest.
Space | Shuffle the tiles.
{keys}
# How it counts
Score | Each word is an equal share of its question, and one that had a hint counts half.
Everyday sets | Only everyday words are asked for. A rare one is welcome, but does not count.
Steals | Add any one letter and rearrange. Plurals and other forms of the same word do not count.
Coming back | With under half found, a question comes back in ten minutes. The more surely you \
find them all, the more days it stays away.
Hooks | The small letters beside an answer make a word when put in front of it, or behind it.
"""
_TALL, _TALLEST, _WIDEST = 32, 44, 120


class QuizPage(Page):
    """After the last answer has been seen, it calls `finish`."""

    key_map = "quiz"

    def __init__(self, window: Window, quiz: Quiz, finish: Callable[[], object]) -> None:
        super().__init__(window)
        self.quiz, self._finish = quiz, finish
        self._debounce = Debounce()
        self._sheet: AnswerSheet | None
        self._set_out()

    def shown(self, now: float) -> None:
        self.quiz.clock.resume(now)

    def hidden(self, now: float) -> None:
        self.quiz.clock.pause(now)

    def help(self) -> str:
        return HELP

    def actions(self) -> list[Action]:
        if self._sheet:
            onwards = Action("enter", "finish" if self.quiz.over else "next")
            study, question = self.quiz.study, self.quiz.recall.question
            suspended = study.is_suspended(question)
            toggle = partial(study.suspend, question, not suspended)
            suspend = Action("suspend", "bring back" if suspended else "suspend", toggle)
            return [onwards, *self._sheet.actions(), suspend, *super().actions()]
        return [
            Action("enter", "answer"),
            Action("hint", "hint"),
            Action("tab", "show the rest"),
            Action("space", "shuffle"),
            Action("shuffle", ""),
            *super().actions(),
        ]

    def press(self, key: Key) -> None:
        quiz, now = self.quiz, self.quiz.clock.read(key.at)
        if self._debounce.is_repeat(key) and key.name in ("enter", "tab", "hint"):
            return
        if not self._sheet:
            self._play(key, now)
            if quiz.settled:
                self._sheet = AnswerSheet(self.window, quiz.study, quiz.recall)
        elif key.name != "enter":
            self._sheet.press(key)
        elif quiz.over:
            self._finish()
        else:
            quiz.advance(now)
            self._set_out()

    def draw(self, canvas: Canvas) -> None:
        quiz = self.quiz
        marks = [grade(recall) for recall in quiz.recalls[: len(quiz.marks)]]
        marks += [("·", "muted")] * (len(quiz.recalls) - len(marks))
        left = [named(quiz.study.player), (f" · {quiz.set.name}", "muted")]
        body = header(canvas, "STUDY", left, marks)
        body = body.middle(body.width, _TALLEST)
        if self._sheet:
            self._draw_answers(body, self._sheet)
        else:
            self._draw_question(body)

    def _set_out(self) -> None:
        self._typed, self._shuffles = "", 0
        self._note: Line = []
        self._sheet = None

    def _play(self, key: Key, now: float) -> None:
        self._typed = spell(self._typed, key)
        if key.name in ("space", "shuffle"):
            self._shuffles += 1
        elif key.name == "hint":
            self.quiz.recall.take_hint()
            self._note = [("A word that had a hint counts half", "muted")]
        elif key.name == "tab":
            self.quiz.settle(now)
        elif key.name == "enter" and not self._typed:
            self._note = [("Type a word first, or press Tab to see the rest", "muted")]
        elif key.name == "enter":
            word, self._typed = self._typed, ""
            why = self.quiz.guess(word, now)
            rare = " is rare: well spotted" if word in self.quiz.recall.extras else ""
            self._note = [(f"✗ No: {why}", "bad bold") if why else (f"✓ {word}{rare}", "good bold")]

    def _draw_question(self, canvas: Canvas) -> None:
        recall, blocks, tall = self.quiz.recall, self.window.blocks, canvas.height >= _TALL
        count, left = len(recall.answers), len(recall.missing)
        slots = pack(
            [_slot(recall, word) for word in recall.answers], min(canvas.width - 4, 100), 3
        )
        band, cry = (5, 5) if tall else (3, 4 if len(slots) <= 4 and canvas.height >= 21 else 1)
        title = f"{left} to go" if recall.got else f"Find {count}"
        margin = 1 if cry > 1 else 0
        banner(canvas.area(0, margin, height=cry - margin), title, "accent", blocks)
        words = counted(count, "everyday word" if recall.extras else "word")
        order = (
            f"{words} can take {recall.tiles} with one more letter"
            if recall.steal
            else f"These {len(recall.tiles)} letters make {words}"
        )
        canvas.centre(cry, order)
        middle = canvas.area(0, cry + 1, height=canvas.height - cry - band - 3)
        tiles = shuffled(recall.tiles, self._shuffles) + (BLANK if recall.steal else "")
        if len(slots) > middle.height - 1:
            slots = pack([[(word, "good bold")] for word in recall.found[::-1]], canvas.width - 4)
        rows = max(min(middle.height - len(slots) - 1, 9), 1)
        middle = middle.middle(middle.width, rows + len(slots) + 1)
        rack = middle.area(1, 0, middle.width - 2, rows)
        draw_spent(rack, tiles, largest(rack, len(tiles), blocks), self._typed)
        middle.centre_lines(rows, slots)
        entry = canvas.area(0, canvas.height - band - 2, height=band)
        draw_entry(entry, self._typed, colour(self.quiz.study.player), blocks)
        canvas.centre(canvas.height - 2, self._note)

    def _draw_answers(self, canvas: Canvas, sheet: AnswerSheet) -> None:
        recall, blocks = self.quiz.recall, self.window.blocks
        found, count = recall.got, len(recall.answers)
        cry, tiles = (7, 6) if canvas.height >= _TALL else (4, 3) if sheet.rows <= 15 else (1, 1)
        top = cry + tiles + 2
        canvas = canvas.middle(min(canvas.width - 2, _WIDEST), top + max(sheet.rows, 12))
        said, ink = f"{found} of {count}", "accent"
        if found == count:
            said, ink = "Got it!" if count == 1 else "All found!", "good"
        elif count == 1:
            said, ink = "Here it is", "muted"
        margin = 1 if cry == 4 else 0
        banner(canvas.area(0, margin, height=cry - margin), said, ink, blocks)
        face = colour(self.quiz.study.player) if sheet.word in recall.found else "tile"
        centre_tiles(canvas.area(0, cry, height=tiles), sheet.word, face, blocks=blocks)
        line = [(self._outlook(), "muted")]
        if recall.wrong:
            line.append((f"   Refused: {', '.join(recall.wrong[-3:])}", "bad"))
        canvas.centre(top - 2, line)
        sheet.draw(canvas.area(0, top - 1, height=sheet.rows))

    def _outlook(self) -> str:
        study, due = self.quiz.study, self.quiz.marks[-1].due
        if study.is_suspended(self.quiz.recall.question):
            return "It is suspended, and will not be asked again"
        wait = due - time.time()
        return f"It comes back {f'in {span(wait)}' if wait <= SOON else comes_back(due)}"


def _slot(recall: Recall, word: str) -> Line:
    """An answer, with a dot for each letter not yet known."""
    found = word in recall.found
    shown = recall.revealed(word)
    slot: list[Piece] = [(shown, "good bold" if found else "accent bold")]
    if recall.steal:
        added = recall.added(word) if found or word in recall.hints else BLANK
        slot.insert(0, (f"+{added} ", "muted" if added == BLANK else "accent"))
    return [*slot, ("▪" * (len(word) - len(shown)), "muted")]
