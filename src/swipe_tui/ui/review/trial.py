"""Try it yourself: each lesson's table, before its answer."""

from collections.abc import Callable

from swipe_tui.play.practice.lessons import give_second_chance
from swipe_tui.practice.review import wording
from swipe_tui.practice.review.history import History
from swipe_tui.practice.review.lessons import Kind
from swipe_tui.practice.review.trial import Trial
from swipe_tui.seats.keys import Debounce, Key
from swipe_tui.swipe.setup import LONGEST_SHOUT
from swipe_tui.swipe.sources import nearest_source
from swipe_tui.text import listed
from swipe_tui.ui.board.board import Board
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, Piece
from swipe_tui.ui.kit.dialogs import Dialog
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.prose import colour, named
from swipe_tui.ui.kit.stage import Page, Stage
from swipe_tui.ui.review.inked import kind_title
from swipe_tui.ui.review.stops import Card, LessonStop, Scene, pool_places, showing
from swipe_tui.ui.review.tour import draw_card, draw_scene

_WIDEST_CARD, _TALLEST_CARD = 110, 7
_HELP = """
# Try it yourself
The table is as it stood in your game. Type a word and press Enter. Any play that is worth as much \
will do, and a wrong word costs nothing. A play's worth is what you gain plus what a rival loses.
Tab | Show the answer.
{keys}
A lesson that you give up on, or need several hints for, joins your second chances in practice.
"""


class TrialPage(Page):
    """It goes through those of the `trials` that are not yet settled."""

    key_map = "trial"

    def __init__(
        self,
        stage: Stage,
        history: History,
        trials: list[Trial],
        explore: Callable[[str], Action],
    ) -> None:
        super().__init__(stage)
        self._history, self._trials, self._explore = history, trials, explore
        self._board, self._debounce = Board(stage.blocks), Debounce()
        self._typed, self._note, self._kept = "", "", False
        self._next()

    def help(self) -> str:
        return _HELP

    def actions(self) -> list[Action]:
        trial = self.trial
        if trial.settled:
            word = (trial.found or trial.lesson.play).word
            own = [Action("enter", "next"), self._explore(word)]
        else:
            hint = Action("hint", "hint", trial.take_hint)
            own = [Action("enter", "answer"), hint, Action("tab", "show me")]
        return [*own, *super().actions()]

    def press(self, key: Key) -> None:
        trial = self.trial
        if self._debounce.is_repeat(key) and key.name == "enter":
            return
        if trial.settled:
            if key.name == "enter":
                self._next()
            return
        if key.letter:
            self._typed = (self._typed + key.letter)[:LONGEST_SHOUT]
        elif key.name == "backspace":
            self._typed = self._typed[:-1]
        elif key.name == "tab":
            trial.give_up()
        elif key.name == "enter" and self._typed:
            self._typed, self._note = "", trial.answer(self._typed) or ""
        if trial.settled:
            self.stage.sound("word" if trial.found else "refusal")
            self._kept = trial.failed and give_second_chance(self.resources.store, trial.lesson)

    def draw(self, canvas: Canvas) -> None:
        trial, trials = self.trial, self._trials
        place = f" · lesson {trials.index(trial) + 1} of {len(trials)}"
        who = named(trial.table.setup.players[trial.lesson.seat])
        body = header(canvas, "TRY IT", [who, (place, "muted")], list(map(_mark, trials)))
        scene = self._answer() if trial.settled else self._question()
        boxes = draw_scene(body, self._board, trial.table, scene, _TALLEST_CARD)
        draw_card(boxes.middle(min(boxes.width, _WIDEST_CARD)), scene.card)

    def _next(self) -> None:
        if waiting := [trial for trial in self._trials if not trial.settled]:
            self.trial, self._typed, self._note, self._kept = waiting[0], "", "", False
            return
        stage, failed = self.stage, [each.lesson.play.word for each in self._trials if each.failed]
        text = [f"You found {len(self._trials) - len(failed)} of {len(self._trials)}."]
        text += [f"To look out for next time: {listed(failed)}."] * bool(failed)
        stage.swap(
            Dialog(stage, "Lessons done", text, lambda: [Item("Back to the review", stage.back)])
        )

    def _question(self) -> Scene:
        trial, lesson, typed = self.trial, self.trial.lesson, self._typed
        lines: list[Line] = [[(wording.question(self._history, lesson), "bold")]]
        lines += [[(f"Hint: {trial.hint}", "accent")]] * bool(trial.hint)
        lines += [[(f"✗ {self._note[:1].upper()}{self._note[1:]}", "bad")]] * bool(self._note)
        card = Card(kind_title(lesson.kind), lines)
        if not typed:
            named_words = lesson.play.source if trial.hints or lesson.kind is Kind.EXPOSED else ()
            return Scene(card, [("Type your word, then Enter", "")], named_words)
        source = nearest_source(trial.table, typed)
        face = colour(trial.table.setup.players[lesson.seat])
        return Scene(card, [(typed, face)], source, pool_places(trial.table, typed, source))

    def _answer(self) -> Scene:
        trial, lesson = self.trial, self.trial.lesson
        play, lines = trial.found or lesson.play, LessonStop(self._history, lesson).lines()
        title = [_mark(trial), (f" {play.word}", "accent bold")]
        if play.word != lesson.play.word:
            lines = [[(f"That does it. So does {lesson.play.word}.", "good")], *lines]
        title += [(" · it joins your second chances", "muted")] * self._kept
        return showing(trial.table, play, Card(title, lines))


def _mark(trial: Trial) -> Piece:
    if not trial.settled:
        return "·", "muted"
    return ("✗", "bad bold") if trial.failed else ("✓", "good bold")
