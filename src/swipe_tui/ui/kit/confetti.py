"""A moment of celebration."""

from collections.abc import Sequence
from random import Random

from swipe_tui.ui.kit.canvas import Canvas

FRAME = 0.1


def confetti(canvas: Canvas, age: float, inks: Sequence[str]) -> None:
    """Draw it before whatever it falls behind. At a fixed `age` it hangs still."""
    chance = Random(7)
    for _ in range(canvas.width * canvas.height // 22):
        x, start, speed = chance.randrange(canvas.width), chance.random(), chance.uniform(2, 6)
        y = int(start * canvas.height + age * speed) % canvas.height
        canvas.put(x, y, chance.choice("✦•·▪"), chance.choice(inks))
