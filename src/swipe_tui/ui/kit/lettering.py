"""Block letters five pixels high, drawn with half blocks, to be read from across a room."""

from functools import lru_cache

from swipe_tui.text import fold
from swipe_tui.ui.kit.canvas import Canvas

_SHEETS = {
    "ABCDEFGHIJKLM": """
.###. ####. .#### ####. ##### ##### .#### #...# .###. ..### #...# #.... #...#
#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ...#. #..#. #.... ##.##
##### ####. #.... #...# ####. ####. #..## ##### ..#.. ...#. ###.. #.... #.#.#
#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #..#. #..#. #.... #...#
#...# ####. .#### ####. ##### #.... .###. #...# .###. .##.. #...# ##### #...#
""",
    "NOPQRSTUVWXYZ": """
#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####
""",
    "ÄÖÜÑ": """
#...# #...# #...# #####
..#.. .###. ..... .....
.#.#. #...# #...# ####.
##### #...# #...# #...#
#...# .###. .###. #...#
""",
    "0123456789?:!-* '+,": """
.###. ..#.. ####. ####. #..#. ##### .###. ##### .###. .###. .###. . # ... ..... .. # ... ..
#...# .##.. ....# ....# #..#. #.... #.... ....# #...# #...# #...# # # ... .###. .. # .#. ..
#...# ..#.. .###. .###. ##### ####. ####. ...#. .###. .#### ...#. . # ### .###. .. . ### ..
#...# ..#.. #.... ....# ...#. ....# #...# ..#.. #...# ....# ..... # . ... .###. .. . .#. .#
.###. .###. ##### ####. ...#. ####. .###. ..#.. .###. .###. ..#.. . # ... ..... .. . ... #.
""",
}
_NARROW_SHEETS = {
    "ABCDEFGHIJKLM": """
.#. ##. .## ##. ### ### .### #.# ### ..# #.# #.. #...#
#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.# #.. ##.##
### ##. #.. #.# ##. ##. #.## ### .#. ..# ##. #.. #.#.#
#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.# #.. #...#
#.# ##. .## ##. ### #.. .##. #.# ### .#. #.# ### #...#
""",
    "NOPQRSTUVWXYZ": """
#..# ### ##. .##. ##. .## ### #.# #.# #...# #.# #.# ###
##.# #.# #.# #..# #.# #.. .#. #.# #.# #...# #.# #.# ..#
#.## #.# ##. #..# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
#..# #.# #.. #.#. #.# ..# .#. #.# #.# ##.## #.# .#. #..
#..# ### #.. .#.# #.# ##. .#. ### .#. #...# #.# .#. ###
""",
    "0123456789": """
### .#. ### ### #.# ### ### ### ### ###
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
#.# .#. ### ### ### ### ### ..# ### ###
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#
### ### ### ### ..# ### ### ..# ### ###
""",
}


def _glyphs(sheets: dict[str, str]) -> dict[str, tuple[str, ...]]:
    return {
        char: glyph
        for chars, sheet in sheets.items()
        for char, glyph in zip(
            chars, zip(*map(str.split, sheet.strip().splitlines()), strict=True), strict=True
        )
    }


_GLYPHS = _glyphs(_SHEETS)
_NARROW = _GLYPHS | _glyphs(_NARROW_SHEETS)
_SIZES = (3, False), (2, False), (1, False), (1, True)
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def can_letter(text: str) -> bool:
    return all(char in _GLYPHS for char in text.upper())


@lru_cache(maxsize=256)
def block_rows(
    text: str, scale: int = 1, low: bool = False, narrow: bool = False
) -> tuple[str, ...]:
    """Three rows at scale 1, the last half empty, or if `low` the first; five at scale 2.

    A letter takes six columns with its gap, or about four if `narrow`.
    """
    glyphs = [(_NARROW if narrow else _GLYPHS)[char] for char in text.upper()]
    pixels = [
        "".join(pixel * scale for pixel in ".".join(glyph[row] for glyph in glyphs))
        for row in range(5)
        for _ in range(scale)
    ]
    if len(pixels) % 2:
        pixels.insert(0 if low else len(pixels), "." * len(pixels[0]))
    return tuple(
        "".join(_HALVES[high + low] for high, low in zip(upper, lower, strict=True))
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    )


def largest_rows(text: str, width: int, height: int, low: bool = False) -> tuple[str, ...]:
    """The largest block letters that fit, or none. An accent that they lack is dropped."""
    text = fold(text, "".join(_GLYPHS))
    for scale, narrow in _SIZES if text and can_letter(text) else ():
        rows = block_rows(text, scale, low, narrow)
        if len(rows) <= height and len(rows[0]) <= width:
            return rows
    return ()


def banner(canvas: Canvas, text: str, ink: str, blocks: bool = True, low: bool = False) -> None:
    """Centre `text` in the largest letters that fit, down to ordinary ones."""
    rows = largest_rows(text, canvas.width, canvas.height, low) if blocks else ()
    canvas.centre_lines((canvas.height - len(rows)) // 2, rows, ink)
    if not rows:
        canvas.centre((canvas.height - 1) // 2, text, f"{ink} bold")
