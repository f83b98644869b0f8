"""Confetti, and what the pages that end a game, a night or a round have in common."""

from collections.abc import Sequence
from math import inf
from random import Random

from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.window import Page, Window

_CHEER = 2.0
FRAME = 0.1


class Finale(Page):
    """It opens with a short cheer, during which confetti falls if it is a `triumph`."""

    def __init__(self, window: Window, triumph: bool = True) -> None:
        super().__init__(window)
        self.triumph = triumph
        self._opened = self._drawn = window.now

    @property
    def listening(self) -> bool:
        """False during the cheer: people are still hammering keys when a game ends."""
        return self.window.now >= self._opened + _CHEER

    @property
    def wake_at(self) -> float:
        ends = self._opened + _CHEER
        if self._drawn >= ends:
            return inf
        return min(self._drawn + FRAME, ends) if self.triumph and self.window.motion else ends

    def tick(self, now: float) -> None:
        self._drawn = now

    def shown(self, now: float) -> None:
        self._drawn = now

    def draw_cry(self, sky: Canvas, cry: str, inks: Sequence[str]) -> None:
        """The words take the first of the inks."""
        if self.triumph:
            age = min(self.window.now - self._opened, _CHEER)
            confetti(sky, age if self.window.motion else 0, inks)
        height = max(sky.height - 2, min(sky.height, 3))
        banner(sky.middle(sky.width - 4, height), cry, inks[0], self.window.blocks, low=True)


def confetti(canvas: Canvas, age: float, inks: Sequence[str]) -> None:
    """Draw it before whatever it falls behind. At a fixed `age` it hangs still."""
    chance = Random(7)
    for _ in range(canvas.width * canvas.height // 22):
        x = chance.randrange(canvas.width)
        start = chance.random()
        speed = chance.uniform(2, 6)
        y = int(start * canvas.height + age * speed) % canvas.height
        canvas.put(x, y, chance.choice("✦•·▪"), chance.choice(inks))
