"""Where everything on the table goes: the largest tiles at which nothing is hidden."""

from math import ceil
from typing import NamedTuple

from swipe_tui.swipe.table import Table, Word
from swipe_tui.ui.kit.tiles import (
    BLOCK,
    FLAT,
    GRAND,
    HUGE,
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
    Plan(HUGE, BLOCK, least_width=164, least_height=38),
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


class _Spread(NamedTuple):
    """What has to fit, and in how much."""

    tiles: int
    usual: int
    racks: dict[int, list[Word]]
    width: int
    height: int


def lay_out(table: Table, width: int, height: int, blocks: bool) -> Layout:
    racks = {side: table.rack(side) for side in table.setup.sides}
    usual = table.setup.rules.pool_cap or _USUAL_POOL
    spread = _Spread(len(table.pool), usual, racks, width, height)
    letters = sum(len(word.text) for word in table.words)
    for plan in _PLANS:
        roomy = width >= plan.least_width and height >= plan.least_height
        allowed = roomy and (blocks or plan.pool not in (HUGE, GRAND))
        hopeless = letters * plan.words.pitch * plan.words.height > width * height
        if allowed and not hopeless and (layout := _try(plan, spread)):
            return layout
    return _squeeze(spread)


def _try(plan: Plan, spread: _Spread) -> Layout | None:
    tiles, usual, racks, width, height = spread
    across = _racks_across(len(racks), width) if plan.boxed else 1
    sides = list(racks)
    shelves = [sides[start : start + across] for start in range(0, len(sides), across)]
    slots, pool_height = _pool(tiles, plan.pool, width, usual)
    places, heights = {}, []
    for shelf in shelves:
        for side in shelf:
            if (flowed := _flow(racks[side], plan, width // len(shelf))) is None:
                return None
            places[side] = flowed
        heights.append(max(_rows(places[side], plan.words) for side in shelf) + 2 * plan.boxed)
        if (spare := height - pool_height - sum(heights)) < 0:
            return None

    # Spare rows go first to set the pool apart, and then to the racks.
    margin = min(spare // 4, max(height // 12, 1))
    extra, odd = divmod(spare - 2 * margin, len(shelves))
    layout = Layout(plan, [(x, top + margin) for x, top in slots], {}, {})
    y = pool_height + 2 * margin + odd
    inset = plan.boxed * (1 + (extra > 1 and plan.words.height == 1))
    for shelf, shelf_height in zip(shelves, heights, strict=True):
        rack_width = width // len(shelf)
        for column, side in enumerate(shelf):
            x = width % len(shelf) // 2 + column * rack_width
            layout.racks[side] = Rack(x, y, rack_width, shelf_height + extra)
            for word, (dx, dy) in zip(racks[side], places[side], strict=True):
                layout.words[word.id] = x + dx, y + inset + dy
        y += shelf_height + extra
    return layout


def _squeeze(spread: _Spread) -> Layout:
    """Not even the smallest tiles fit: the fullest racks drop their oldest words, and say so."""
    shown = dict(spread.racks)
    spread, racks = spread._replace(racks=shown), spread.racks
    while not (layout := _try(_PLANS[-1], spread)):
        fullest = max(shown, key=lambda side: len(shown[side]))
        if shown[fullest]:
            shown[fullest] = shown[fullest][ceil(len(shown[fullest]) / 12) :]
        else:
            spread = spread._replace(height=spread.height + 1)
    for side, rack in layout.racks.items():
        layout.racks[side] = rack._replace(hidden=len(racks[side]) - len(shown[side]))
    return layout


def _racks_across(racks: int, width: int) -> int:
    if racks in (1, 2, 4) or width < 110:
        return min(racks, 2)
    return 4 if racks > 6 and width >= 150 else 3


def _flow(words: list[Word], plan: Plan, width: int) -> list[tuple[int, int]] | None:
    """Where each word starts in its rack, or None if one is too long for it."""
    size = plan.words
    x, right = (2, width - 2) if plan.boxed else (LABEL_WIDTH, width)
    # The smallest words are a last resort, and take the space under the name too.
    left, y, places = 0 if size is TINY else x, 0, []
    overhang = size.width(0)
    for word in words:
        length = size.pitch * len(word.text) + overhang
        if x + length > right:
            x, y = left, y + size.stride
            if x + length > right:
                return None
        places.append((x, y))
        x += length + size.word_gap
    return places


def _rows(places: list[tuple[int, int]], size: Size) -> int:
    return (places[-1][1] if places else 0) + size.height


def _pool(tiles: int, size: Size, width: int, usual: int) -> tuple[list[tuple[int, int]], int]:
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
