"""The teach-in: the table, with what to do next above it."""

from collections.abc import Callable
from math import inf

from swipe_tui.play.swipe.teach_in import TeachIn
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.prose import colour, meter, wrap
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.swipe.table import TablePage

# A second Enter after the plural must not sweep its refusal away unread.
_READING = 1.0


class TeachInPage(TablePage):
    def __init__(self, stage: Stage, lesson: TeachIn, start: Callable[[], object]) -> None:
        super().__init__(stage, lesson, start)
        self.lesson, self._done_at = lesson, inf

    def refresh(self) -> None:
        super().refresh()
        if self.lesson.task.kind == "done":
            self._done_at = min(self._done_at, self.stage.now)

    def actions(self) -> list[Action]:
        if self._done_at == inf:
            return [Action("escape", "skip the rest", self.stage.back)]
        start = Action("enter", "start the game", self._start)
        return [start, Action("escape", "back to the lobby", self.stage.back)]

    def interrupted(self) -> None:
        """No clock is running that a sleep could cheat."""

    def guard_quit(self) -> bool:
        return False

    def _start(self) -> None:
        if self.stage.now >= self._done_at + _READING:
            self.stage.back()
            self._finished()

    def _draw_header(self, canvas: Canvas) -> Canvas:
        coaching = self.view.coaching
        assert coaching
        progress = meter(self.lesson.progress, 16, "accent")
        body = header(canvas, "SWIPE", [("teach-in: nothing counts", "muted")], progress)
        player = None if coaching.seat is None else self.view.seats[coaching.seat].player
        sign = 0 if not self.stage.blocks or body.height < 34 else 4 if body.height < 48 else 6
        lines = wrap(coaching.task, body.width - 2, "ink bold")
        strip = body.area(0, 0, height=sign + 2)
        strip.fill(f"on {colour(player) if player else 'accent'}")
        if sign:
            cry = f"{player.name}: {coaching.cue}" if player else "Ready to play!"
            banner(strip.area(0, 1, height=sign - 1), cry, "ink")
        for y, line in enumerate(lines, sign + (len(lines) == 1 and bool(sign))):
            strip.centre(y, line)
        return body.area(0, strip.height)
