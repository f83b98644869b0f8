"""The tiles of drills and quizzes, as large as they will go, and the word being typed."""

from random import Random
from typing import NamedTuple

from swipe_tui.play.swipe.table_view import table_view
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.drills import YOU, Drill, DrillKind
from swipe_tui.practice.hints import needs
from swipe_tui.swipe.tiles import without
from swipe_tui.ui.board.board import Board
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.prose import colour
from swipe_tui.ui.kit.tiles import Size, draw_tiles, largest

# Tiles are sized for a word this long, so that they do not shrink as it is typed.
_USUAL_WORD = 9


class _Row(NamedTuple):
    caption: str
    tiles: str
    face: str
    hinted: str = ""


class DrillTiles:
    def __init__(self, attempt: Attempt[Drill], blocks: bool) -> None:
        self._attempt, self._blocks = attempt, blocks
        self._board = Board(blocks)
        self.shuffles = 0

    def draw(self, canvas: Canvas, typed: str) -> None:
        """The tiles that have been typed are picked out, and so are those that a hint named."""
        if self._attempt.problem.puzzle.kind is DrillKind.TABLE:
            self._draw_table(canvas, typed)
        else:
            _draw_rows(canvas, self._rows(), self._blocks, typed)

    def _draw_table(self, canvas: Canvas, typed: str) -> None:
        table = self._attempt.table
        self._board.draw(canvas, table_view(table), shuffle=self.shuffles)
        face = colour(table.setup.players[YOU]) if typed else "accent"
        self._board.light(canvas, *self._attempt.lit(typed), face)

    def _rows(self) -> list[_Row]:
        table, target = self._attempt.problem.table, self._attempt.problem.target
        rows = []
        for word in table.words:
            holder = table.setup.players[word.holder]
            whose = "your" if word.holder == YOU else f"{holder.name}'s"
            rows.append(_Row(f"{whose} word", shuffled(word.text, self.shuffles), colour(holder)))
        if table.pool:
            # If the whole pool is needed, lighting it would say nothing.
            choosy = self._attempt.knows_the_tiles and len(needs(target)) < len(table.pool)
            hinted = needs(target) if choosy else ""
            rows.append(_Row("the pool", shuffled(table.pool, self.shuffles), "tile", hinted))
        return rows


def shuffled(tiles: str, shuffles: int) -> str:
    """As they lie after the player has asked for so many shuffles."""
    return "".join(Random(shuffles).sample(tiles, len(tiles))) if shuffles else tiles


def draw_example(canvas: Canvas, old: str, new: str, face: str, blocks: bool) -> None:
    added = " ".join(without(new, old))
    becomes = f"+ {added} makes" if added else "makes"
    _draw_rows(canvas, [_Row("", old, "tile"), _Row(becomes, new, face)], blocks)


def _draw_rows(canvas: Canvas, rows: list[_Row], blocks: bool, typed: str = "") -> None:
    room = canvas.area(0, 0, height=canvas.height // len(rows) - 1)
    size = largest(room, max(len(row.tiles) for row in rows), blocks)
    gap = min((canvas.height - len(rows) * (size.height + 1)) // (len(rows) + 1), 2)
    stride = size.height + 1 + gap
    top = (canvas.height - len(rows) * stride + gap) // 2
    for place, (caption, tiles, face, hinted) in enumerate(rows):
        y = top + place * stride
        canvas.centre(y, caption, "muted")
        draw_spent(canvas.area(0, y + 1, height=size.height), tiles, size, typed, face, hinted)
        typed = without(typed, tiles)


def draw_entry(canvas: Canvas, letters: str, face: str, blocks: bool) -> None:
    canvas.fill(f"on {face}")
    if letters:
        size = largest(canvas, max(len(letters), _USUAL_WORD), blocks)
        draw_tiles(canvas.middle(size.width(len(letters)), size.height), 0, 0, letters, size)
    else:
        canvas.centre(canvas.height // 2, "Type your word, then Enter", "ink bold")


def draw_spent(
    canvas: Canvas, tiles: str, size: Size, typed: str, face: str = "tile", hinted: str = ""
) -> None:
    """A row of tiles, in which those that have been typed, or named by a hint, are picked out."""
    row = canvas.middle(size.width(len(tiles)), size.height)
    for place, tile in enumerate(tiles):
        used, named = tile in typed, tile in hinted
        typed, hinted = without(typed, tile), without(hinted, tile)
        shown = "muted" if used else "accent" if named else face
        draw_tiles(row, place * size.pitch, 0, tile, size, shown, lit=used or named)
