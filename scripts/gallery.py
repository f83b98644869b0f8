"""Draw every screen to look at: `python -m scripts.gallery FOLDER [SCENE ...]`.

Each scene gets one picture, of every size in every look. It needs the DejaVu fonts.
"""

import os
import sys
import tempfile
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.style import Style

from swipe_tui.ui.kit.themes import Theme
from swipe_tui.ui.kit.window import Window
from tests.scenes import SCENES, SIZES, stage_scene

LOOKS = Theme("dark"), Theme("light"), Theme("dark", colour=False)
WIDE, HIGH = 8, 16
GAP = 12
# Fonts leave gaps between blocks that terminals close: the top and bottom of each, in eighths.
BLOCKS = {"█": (0, 8), "▀": (0, 4), "▄": (4, 8)}


@cache
def font(bold: bool, braille: bool) -> ImageFont.FreeTypeFont:
    """Like a terminal, it falls back on another font for the dots of the plots."""
    return ImageFont.truetype(f"DejaVuSans{'Mono' * (not braille)}{'-Bold' * bold}.ttf", 13)


@cache
def cell(char: str, style: Style) -> Image.Image:
    ink = style.color.name if style.color else "#777777" if style.dim else "#d8d8d8"
    ground = style.bgcolor.name if style.bgcolor else "#000000"
    if style.reverse:
        ink, ground = ground, ink
    picture = Image.new("RGB", (WIDE * cell_len(char), HIGH), ground)
    pen = ImageDraw.Draw(picture)
    if char in BLOCKS:
        top, bottom = BLOCKS[char]
        pen.rectangle((0, HIGH * top // 8, WIDE, HIGH * bottom // 8 - 1), ink)
    else:
        pen.text((0, 0), char, ink, font(bool(style.bold), "\u2800" <= char <= "\u28ff"))
    if style.underline:
        pen.line((0, HIGH - 2, WIDE, HIGH - 2), ink)
    return picture


def screen(window: Window, theme: Theme) -> Image.Image:
    picture = Image.new("RGB", (window.width * WIDE, window.height * HIGH))
    for y, row in enumerate(window.frame().rows):
        x = 0
        for text, style, _ in theme.segments(row, window.width):
            for char in text:
                picture.paste(cell(char, style), (x * WIDE, y * HIGH))
                x += cell_len(char)
    return picture


def sheet(name: str) -> Image.Image:
    """A row for each look, and a column for each size."""
    game = stage_scene(name)
    stride = SIZES[-1][1] * HIGH + GAP
    width = sum(columns * WIDE + GAP for columns, _ in SIZES)
    picture, left = Image.new("RGB", (width, stride * len(LOOKS)), "#666666"), 0
    for size in SIZES:
        for row, theme in enumerate(LOOKS):
            picture.paste(screen(game.resize(*size).window, theme), (left, row * stride))
        left += size[0] * WIDE + GAP
    return picture


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[2:] or SCENES:
        with tempfile.TemporaryDirectory() as os.environ["SWIPE_HOME"]:
            sheet(name).save(folder / f"{name}.png")
