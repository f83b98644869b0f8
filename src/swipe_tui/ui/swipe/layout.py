"""Where everything on the table goes: the largest tiles at which nothing is hidden."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from swipe_tui.swipe.table import Table, Word
from swipe_tui.ui.kit.tiles import (
    BLOCK,
    FLAT,
    GRAND,
    PAIR,
    RAISED,
    SLIM,
    SPACED,
    STRIP,
    TINY,
    Size,
)

LABEL_WIDTH = 22
"""Of a rack's name and score, when racks are rows rather than boxes."""
# The pool is laid out for this many, so that its tiles keep their size and place as more come.
_USUAL_POOL = 10


class Plan(NamedTuple):
    pool: Size
    words: Size
    boxed: bool = True
    least_width: int = 0
    least_height: int = 0


_PLANS = (
    Plan(GRAND, BLOCK, least_width=150, least_height=32),
    *(Plan(GRAND, size, least_width=104, least_height=22) for size in (RAISED, SLIM, FLAT, STRIP)),
    *(Plan(RAISED, size) for size in (SLIM, FLAT, STRIP, SPACED)),
    Plan(FLAT, STRIP),
    Plan(FLAT, SPACED),
    Plan(RAISED, SPACED, boxed=False),
    Plan(FLAT, SPACED, boxed=False),
    Plan(FLAT, TINY, boxed=False),
    Plan(PAIR, TINY, boxed=False),
    Plan(TINY, TINY, boxed=False),
)


class Rack(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    hidden: int = 0


class Layout(NamedTuple):
    plan: Plan
    slots: list[tuple[int, int]]
    """For the pool's tiles, and then some empty places."""
    racks: dict[int, Rack]
    words: dict[int, tuple[int, int]]


def lay_out(table: Table, width: int, height: int, blocks: bool) -> Layout:
    racks = {side: table.rack(side) for side in table.setup.sides}
    usual = table.setup.rules.pool_cap or _USUAL_POOL
    for plan in _PLANS:
        roomy = width >= plan.least_width and height >= plan.least_height
        allowed = roomy and (blocks or plan.pool is not GRAND)
        if allowed and (layout := _try(plan, len(table.pool), racks, width, height, usual)):
            return layout
    return _squeeze(len(table.pool), racks, width, height)


def _try(
    plan: Plan,
    tiles: int,
    racks: dict[int, list[Word]],
    width: int,
    height: int,
    usual: int = _USUAL_POOL,
) -> Layout | None:
    across = _racks_across(len(racks), width) if plan.boxed else 1
    rack_width = width // across
    inside = rack_width - (4 if plan.boxed else LABEL_WIDTH)
    if any(plan.words.width(len(word.text)) > inside for words in racks.values() for word in words):
        return None
    places = {side: list(_flow(words, plan.words, inside)) for side, words in racks.items()}
    sides = list(racks)
    shelves = [sides[start : start + across] for start in range(0, len(sides), across)]
    heights = [
        max(_rows(places[side], plan.words) for side in shelf) + 2 * plan.boxed for shelf in shelves
    ]
    slots, pool_height = _pool(tiles, plan.pool, width, usual)
    spare = height - pool_height - sum(heights)
    if spare < 0:
        return None

    # Spare rows go first to set the pool apart, and then to the racks.
    margin = min(spare // 4, max(height // 12, 1))
    y = pool_height + 2 * margin
    extra, odd = divmod(spare - 2 * margin, len(shelves))
    layout = Layout(plan, [(x, top + margin) for x, top in slots], {}, {})
    y += odd
    for shelf, shelf_height in zip(shelves, heights, strict=True):
        left = (width - rack_width * len(shelf)) // 2
        inset = (2, 1 + (extra > 1 and plan.words.height == 1)) if plan.boxed else (LABEL_WIDTH, 0)
        for column, side in enumerate(shelf):
            rack = layout.racks[side] = Rack(
                left + column * rack_width, y, rack_width, shelf_height + extra
            )
            for word, (dx, dy) in zip(racks[side], places[side], strict=True):
                layout.words[word.id] = rack.x + inset[0] + dx, y + inset[1] + dy
        y += shelf_height + extra
    return layout


def _squeeze(tiles: int, racks: dict[int, list[Word]], width: int, height: int) -> Layout:
    """Not even the smallest tiles fit: the fullest racks drop their oldest words, and say so."""
    shown = dict(racks)
    while any(shown.values()):
        fullest = max(shown, key=lambda side: len(shown[side]))
        shown[fullest] = shown[fullest][ceil(len(shown[fullest]) / 12) :]
        if layout := _try(_PLANS[-1], tiles, shown, width, height):
            break
    else:
        layout = _try(_PLANS[-1], tiles, shown, width, _pool(tiles, TINY, width)[1] + len(racks))
        assert layout
    for side, rack in layout.racks.items():
        layout.racks[side] = rack._replace(hidden=len(racks[side]) - len(shown[side]))
    return layout


def _racks_across(racks: int, width: int) -> int:
    if racks in (1, 2, 4) or width < 110:
        return min(racks, 2)
    return 4 if racks > 6 and width >= 150 else 3


def _flow(words: list[Word], size: Size, width: int) -> Iterator[tuple[int, int]]:
    x = y = 0
    for word in words:
        length = size.width(len(word.text))
        if x + length > width:
            x, y = 0, y + size.stride
        yield x, y
        x += length + size.word_gap


def _rows(places: list[tuple[int, int]], size: Size) -> int:
    return (places[-1][1] if places else 0) + size.height


def _pool(
    tiles: int, size: Size, width: int, usual: int = _USUAL_POOL
) -> tuple[list[tuple[int, int]], int]:
    """The slots, and the rows that they take with one more below for the newest tile's mark."""
    most = max((width - 1) // size.pitch, 1)
    across = min(usual, most) if tiles <= usual else most
    rows = max(ceil(tiles / across), 1)
    left = (width - size.width(across)) // 2
    slots = [
        (left + column * size.pitch, row * size.stride)
        for row in range(rows)
        for column in range(across)
    ]
    return slots, slots[-1][1] + size.height + (size is not TINY)
