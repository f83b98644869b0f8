"""Trying the keys before a game: who was first, and by how much."""

from swipe_tui.play.commands import Buzz, TryBuzzers, Viewer
from swipe_tui.play.evening import Evening
from swipe_tui.play.view import G, N, TriedBuzz
from swipe_tui.seats.keys import Debounce, Key, Keyboard, key_label
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import panel
from swipe_tui.ui.kit.evening_page import EveningPage
from swipe_tui.ui.kit.prose import columns, named
from swipe_tui.ui.kit.window import Window


class BuzzerTestPage(EveningPage[G, N]):
    def __init__(self, window: Window, evening: Evening[G, N]) -> None:
        super().__init__(window, evening)
        self._keyboard = Keyboard(self.view.players, self.resources.settings.layout)
        self._debounce = Debounce()

    def actions(self) -> list[Action]:
        again = self.action("space", "again", TryBuzzers())
        return [again, Action("enter", "", self.go_back), *super().actions()]

    def press(self, key: Key) -> None:
        seat = self._keyboard.seat(key)
        if not self._debounce.is_repeat(key) and seat is not None:
            self.send(Buzz(), Viewer(seat))
        elif key.name in ("left", "right") and self.window.phones:
            delay = self.resources.settings.touch_ms + (10 if key.name == "right" else -10)
            self.resources.change("touch_ms", min(max(delay, 0), 100))

    def draw(self, canvas: Canvas) -> None:
        rows = [self._row(buzz) for buzz in self.view.buzzes]
        lines: list[Line] = [
            [("Count to three, and all press your keys.", "")],
            [],
            *columns(rows, "<<><<"),
        ]
        if self.window.phones:
            sooner = f"Phones count as {self.resources.settings.touch_ms} ms sooner. ← → change it."
            lines += [
                [],
                [("A touch screen is some 30 ms slower than a key.", "muted")],
                [(sooner, "")],
            ]
        panel(canvas, "Buzzer test", len(lines), blocks=self.window.blocks).lines(lines)

    def _row(self, buzz: TriedBuzz) -> Line:
        player, gap, verdict = self.view.players[buzz.seat], ("waiting", "muted"), ""
        if buzz.behind is not None:
            gap = f"+{buzz.behind * 1000:.0f} ms" if buzz.behind else "first", "bold"
        if buzz.has_floor:
            tied = sum(each.has_floor for each in self.view.buzzes) > 1
            verdict = "a tie" if tied else "has the floor"
        return [
            (f"[{key_label(player.key)}]", "muted"),
            named(player),
            gap,
            (verdict, "accent bold"),
            (f"delay {buzz.delay * 1000:.0f} ms" if buzz.delay else "", "muted"),
        ]
