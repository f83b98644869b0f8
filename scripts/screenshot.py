"""Make the README's picture: `python -m scripts.screenshot`."""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from swipe_tui.ui.app import SwipeApp
from tests.driver import Driver

PICTURE = Path(__file__).parents[1] / "docs" / "screenshot.svg"
SIZE = (100, 30)


def game_in_progress() -> Driver:
    """Bob is typing MARRIED, to swipe Ann's MARRED."""
    game = Driver().play("Ann,Bob,Cy,Di", order="SWIPEQUOTEGLENFOXMARREDCLANGVOKNUI")
    for shout in ("7swipe", "0quote", "4glen", "1fox", "1marred", "0clang"):
        game.flip(len(shout) - 1).type(f"{shout}⏎")
    return game.flip(6).type("4married")


async def main() -> None:
    game = game_in_progress()
    app = SwipeApp(game.stage, clock=lambda: game.now)
    async with app.run_test(size=SIZE) as pilot:
        await pilot.pause()
        picture = app.export_screenshot(title="swipe")
    # The picture must not fetch a font.
    PICTURE.write_text(re.sub(r"\s*@font-face \{.*?\}", "", picture, flags=re.S), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SWIPE_HOME"]:
        asyncio.run(main())
