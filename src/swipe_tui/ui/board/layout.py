"""Where everything on the table goes: the largest tiles at which nothing is hidden."""

from itertools import count
from math import ceil
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from swipe_tui.play.swipe.table_view import RackView, WordView
from swipe_tui.text import fold
from swipe_tui.ui.kit.lettering import block_rows, can_letter
from swipe_tui.ui.kit.tiles import (
    BLOCK,
    FLAT,
    GRAND,
    HUGE,
    LETTERS,
    NARROW,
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
SCORE_HEIGHT = 3
# The pool is laid out for this many, so that its tiles keep their size and place as more come.
_USUAL_POOL = 12
_LEAST_RACK, _LONG_WORD = 36, 9
_FROM_THE_SOFA, _WIDEST_SIGN = 150, 38
_SHRINKING = (BLOCK, LETTERS, NARROW, SLIM, STRIP, SPACED, TINY)


class SizePlan(NamedTuple):
    """`score` is the width kept for a rack's score in block digits."""

    pool: Size
    words: Size
    score: int = 0
    boxed: bool = True

    @property
    def border(self) -> int:
        return 1 if self.boxed else 0


def _plans(width: int, height: int, blocks: bool) -> list[SizePlan]:
    plans = []
    if blocks and width >= 164 and height >= 38:
        plans += [SizePlan(HUGE, BLOCK, 19), SizePlan(HUGE, LETTERS, 19)]
    if blocks and width >= 150 and height >= 32:
        plans += [SizePlan(GRAND, BLOCK, 19), SizePlan(GRAND, LETTERS, 19)]
    if blocks and width >= 96 and height >= 22:
        plans += [
            SizePlan(GRAND, LETTERS, 13),
            SizePlan(GRAND, NARROW, 13),
            SizePlan(BLOCK, NARROW, 13),
        ]
        plans += [SizePlan(GRAND, STRIP, 13), SizePlan(BLOCK, STRIP, 13)]
    return [
        *plans,
        *(SizePlan(RAISED, size) for size in (SLIM, FLAT, STRIP, SPACED)),
        *(SizePlan(FLAT, size) for size in (STRIP, SPACED)),
        *(SizePlan(size, SPACED, boxed=False) for size in (RAISED, FLAT)),
        *(SizePlan(size, TINY, boxed=False) for size in (FLAT, PAIR, TINY)),
    ]


class Spot(NamedTuple):
    """A word's place in its rack. The `width` includes its points, if they are shown."""

    x: int
    y: int
    size: Size
    width: int


class Rack(Struct):
    plan: SizePlan
    width: int
    x: int = 0
    y: int = 0
    height: int = 10_000
    hidden: int = 0
    sign: tuple[str, ...] = ()
    """Its name in block letters, to stand beside the score."""
    spots: dict[WordView, Spot] = field(default_factory=dict)

    @property
    def need(self) -> int:
        plan = self.plan
        lowest = max((spot.y for spot in self.spots.values()), default=plan.border)
        under_score = plan.border + SCORE_HEIGHT if plan.score else 0
        return max(lowest + plan.words.height, under_score) + plan.border

    def hold(self, words: tuple[WordView, ...]) -> bool:
        """Words that are here stay put, and new ones take the first gap. False if one has none."""
        kept = {(word.id, word.tiles): spot for word, spot in self.spots.items()}
        self.spots = {w: spot for w in words if (spot := kept.get((w.id, w.tiles)))}
        lines: dict[int, list[Spot]] = {}
        for spot in sorted(self.spots.values()):
            lines.setdefault(spot.y, []).append(spot)
        for word in words:
            if word not in self.spots:
                if not (gap := self._gap(word, lines)):
                    return False
                self.spots[word] = gap
                lines[gap.y] = sorted([*lines.get(gap.y, ()), gap])
        return True

    def _gap(self, word: WordView, lines: dict[int, list[Spot]]) -> Spot | None:
        plan, border = self.plan, self.plan.border
        right, points = self.width - 2 * border, 1 + len(str(word.points)) if plan.boxed else 0
        first = 2 if plan.boxed else LABEL_WIDTH
        # The smallest words are a last resort, and take the space under the name too.
        left = 0 if plan.words is TINY and not plan.boxed else first
        # One long word is drawn smaller, so that it does not shrink all the others.
        smaller = [size for size in _SHRINKING if size.pitch < plan.words.pitch]
        for size in [plan.words, *(each for each in smaller if each.height <= plan.words.height)]:
            if left + (width := size.word_width(word.tiles) + points) <= right:
                break
        for y in count(border, plan.words.stride):
            if y + plan.words.height > self.height - border or left + width > right:
                break
            x = first if y == border else left
            for other in lines.get(y, ()):
                if x + width + plan.words.word_gap <= other.x:
                    break
                x = other.x + other.width + plan.words.word_gap
            score = plan.score + sum(map(len, self.sign[:1])) if y < border + SCORE_HEIGHT else 0
            if x + width <= right - score:
                return Spot(x, y, size, width)
        return None


class Layout(NamedTuple):
    plan: SizePlan
    slots: list[tuple[int, int]]
    """For the pool's tiles, and then some empty places."""
    racks: dict[int, Rack]


class Spread(NamedTuple):
    """What has to fit, and in how much."""

    tiles: int
    pool_cap: int
    racks: tuple[RackView, ...]
    width: int
    height: int


def lay_out(spread: Spread, blocks: bool, largest: SizePlan | None = None) -> Layout:
    """With nothing larger than in `largest`, since sizes only go down within a game."""
    plans = _plans(spread.width, spread.height, blocks)
    letters = sum(len(word.text) for rack in spread.racks for word in rack.words)
    for plan in plans[plans.index(largest) if largest in plans else 0 :]:
        if letters * plan.words.pitch * plan.words.height <= spread.width * spread.height:
            for across in _columns(len(spread.racks), spread.width, plan):
                if layout := _try(plan, spread, across):
                    return layout
    return _squeeze(plans[-1], spread)


def _columns(racks: int, width: int, plan: SizePlan) -> list[int]:
    """The even ones first, and of those the nearest to two."""
    most = min(racks, 4, width // max(_LEAST_RACK, _LONG_WORD * plan.words.pitch))
    options = range(1, max(most, 1) + 1) if plan.boxed else [1]
    return sorted(options, key=lambda across: (racks % across > 0, abs(1 / across - 1 / 2)))


def _try(plan: SizePlan, spread: Spread, across: int) -> Layout | None:
    slots, top = _pool(spread, plan.pool)
    width = spread.width // across
    signed = plan.score and plan.words.height > 1 and spread.width >= _FROM_THE_SOFA
    racks = {
        view.side: Rack(
            plan, width, sign=_sign(view.name, width - plan.score - 4) if signed else ()
        )
        for view in spread.racks
    }
    room = spread.height - top
    if room < 0 or not all(racks[view.side].hold(view.words) for view in spread.racks):
        return None
    columns = [list(racks.values())[start::across] for start in range(across)]
    needs = [[rack.need for rack in column] for column in columns]
    if max(map(sum, needs)) > room:
        return None
    # Racks side by side are level with each other, if there is room for that.
    level = [max(each[row] for each in needs if row < len(each)) for row in range(len(needs[0]))]
    if sum(level) <= room:
        needs = [level] * across
    for place, (column, heights) in enumerate(zip(columns, needs, strict=True)):
        extra, odd = divmod(room - sum(heights), len(heights))
        y = top
        for row, rack in enumerate(column):
            rack.x, rack.y = spread.width % across // 2 + place * rack.width, y
            rack.height = heights[row] + (extra + 1 if row < odd else extra)
            y += rack.height
    return Layout(plan, slots, racks)


def _sign(name: str, room: int) -> tuple[str, ...]:
    """The colon tells it from a word. A long name gives its last part, or else its start."""
    name = fold(name).replace(" & ", "+")
    # A name such as a lone accent folds to nothing.
    choices = (name, name.split()[-1], name[:5]) if name.strip() else ()
    for text in filter(can_letter, choices):
        rows = block_rows(f"{text}:", low=True, narrow=True)
        if len(rows[0]) <= min(room, _WIDEST_SIGN):
            return rows
    return ()


def _squeeze(plan: SizePlan, spread: Spread) -> Layout:
    """Not even the smallest tiles fit: the fullest racks drop their oldest words, and say so."""
    whole = spread.racks
    while not (layout := _try(plan, spread, 1)):
        fullest = max(spread.racks, key=lambda rack: len(rack.words))
        if words := fullest.words:
            fewer = replace(fullest, words=words[ceil(len(words) / 12) :])
            spread = spread._replace(
                racks=tuple(fewer if r is fullest else r for r in spread.racks)
            )
        else:
            spread = spread._replace(height=spread.height + 1)
    for view in whole:
        layout.racks[view.side].hidden = len(view.words) - len(layout.racks[view.side].spots)
    return layout


def _pool(spread: Spread, size: Size) -> tuple[list[tuple[int, int]], int]:
    """The slots, and the rows that they take with one more below for the newest tile's mark."""
    most = max((spread.width - 1) // size.pitch, 1)
    usual = spread.pool_cap or _USUAL_POOL
    across = min(usual, most) if spread.tiles <= usual else most
    left, margin = (spread.width - size.width(across)) // 2, spread.height // 36
    slots = [
        (left + column * size.pitch, margin + row * size.stride)
        for row in range(max(ceil(spread.tiles / across), 1))
        for column in range(across)
    ]
    return slots, slots[-1][1] + size.height + (0 if size is TINY else 1)
