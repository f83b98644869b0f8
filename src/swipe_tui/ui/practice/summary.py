"""The end of a round or a sprint: the score, and every drill again with its answers."""

from collections.abc import Callable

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
from swipe_tui.ui.practice.drill_result import answer_lines, explore_action, mark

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
