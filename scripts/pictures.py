"""Make the manual's pictures: `python -m scripts.pictures`. It needs Chromium and DejaVu."""

import io
import os
import tempfile
from pathlib import Path

from PIL import Image

from scripts.gallery import GAP, screen
from swipe_tui.ui.kit.themes import Theme
from tests.driver import NAMED, Driver
from tests.phones.browser import LOOPBACK, Handheld, address, chromium
from tests.scenes import stage_scene
from tests.terminal import Terminal

DOCS = Path(__file__).parents[1] / "docs"
FRAME = 0.05


def swipe() -> None:
    """Tiles turn up, and Bob swipes Ann's READ."""
    game, frames = Driver(120, 36), []
    game.play("Ann,Bob,Cy,Di", order="QUOTEFOXGLENREADKVM")
    for shout in ("7quote", "4fox", "0glen", "1read"):
        game.flip(len(shout) - 1).type(f"{shout}⏎").wait(3)
    keys = [("", 0.8), (" ", 0.8), (" ", 0.8), (" ", 1), ("4", 0.7)]
    for key, seconds in [*keys, *((letter, 0.2) for letter in "dream"), ("", 0.4), ("⏎", 2.9)]:
        game.press(*[NAMED.get(key, key)] * bool(key), gap=0)
        for _ in range(round(seconds / FRAME)):
            frames.append(screen(game.window, Theme("dark")))
            game.wait(FRAME)
    first, *rest = frames
    first.save(DOCS / "swipe.gif", save_all=True, append_images=rest, duration=FRAME * 1000, loop=0)


def phones() -> None:
    """The joining screen, a phone that is ready to buzz, and one that is typing."""
    parts = [screen(stage_scene("phones").window, Theme("dark"))]
    play = "play", "--players", "Ann,Bob", "--order", "READM", "--spoken", *LOOPBACK
    with chromium() as browser, Terminal(*play) as terminal:
        url = address(terminal)
        ann, bob = (Handheld(browser, terminal, url).tap(name) for name in ("Ann", "Bob"))
        terminal.send("⏎")
        for _ in range(5):
            terminal.drain(0.8)
            terminal.send(" ")
        terminal.drain(0.8)
        typing = bob.tap("Buzz", *"DREAM").sees("From the pool").page.screenshot()
        waiting = ann.sees("Bob").page.screenshot()
    parts += [Image.open(io.BytesIO(shot)).resize((216, 384)) for shot in (waiting, typing)]
    picture, x = Image.new("RGB", (sum(part.width + GAP for part in parts) - GAP, 384), "#666"), 0
    for part in parts:
        picture.paste(part, (x, 0))
        x += part.width + GAP
    picture.save(DOCS / "phones.png", optimize=True)


if __name__ == "__main__":
    for picture in (swipe, phones):
        with tempfile.TemporaryDirectory() as os.environ["SWIPE_HOME"]:
            picture()
