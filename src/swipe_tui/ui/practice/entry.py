"""Showing the word that is being typed."""

from swipe_tui.swipe.tiles import without
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.tiles import draw_tiles, largest

# Tiles are sized for a word this long, so that they do not shrink as it is typed.
_USUAL_WORD = 9


def draw_entry(canvas: Canvas, letters: str, face: str, blocks: bool) -> None:
    canvas.fill(f"on {face}")
    if letters:
        size = largest(canvas, max(len(letters), _USUAL_WORD), blocks)
        draw_tiles(canvas.middle(size.width(len(letters)), size.height), 0, 0, letters, size)
    else:
        canvas.centre(canvas.height // 2, "Type your word, then Enter", "ink bold")


def draw_spent(canvas: Canvas, tiles: str, typed: str, blocks: bool) -> None:
    """A row of tiles, in which those that have been typed are picked out."""
    size = largest(canvas, len(tiles), blocks)
    row = canvas.middle(size.width(len(tiles)), size.height)
    for place, tile in enumerate(tiles):
        used, typed = tile in typed, without(typed, tile)
        draw_tiles(row, place * size.pitch, 0, tile, size, "muted" if used else "tile", lit=used)
