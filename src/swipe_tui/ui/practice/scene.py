"""A drill's tiles: a word and a pool as large as they will go, or a whole table."""

from random import Random
from typing import NamedTuple

from swipe_tui.play.swipe.aim import aim
from swipe_tui.play.swipe.table_view import table_view
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.drills import YOU, Kind
from swipe_tui.swipe.buzzer import Entry
from swipe_tui.swipe.tiles import without
from swipe_tui.ui.board.board import Board
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.prose import colour
from swipe_tui.ui.kit.tiles import draw_tiles, largest


class _Row(NamedTuple):
    caption: str
    tiles: str
    face: str
    hinted: str = ""


class Scene:
    def __init__(self, attempt: Attempt, blocks: bool) -> None:
        self._attempt, self._blocks = attempt, blocks
        self._board = Board(blocks)
        self.shuffles = 0

    def draw(self, canvas: Canvas, entry: Entry) -> None:
        """The tiles that have been typed are picked out, and so are those that a hint named."""
        if self._attempt.drill.puzzle.kind is Kind.TABLE:
            self._draw_table(canvas, entry)
        else:
            _draw_rows(canvas, self._rows(), self._blocks, entry.letters)

    def _draw_table(self, canvas: Canvas, entry: Entry) -> None:
        attempt, table = self._attempt, self._attempt.drill.table
        self._board.draw(canvas, table_view(table), shuffle=self.shuffles)
        if entry.letters:
            aimed, face = aim(table, entry, 0.0), colour(table.setup.players[YOU])
            self._board.light(canvas, aimed.words, aimed.places, face)
        elif attempt.hints:
            aimed = aim(table, Entry(YOU, 0.0, attempt.drill.target.word), 0.0)
            places = aimed.places if attempt.knows_the_tiles else []
            self._board.light(canvas, aimed.words, places, "accent")

    def _rows(self) -> list[_Row]:
        table, target = self._attempt.drill.table, self._attempt.drill.target
        rows = []
        for word in table.words:
            holder = table.setup.players[word.holder]
            whose = "your" if word.holder == YOU else f"{holder.name}'s"
            rows.append(_Row(f"{whose} word", self._shuffled(word.text), colour(holder)))
        if table.pool:
            needed = without(target.word, "".join(word.text for word in table.words))
            choosy = self._attempt.knows_the_tiles and len(needed) < len(table.pool)
            rows.append(_Row("the pool", self._shuffled(table.pool), "tile", needed * choosy))
        return rows

    def _shuffled(self, tiles: str) -> str:
        return "".join(Random(self.shuffles).sample(tiles, len(tiles))) if self.shuffles else tiles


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
        y, left = top + place * stride, (canvas.width - size.width(len(tiles))) // 2
        canvas.centre(y, caption, "muted")
        for column, tile in enumerate(tiles):
            used, named = tile in typed, tile in hinted
            typed, hinted = without(typed, tile), without(hinted, tile)
            shown = "muted" if used else "accent" if named else face
            draw_tiles(
                canvas, left + column * size.pitch, y + 1, tile, size, shown, lit=used or named
            )
