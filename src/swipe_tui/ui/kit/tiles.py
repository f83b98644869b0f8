"""Tiles, in every size from one character to block letters."""

from collections.abc import Mapping
from typing import NamedTuple

from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.lettering import block_rows

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Size(NamedTuple):
    """`pitch` is from one tile to the next, and `stride` from one row of tiles to the next."""

    name: str
    pitch: int
    height: int
    stride: int
    word_gap: int

    def width(self, tiles: int) -> int:
        return self.pitch * tiles + _OVERHANG.get(self.name, -1)

    def word_width(self, tiles: str) -> int:
        return len(block_rows(tiles, narrow=True)[0]) if self is NARROW else self.width(len(tiles))


HUGE = Size("huge", 16, 7, 7, 8)
GRAND = Size("grand", 10, 5, 5, 6)
BLOCK = Size("block", 8, 4, 4, 3)
LETTERS = Size("letters", 6, 3, 3, 3)
NARROW = Size("narrow", 4, 3, 3, 2)
"""Like `LETTERS`, these are block letters with no tiles under them."""
RAISED = Size("raised", 6, 3, 3, 6)
SLIM = Size("slim", 4, 3, 3, 2)
FLAT = Size("flat", 4, 1, 2, 2)
STRIP = Size("strip", 2, 1, 2, 2)
PAIR = Size("pair", 3, 1, 1, 2)
SPACED = Size("spaced", 2, 1, 1, 3)
TINY = Size("tiny", 1, 1, 1, 1)
_OVERHANG = {"strip": 1, "tiny": 0}


def largest(canvas: Canvas, tiles: int, blocks: bool = True) -> Size:
    """The largest size at which one row of tiles fits. `blocks` allows block letters."""
    lettered = (HUGE, GRAND, BLOCK) if blocks else ()
    sizes = (*lettered, RAISED, SLIM, FLAT, STRIP)
    fitting = (s for s in sizes if s.width(tiles) <= canvas.width and s.height <= canvas.height)
    return next(fitting, TINY)


def draw_tiles(
    canvas: Canvas,
    x: int,
    y: int,
    tiles: str,
    size: Size,
    face: str = "tile",
    points: Mapping[str, int] | None = None,
    lit: bool = False,
) -> None:
    """Draw a row of tiles of the colour `face`, with their `points` where there is room.

    A small letter is a blank. `lit` tiles are underlined too, so that colour is not the only sign.
    """
    fill = _fill(face)
    mark = " lit" if lit else ""
    bare = f"bold {fill if lit else 'text' if face == 'tile' else face}{mark}"
    if size in (LETTERS, NARROW):
        # Turned inside out, letters with no margin are hard to read.
        fill = "text on faint" if face == "tile" else f"{face} on panel"
        for row, text in enumerate(block_rows(tiles, low=True, narrow=size is NARROW)):
            canvas.put(
                x - 1 if lit else x, y + row, f" {text} " if lit else text, fill if lit else face
            )
    elif size in (SPACED, TINY):
        canvas.put(x, y, " ".join(tiles) if size is SPACED else tiles, bare)
    elif size is STRIP:
        canvas.put(x, y, f" {' '.join(tiles)} ", f"bold {fill}{mark}")
    else:
        for place, tile in enumerate(tiles):
            value = str(points.get(tile, 0)) if points else ""
            rows = _rows(tile, value, size, face, fill, mark)
            for row, (text, ink) in enumerate(rows):
                canvas.put(x + place * size.pitch, y + row, text, bare if size is PAIR else ink)


def centre_tiles(
    canvas: Canvas,
    tiles: str,
    face: str = "tile",
    points: Mapping[str, int] | None = None,
    blocks: bool = True,
) -> None:
    """One row of tiles in the middle of the canvas, as large as they will go."""
    size = largest(canvas, len(tiles), blocks)
    row = canvas.middle(size.width(len(tiles)), size.height)
    draw_tiles(row, 0, 0, tiles, size, face, points)


def tile_lines(tiles: str, size: Size, face: str) -> list[Line]:
    """Raised tiles, as lines to set among text."""
    each = [_rows(tile, "", size, face, _fill(face), "") for tile in tiles]
    return [
        [piece for part in row for piece in (part, (" ", ""))] for row in zip(*each, strict=True)
    ]


def _fill(face: str) -> str:
    return f"{'letter' if face == 'tile' else 'ink'} on {face}"


def _rows(
    tile: str, value: str, size: Size, face: str, fill: str, mark: str
) -> list[tuple[str, str]]:
    width = size.pitch - 1
    top, bottom = ("▄" * width, face), ("▀" * width, face)
    if size in (HUGE, GRAND):
        rows = block_rows(tile, 2 if size is HUGE else 1, low=not (value or mark))
        letter = [(f"  {row}".ljust(width), fill) for row in rows]
        return [top, *letter, (f"{value} ".rjust(width), f"bold {fill}{mark}")]
    if size is BLOCK:
        *upper, last = (f" {row} " for row in block_rows(tile))
        if mark:
            # The same in colour. Without it, the whole letter turns over, clear of the top edge.
            top, fill = ("▀" * width, f"ground on {face} inset"), f"{fill} inset"
        return [top, *((row, fill) for row in upper), (last, fill + mark)]
    text = tile + (value.translate(_SUBSCRIPTS) or " ")
    middle = (
        f"  {text}".ljust(width) if size is RAISED else text.rjust(width),
        f"bold {fill}{mark}",
    )
    return [middle] if size.height == 1 else [top, middle, bottom]
