"""The pool and the racks, for the game, its review and the drills."""

from collections.abc import Callable, Collection, Mapping
from copy import copy
from functools import partial
from itertools import count
from random import Random

from swipe_tui.play.swipe.table_view import RackView, TableView, WordView
from swipe_tui.swipe.tiles import SWIPE
from swipe_tui.ui.board.layout import LABEL_WIDTH, Layout, Rack, Spread, lay_out
from swipe_tui.ui.kit.canvas import Canvas, Line, Piece, shorten, width_of
from swipe_tui.ui.kit.lettering import banner, block_rows
from swipe_tui.ui.kit.tiles import TINY, draw_tiles


class Board:
    """The pool and each rack are drawn only when they change, and laid over every frame.

    On a `live` board things keep their places as others come and go, because people are staring
    at them. `keys` shows each rack's buzzer.
    """

    def __init__(self, blocks: bool, live: bool = False) -> None:
        self._blocks, self._live, self.keys = blocks, live, False
        self._arranged_for: object = None
        self._laid_for: object = None
        self._layers: dict[int | None, tuple[object, Canvas]] = {}
        """Each side's rack, and under None the pool, with all that its drawing depended on."""
        self._table: TableView
        self.layout: Layout
        self._pool: list[tuple[str, int]] = []
        """Each of its tiles, and that tile's slot."""
        self._slots: list[int] = []
        """The same slots, as they are shuffled."""
        self._was: dict[int, tuple[int, int]] = {}
        """Where each word was last drawn."""

    def draw(
        self,
        canvas: Canvas,
        table: TableView,
        *,
        floor: Collection[int] = (),
        tags: Mapping[int, Line] | None = None,
        shuffle: int = 0,
        away: int = -1,
    ) -> None:
        """Sides in `floor` get a heavy border, and `tags` go by their names.

        `shuffle` seeds the order in which the pool is shown; 0 is as it lies. The word whose id
        is `away` is left for `fly` to draw.
        """
        if (position := (canvas.place, table, shuffle)) != self._arranged_for:
            self._arranged_for, self._table = position, table
            self._arrange(canvas)
            self._slots = [slot for _, slot in self._pool]
            if shuffle:
                Random(shuffle).shuffle(self._slots)
        self._lay(canvas, None, position, self._draw_pool)
        welcome = self.keys and not any(view.words for view in table.racks)
        for view in table.racks:
            rack = self.layout.racks[view.side]
            flying = away if any(word.id == away for word in view.words) else -1
            state = canvas.place, view, copy(rack), flying, welcome, welcome and table.pool
            draw = partial(self._draw_rack, view=view, away=flying, welcome=welcome)
            self._lay(canvas, view.side, state, draw)
            self._draw_title(canvas, view, view.side in floor, (tags or {}).get(view.side, ()))

    def light(
        self, canvas: Canvas, words: Collection[int], places: Collection[int], face: str
    ) -> None:
        """After `draw`: pick out the words with these ids, and the pool tiles at these places."""
        for rack in self.layout.racks.values():
            for word, (x, y, size, _) in rack.spots.items():
                if word.id in words:
                    draw_tiles(canvas, rack.x + x, rack.y + y, word.tiles, size, lit=True)
        for place in places:
            self._draw_pool_tile(canvas, place, face, lit=True)

    def fly(self, canvas: Canvas, word_id: int, taken: int, share: float, face: str) -> None:
        """After `draw`: a word, this share of its way from where the word that it took had been."""
        for rack in self.layout.racks.values():
            for word, (x, y, size, width) in rack.spots.items():
                if word.id == word_id:
                    end = rack.x + x, rack.y + y
                    start, eased = self._was.get(taken, end), share * share * (3 - 2 * share)
                    x, y = (round(a + (b - a) * eased) for a, b in zip(start, end, strict=True))
                    x = min(x, canvas.width - width)
                    canvas.area(x, y, size.word_width(word.tiles), size.height).fill("on ground")
                    draw_tiles(canvas, x, y, word.tiles, size, face, lit=True)

    def _lay(
        self, canvas: Canvas, part: int | None, state: object, draw: Callable[[Canvas], None]
    ) -> None:
        if part not in self._layers or self._layers[part][0] != state:
            self._layers[part] = state, canvas.layer()
            draw(self._layers[part][1])
        canvas.overlay(self._layers[part][1])

    def _arrange(self, canvas: Canvas) -> None:
        table = self._table
        frame = canvas.width, canvas.height, [view.side for view in table.racks]
        steady, self._laid_for = self._live and frame == self._laid_for, frame
        self._pool = _slotted(table.pool, self._pool if steady else [])
        tiles = max((slot + 1 for _, slot in self._pool), default=0)
        if not (
            steady
            and tiles <= len(self.layout.slots)
            and all(self._still_holds(view) for view in table.racks)
        ):
            spread = Spread(tiles, table.pool_cap, table.racks, canvas.width, canvas.height)
            self.layout = lay_out(spread, self._blocks, self.layout.plan if steady else None)
        if steady and tiles > len(table.pool) and any(r.hidden for r in self.layout.racks.values()):
            # No word is hidden for the sake of gaps in the pool.
            self._laid_for = None
            self._arrange(canvas)

    def _still_holds(self, view: RackView) -> bool:
        rack = self.layout.racks[view.side]
        return not rack.hidden and rack.hold(view.words)

    def _draw_pool(self, canvas: Canvas) -> None:
        table, slots, size = self._table, self.layout.slots, self.layout.plan.pool
        pool = table.pool
        shown = dict(zip(self._slots, pool, strict=True))
        if size is TINY:
            across = sum(y == slots[0][1] for _, y in slots)
            for start in range(0, len(slots), across):
                row = "".join(shown.get(slot, " ") for slot in range(start, start + across))
                draw_tiles(canvas, *slots[start], row, size)
        else:
            for place in range(len(pool) - 1 if table.fresh else len(pool)):
                self._draw_pool_tile(canvas, place, "tile")
            for x, y in (xy for slot, xy in enumerate(slots) if slot not in shown):
                canvas.put(x + size.width(1) // 2, y + size.height // 2, "·", "faint")
        if table.face_down and 0 < table.pool_cap <= len(pool):
            self._draw_pool_tile(canvas, 0, "bad")
            x, y = slots[self._slots[0]]
            canvas.put(max(x + size.width(1) // 2 - 5, 0), y + size.height, "burns next", "bad")
        if table.fresh:
            self._draw_pool_tile(canvas, len(pool) - 1, "accent", lit=size.stride == 1)
            x, y = slots[self._slots[-1]]
            if size.stride > size.height or (y == slots[-1][1] and size is not TINY):
                canvas.put(x + size.width(1) // 2, y + size.height, "▲", "accent")

    def _draw_pool_tile(self, canvas: Canvas, place: int, face: str, lit: bool = False) -> None:
        table = self._table
        x, y = self.layout.slots[self._slots[place]]
        draw_tiles(canvas, x, y, table.pool[place], self.layout.plan.pool, face, table.points, lit)

    def _draw_rack(self, canvas: Canvas, view: RackView, away: int, welcome: bool) -> None:
        plan, rack = self.layout.plan, self.layout.racks[view.side]
        area = canvas.area(rack.x, rack.y, rack.width, rack.height)
        if plan.boxed:
            inside = area.box("faint" if view.left else f"p{view.colour}")
            if welcome and view.keys:
                keys = [("buzz with ", "muted"), (" or ".join(view.keys), "text bold")]
                # Once a tile is up, a large name would be taken for a word.
                large = self._blocks and inside.height >= 6 and not (self._table.pool or rack.sign)
                sign = 4 if large else 0
                middle = inside.middle(inside.width - 12 if sign else inside.width, sign + 1)
                banner(middle.area(0, 0, height=max(sign - 1, 0)), view.name, f"p{view.colour}")
                middle.centre(sign, keys)
            if plan.score:
                rows = block_rows(str(view.score), low=True, narrow=plan.score < 19)
                for y, row in enumerate(rows if len(rows[0]) < plan.score else ()):
                    name = rack.sign[y] if rack.sign else ""
                    ink = "accent" if _leads(view) else "text"
                    inside.right(y, [(f"{name}  " if name else "", "muted"), (row, ink)])
        for word in rack.spots:
            self._was[word.id] = rack.x + rack.spots[word].x, rack.y + rack.spots[word].y
            if word.id != away:
                _draw_word(area, rack, word, "accent" if word.text == SWIPE else f"p{view.colour}")

    def _draw_title(self, canvas: Canvas, view: RackView, floor: bool, tag: Line) -> None:
        hue, boxed, rack = f"p{view.colour}", self.layout.plan.boxed, self.layout.racks[view.side]
        area = canvas.area(rack.x, rack.y, rack.width if boxed else LABEL_WIDTH - 1, rack.height)
        if floor and boxed:
            # Heavy sides too would have every row of the rack repainted, twice for each word.
            bar = "━" * (area.width - 2)
            area.put(0, 0, f"┍{bar}┑", hue)
            area.put(0, area.height - 1, f"┕{bar}┙", hue)
        keys = "".join(f"[{key}]" for key in view.keys if self.keys)
        score: Piece = (f" {view.score} ", "bold text on panel")
        more = [("★", "accent bold")] if _leads(view) and len(self._table.racks) > 1 else []
        if rack.hidden:
            more.append((f" +{rack.hidden}", "bad bold"))
        after = [*more, (" ", ""), *tag] if tag else more
        room = area.width - 4 * self.layout.plan.border - len(keys) - width_of([score]) - 2
        if width_of(after) > room - 4:
            after = more
        name = shorten(view.name, room - width_of(after))
        title = [(f"{keys} {name} ".lstrip(), f"bold {hue}"), score, *after]
        if boxed:
            area.write(1, 0, [(" ", ""), *title, (" ", "")])
        else:
            names = (width_of(each.name) for each in self._table.racks)
            # Scores stand in a column, as far as there is room.
            pad = min(max(names) - width_of(name), area.width - width_of(title))
            area.write(0, 0, [title[0], (" " * pad, ""), *title[1:]])


def draw_bag(canvas: Canvas, table: TableView) -> None:
    """One row: the face-down tiles, and then any void words."""
    void = f"void: {', '.join(table.void)} " if table.void else ""
    start = canvas.right(0, [(shorten(void, canvas.width * 2 // 3), "bad")])
    room, bag = start - 2, table.bag
    if 2 * bag <= room:
        canvas.put(1 + (room - 2 * bag) // 2, 0, "▪ " * table.face_down, "muted")
    else:
        dots = -(-table.face_down * min(room, bag) // bag)
        canvas.put(1 + max(room - bag, 0) // 2, 0, "▪" * dots, "muted")


def _leads(view: RackView) -> bool:
    return view.leads and view.score > 0


def _draw_word(canvas: Canvas, rack: Rack, word: WordView, face: str) -> None:
    x, y, size, _ = rack.spots[word]
    draw_tiles(canvas, x, y, word.tiles, size, face)
    if rack.plan.boxed:
        canvas.put(
            x + size.word_width(word.tiles) + 1, y + size.height // 2, str(word.points), "muted"
        )


def _slotted(pool: str, before: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """A tile keeps its slot, and a new one takes the first that is free.

    Of like tiles the rules take the oldest, so those that remain are the latest.
    """
    kept = {
        tile: [slot for old, slot in before if old == tile][-pool.count(tile) :]
        for tile in set(pool)
    }
    taken = {slot for slots in kept.values() for slot in slots}
    free = (slot for slot in count() if slot not in taken)
    return [(tile, kept[tile].pop(0) if kept[tile] else next(free)) for tile in pool]
