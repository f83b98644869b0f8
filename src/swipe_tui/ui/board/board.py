"""The pool and the racks, for the game, its review and the drills."""

from collections.abc import Collection, Mapping
from random import Random

from swipe_tui.seats.keys import key_label
from swipe_tui.swipe.table import SWIPE, Table, Word
from swipe_tui.ui.board.layout import LABEL_WIDTH, Layout, Rack, lay_out
from swipe_tui.ui.kit.canvas import Canvas, Line, Piece, shorten, width_of
from swipe_tui.ui.kit.prose import colour
from swipe_tui.ui.kit.tiles import TINY, draw_tiles


class Board:
    """The tiles are drawn once for each position and size, and laid over every frame."""

    def __init__(self, blocks: bool, keys: bool = False) -> None:
        self._blocks, self._keys = blocks, keys
        self._drawn_for: object = None
        self._layer = Canvas(0, 0)
        self._layout: Layout
        self._order: list[int] = []

    def draw(
        self,
        canvas: Canvas,
        table: Table,
        *,
        floor: Collection[int] = (),
        tags: Mapping[int, Line] | None = None,
        shuffle: int = 0,
    ) -> None:
        """Sides in `floor` get a heavy border, and `tags` go by their names.

        `shuffle` seeds the order in which the pool is shown; 0 is as it lies.
        """
        position = canvas.place, table.setup, table.pool, table.fresh, table.words, shuffle
        if position != self._drawn_for:
            self._drawn_for, self._layer = position, canvas.layer()
            self._layout = lay_out(table, canvas.width, canvas.height, self._blocks)
            self._order = list(range(len(table.pool)))
            if shuffle:
                Random(shuffle).shuffle(self._order)
            self._draw_tiles(self._layer, table)
        canvas.overlay(self._layer)
        for side, rack in self._layout.racks.items():
            self._draw_title(canvas, table, side, rack, side in floor, (tags or {}).get(side, ()))

    def light(
        self,
        canvas: Canvas,
        table: Table,
        words: Collection[Word],
        places: Collection[int],
        face: str,
    ) -> None:
        """After `draw`: pick out some words, and the pool tiles at these places in `face`."""
        for word in words:
            self._draw_word(canvas, table, word, "tile", lit=True)
        for place in places:
            self._draw_pool_tile(canvas, table, place, face, lit=True)

    def _draw_tiles(self, canvas: Canvas, table: Table) -> None:
        plan, slots, racks, _ = self._layout
        size, pool = plan.pool, table.pool
        if size is TINY:
            across = sum(y == slots[0][1] for _, y in slots)
            shown = "".join(tile for _, tile in sorted(zip(self._order, pool, strict=True)))
            for start in range(0, len(pool), across):
                draw_tiles(canvas, *slots[start], shown[start : start + across], size)
        else:
            for place in range(len(pool) - table.fresh):
                self._draw_pool_tile(canvas, table, place, "tile")
            for x, y in slots[len(pool) :]:
                canvas.put(x + size.width(1) // 2, y + size.height // 2, "·", "faint")
        if table.face_down and 0 < table.setup.rules.pool_cap <= len(pool):
            self._draw_pool_tile(canvas, table, 0, "bad")
            x, y = slots[self._order[0]]
            canvas.put(max(x + size.width(1) // 2 - 5, 0), y + size.height, "burns next", "bad")
        if table.fresh:
            self._draw_pool_tile(canvas, table, len(pool) - 1, "accent", lit=size.stride == 1)
            x, y = slots[self._order[-1]]
            if size.stride > size.height or (y == slots[-1][1] and size is not TINY):
                canvas.put(x + size.width(1) // 2, y + size.height, "▲", "accent")
        for side, rack in racks.items():
            if plan.boxed:
                inside = canvas.area(*rack[:4]).box(colour(table.setup.players[side]))
                if not table.words:
                    inside.centre((inside.height - 1) // 2, self._how_to_buzz(table, side))
        for word in table.words:
            holder = table.setup.players[table.setup.side_of[word.holder]]
            self._draw_word(canvas, table, word, "accent" if word.text == SWIPE else colour(holder))

    def _how_to_buzz(self, table: Table, side: int) -> Line:
        if not (keys := self._keys_of(table, side)):
            return []
        return [("buzz with ", "muted"), (" or ".join(keys), "text bold")]

    def _keys_of(self, table: Table, side: int) -> list[str]:
        players = (table.setup.players[seat] for seat in table.setup.members(side))
        return [key_label(player.key) for player in players if player.key and self._keys]

    def _draw_pool_tile(
        self, canvas: Canvas, table: Table, place: int, face: str, lit: bool = False
    ) -> None:
        x, y = self._layout.slots[self._order[place]]
        size, points = self._layout.plan.pool, table.setup.tile_set.points
        draw_tiles(canvas, x, y, table.pool[place], size, face, points, lit)

    def _draw_word(
        self, canvas: Canvas, table: Table, word: Word, face: str, lit: bool = False
    ) -> None:
        if spot := self._layout.words.get(word.id):
            draw_tiles(canvas, *spot, word.tiles, self._layout.plan.words, face, lit=lit)

    def _draw_title(
        self, canvas: Canvas, table: Table, side: int, rack: Rack, floor: bool, tag: Line
    ) -> None:
        setup = table.setup
        hue = colour(setup.players[side])
        boxed = self._layout.plan.boxed
        area = canvas.area(rack.x, rack.y, rack.width if boxed else LABEL_WIDTH - 1, rack.height)
        if floor and boxed:
            area.box(hue, heavy=True)
        keys = "".join(f"[{key}]" for key in self._keys_of(table, side))
        score: Piece = (f" {table.score(side)} ", "bold text on panel")
        more = [(f" +{rack.hidden}", "bad bold")] if rack.hidden else []
        after = [*more, (" ", ""), *tag] if tag else more
        room = area.width - 4 * boxed - len(keys) - width_of([score]) - 2
        if width_of(after) > room - 4:
            after = more
        name = shorten(setup.side_name(side), room - width_of(after))
        title = [(f"{keys} {name} ".lstrip(), f"bold {hue}"), score, *after]
        if boxed:
            area.write(1, 0, [(" ", ""), *title, (" ", "")])
        else:
            area.write(0, 0, title)


def draw_bag(canvas: Canvas, table: Table) -> None:
    """One row: the face-down tiles, and then any void words."""
    void = f"void: {', '.join(sorted(table.void))} " if table.void else ""
    start = canvas.right(0, [(shorten(void, canvas.width * 2 // 3), "bad")])
    room, bag = start - 2, len(table.setup.bag)
    if 2 * bag <= room:
        canvas.put(1 + (room - 2 * bag) // 2, 0, "▪ " * table.face_down, "muted")
    else:
        count = -(-table.face_down * min(room, bag) // bag)
        canvas.put(1 + max(room - bag, 0) // 2, 0, "▪" * count, "muted")
