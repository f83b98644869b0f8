"""The teach-in: the table, with what to do next above it."""

from math import inf

from swipe_tui.play.commands import Start
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.prose import colour, meter, wrap
from swipe_tui.ui.swipe.table import TablePage

# A second Enter after the plural must not sweep its refusal away unread.
_READING = 1.0


class TeachInPage(TablePage):
    _done_at = inf

    def refresh(self) -> None:
        super().refresh()
        if self.view.prompt.allows(Start):
            self._done_at = min(self._done_at, self.window.now)

    def actions(self) -> list[Action]:
        if self._done_at == inf:
            return [Action("escape", "skip the rest", self.go_back)]
        start = Action("enter", "start the game", self._start)
        return [start, Action("escape", "back to the lobby", self.go_back)]

    def interrupted(self) -> None:
        """No clock is running that a sleep could cheat."""

    def guard_quit(self) -> bool:
        return False

    def _start(self) -> None:
        if self.window.now >= self._done_at + _READING:
            self.send(Start())

    def _draw_header(self, canvas: Canvas) -> Canvas:
        coaching = self.game.coaching
        assert coaching
        progress = meter(coaching.progress, 16, "accent")
        body = header(canvas, "SWIPE", [("teach-in: nothing counts", "muted")], progress)
        player = None if coaching.seat is None else self.game.seats[coaching.seat].player
        sign = 0 if not self.window.blocks or body.height < 34 else 4 if body.height < 48 else 6
        lines = wrap(coaching.task, body.width - 2, "ink bold")
        strip = body.area(0, 0, height=sign + 2)
        strip.fill(f"on {colour(player) if player else 'accent'}")
        if sign:
            cry = f"{player.name}: {coaching.cue}" if player else "Ready to play!"
            banner(strip.area(0, 1, height=sign - 1), cry, "ink")
        strip.centre_lines(sign + 1 if sign and len(lines) == 1 else sign, lines)
        return body.area(0, strip.height)
