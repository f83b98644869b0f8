"""The Table Cards, laid round the three Hint Cards."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from swipe_tui.play.wipe.view import GameView
from swipe_tui.seats.keymap import KeyMap
from swipe_tui.seats.keys import key_label
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.prose import colour
from swipe_tui.ui.wipe.cards import AWAY, NARROW, WIDE, ShownCard, draw_card
from swipe_tui.wipe.setup import HINT_CARDS, label

# Room is kept for the longest built-in card, so that cards stay put as others come and go.
_USUAL_LONGEST = 10
_HINTS_WIDTH = 22
_WIDEST = 30
# At this width even the longest built-in card has room for narrow block letters.
_ROOMY = 40


class Grid(NamedTuple):
    """`cells` are where the cards go, in order of place. The Hint Cards have a row to share."""

    width: int
    height: int
    cells: tuple[tuple[int, int], ...]
    hints: tuple[int, int, int]
    """Their x, y and width."""
    blocks: int


def fits(view: GameView, width: int, height: int) -> bool:
    return len(_grid_for(view, width, height, blocks=False).cells) >= len(view.cards)


def draw_spread(canvas: Canvas, view: GameView, keys: KeyMap, blocks: bool) -> None:
    grid = _grid_for(view, canvas.width, canvas.height, blocks)
    places = list(view.spread)
    if any(places[len(grid.cells) :]):
        # Too crowded to keep the gaps. Those that still do not fit come up as others are cleared.
        places = view.cards
    if len(view.cards) > len(grid.cells):
        *shown, _ = grid.cells
        places, more = places[: len(shown)], len(places) - len(shown)
        canvas.put(*grid.cells[-1], f"+{more} more", "bad bold")
    spaced = grid.height > 3 and grid.width > 2 * _longest(view)
    for word, (x, y) in zip(places, grid.cells, strict=False):
        if word:
            card = _card(view, word)
            card = card._replace(key=card.key.rjust(2)) if grid.height == 1 else card
            draw_card(canvas.area(x, y, grid.width, grid.height), card, spaced, grid.blocks)
    _draw_hints(canvas.area(*grid.hints, grid.height), view, keys, grid.blocks)


def _card(view: GameView, word: str) -> ShownCard:
    choice = view.choice
    key = view.label_of(word)
    if view.wipe_with(word):
        return ShownCard(word, key, AWAY, "▼")
    if choice and word in choice.cards:
        return ShownCard(word, key, colour(view.players[choice.giver]), "✓", lit=True)
    return ShownCard(word, key, mark="?" if view.teammate and word in view.teammate.unknown else "")


def _draw_hints(canvas: Canvas, view: GameView, keys: KeyMap, blocks: int) -> None:
    pitch = min((canvas.width + 1) // len(HINT_CARDS), 5 + 6 * canvas.height)
    canvas = canvas.middle(pitch * len(HINT_CARDS) - 1)
    for number, hint in enumerate(HINT_CARDS):
        area = canvas.area(number * pitch, 0, max(pitch - 1 - pitch % 2, 7))
        word = hint.upper()
        givers = [view.players[wipe.giver] for wipe in view.wipes if wipe.hint == hint]
        if givers:
            card = ShownCard(word, face=colour(givers[0]), mark="★", lit=True)
            draw_card(area if area.height > 1 else area.middle(len(word) + 2), card, blocks=blocks)
            continue
        if area.height >= 3:
            area.box("muted")
            if view.lanes == 1:
                area.centre(area.height - 1, key_label(keys.key(hint)), "accent")
            inside = area.middle(max(area.width - 4, len(word)), area.height - 2)
            banner(inside, word, "muted", bool(blocks), low=True)
        else:
            area.centre(area.height // 2, f"[{word}]", "muted bold")


def _longest(view: GameView) -> int:
    return max(_USUAL_LONGEST, *map(len, view.spread))


def _grid_for(view: GameView, width: int, height: int, blocks: bool) -> Grid:
    places = max((place + 1 for place, card in enumerate(view.spread) if card), default=0)
    dealt = view.rules.cards
    return _grid(max(places, dealt), dealt, _longest(view), width, height, blocks)


@lru_cache(maxsize=16)
def _grid(places: int, dealt: int, longest: int, width: int, height: int, blocks: bool) -> Grid:
    """The largest cards at which every place fits, or else as many single rows as there are."""
    lettered = ((WIDE, WIDE), (_ROOMY, NARROW), (NARROW, NARROW))
    sizes = [(pitch, rows, kind) for pitch, kind in lettered for rows in (6, 5)] if blocks else []
    sizes += [(max(longest + 2, 3 * rows + 2), rows, 0) for rows in (7, 5, 3, 2)]
    sizes.append((longest + 2 + max(len(label(places - 1)), 2), 1, 0))
    for least, card_height, kind in sizes:
        # Six across is the roundest ring.
        for columns in sorted(range(4, width // least + 1), key=lambda n: (abs(n - 6), -n)):
            grid = _lay_out(places, dealt, least, card_height, columns, width, height)
            if len(grid.cells) >= places:
                return grid._replace(blocks=kind)
    least = sizes[-1][0]
    return _lay_out(places, dealt, least, 1, max(width // least, 2), width, height)


def _lay_out(
    places: int, dealt: int, least: int, card_height: int, columns: int, width: int, height: int
) -> Grid:
    pitch = min(width // columns, max(_WIDEST, least * 5 // 4))
    gap = 2 if card_height > 3 and least < NARROW else min(card_height - 1, 1)
    # The Hint Cards take whole columns, and leave as many to their left as to their right.
    span = ceil((_HINTS_WIDTH + 6 if card_height > 3 else _HINTS_WIDTH) / pitch)
    span += (columns - span) % 2
    rows = min(max(ceil((places + span) / columns), 3), height // card_height)
    airy = card_height < 3 and rows * (card_height + 1) <= height + 1
    stride = card_height + 1 if airy else card_height
    left = (width - columns * pitch + max(gap, 1)) // 2
    top = (height - (rows - 1) * stride - card_height) // 2
    # A crowd of cards is easier to search in plain reading order.
    spots = _ring(columns, rows, span, dealt if card_height > 1 else columns * rows)
    cells = tuple((left + x * pitch, top + y * stride) for y, x in spots)
    hints = left + (columns - span) // 2 * pitch, top + rows // 2 * stride, span * pitch - gap
    return Grid(pitch - gap, card_height, cells, hints, 0)


def _ring(columns: int, rows: int, span: int, dealt: int) -> list[tuple[int, int]]:
    """Rows and columns: the deal nearest the middle and in reading order, then outwards."""

    def distance(spot: tuple[int, int]) -> float:
        return (spot[0] - rows // 2) ** 2 + (spot[1] - (columns - 1) / 2) ** 2

    spots = [
        (y, x)
        for y in range(rows)
        for x in range(columns)
        if y != rows // 2 or abs(2 * x + 1 - columns) >= span
    ]
    spots.sort(key=distance)
    return sorted(spots[:dealt]) + spots[dealt:]
