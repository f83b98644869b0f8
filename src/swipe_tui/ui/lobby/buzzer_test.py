"""Trying the keys before a game: who was first, and by how much."""

from collections.abc import Sequence

from swipe_tui.play.hall import Hall
from swipe_tui.seats.keys import Debounce, Key, Keyboard, key_label
from swipe_tui.seats.player import Player
from swipe_tui.swipe.buzzer import Buzzer
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import panel
from swipe_tui.ui.kit.prose import columns, named
from swipe_tui.ui.kit.stage import Page, Stage

_ROUND = 1.5


class BuzzerTest(Page):
    """It is judged by the game's own buzzer, handicaps and all."""

    def __init__(self, stage: Stage, players: Sequence[Player]) -> None:
        super().__init__(stage)
        self.players = [player for player in players if not player.bot]
        self._keyboard = Keyboard(self.players, self.resources.settings.layout)
        self._debounce = Debounce()
        self.venue = Hall(self.players, buzz=self._buzz)
        self._reset()

    def actions(self) -> list[Action]:
        return [
            Action("space", "again", self._reset),
            Action("enter", "", self.stage.back),
            *super().actions(),
        ]

    def press(self, key: Key) -> None:
        seat = self._keyboard.seat(key)
        if not self._debounce.is_repeat(key) and seat is not None:
            self._buzz(seat, key.at)
        elif key.name in ("left", "right") and self.stage.phones:
            delay = self.resources.settings.touch_ms + (10 if key.name == "right" else -10)
            self.resources.change("touch_ms", min(max(delay, 0), 100))

    def _buzz(self, seat: int, at: float) -> None:
        if at - min(self._presses.values(), default=at) > _ROUND:
            self._reset()
        self._presses.setdefault(seat, at)
        self._buzzer.buzz(seat, at)

    def draw(self, canvas: Canvas) -> None:
        first = min(self._presses.values(), default=0.0)
        floor = [entry.seat for entry in self._buzzer.floor]
        rows = []
        for seat in dict.fromkeys(
            [*sorted(self._presses, key=self._presses.__getitem__), *range(len(self.players))]
        ):
            player, at = self.players[seat], self._presses.get(seat)
            gap = (
                "waiting"
                if at is None
                else f"+{(at - first) * 1000:.0f} ms"
                if at > first
                else "first"
            )
            delay = self._buzzer.delay(seat)
            verdict = "" if seat not in floor else "a tie" if len(floor) > 1 else "has the floor"
            rows.append(
                [
                    (f"[{key_label(player.key)}]", "muted"),
                    named(player),
                    (gap, "muted" if at is None else "bold"),
                    (verdict, "accent bold"),
                    (f"delay {delay * 1000:.0f} ms" if delay else "", "muted"),
                ]
            )
        lines: list[Line] = [
            [("Count to three, and all press your keys.", "")],
            [],
            *columns(rows, "<<><<"),
        ]
        if self.stage.phones:
            sooner = f"Phones count as {self.resources.settings.touch_ms} ms sooner. ← → change it."
            lines += [
                [],
                [("A touch screen is some 30 ms slower than a key.", "muted")],
                [(sooner, "")],
            ]
        panel(canvas, "Buzzer test", len(lines), blocks=self.stage.blocks).lines(lines)

    def _reset(self) -> None:
        self._presses: dict[int, float] = {}
        self._buzzer = Buzzer(self.players, self.resources.timing)
