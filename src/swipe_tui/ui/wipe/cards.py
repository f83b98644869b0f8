"""Cards, in every size from one row to block letters."""

from collections.abc import Sequence
from typing import NamedTuple

from swipe_tui.ui.kit.canvas import Canvas, shorten, width_of
from swipe_tui.ui.kit.lettering import block_rows, can_letter

AWAY = "away"
"""The face of a card's empty place."""
WIDE, NARROW = 50, 30
"""The kinds of block letters, each by the pitch at which nearly every card has room for it."""


class ShownCard(NamedTuple):
    """`face` is a colour. `mark` and `lit` say without colour what the colour says."""

    word: str
    key: str = ""
    face: str = "tile"
    mark: str = ""
    lit: bool = False


def least_width(card: ShownCard, height: int) -> int:
    """On one row, the key and the mark stand beside the word."""
    word, key, mark = map(width_of, (card.word, card.key, card.mark))
    return max(word, key + mark + 2) + 2 if height > 1 else key + word + max(mark, 1) + 1


def draw_card(canvas: Canvas, card: ShownCard, spaced: bool = False, blocks: int = 0) -> None:
    """It fills the canvas. The word is `spaced`, or in that kind of `blocks`, if that fits."""
    fill = f"{'letter' if card.face == 'tile' else 'ink'} on {card.face}"
    lit = " lit" if card.lit else ""
    if card.face == AWAY:
        if canvas.height > 1:
            canvas.put(1, 0, f"{card.key} {card.mark}", "muted")
            canvas.centre(canvas.height // 2, card.word, "faint")
        else:
            canvas.write(0, 0, [(card.key, "muted"), (f" {card.word}{card.mark}", "faint")])
    elif canvas.height == 1:
        # Rows of filled cards would run together, so only those that stand out are filled.
        ink = "text bold" if card.face == "tile" else f"{fill} bold{lit}"
        canvas.write(0, 0, [(card.key, "accent bold"), (f" {card.word}{card.mark or ' '}", ink)])
    else:
        _draw_face(canvas, card, fill)
        if blocks and canvas.height >= 5:
            canvas = _draw_key(canvas, card)
        # Set low on a short card, so as not to touch its key.
        kinds = (
            _letters(card.word, kind, canvas.height == 5)
            for kind in (WIDE, NARROW)
            if kind <= blocks
        )
        rows = next((rows for rows in kinds if rows and len(rows[0]) + 2 <= canvas.width), ())
        if rows and canvas.height >= 5:
            # Without colour, lighting these would spoil them. The mark says as much.
            canvas.centre_lines((canvas.height - 2) // 2, rows, fill)
        else:
            word = (
                " ".join(card.word) if spaced and 2 * len(card.word) < canvas.width else card.word
            )
            canvas.centre(canvas.height // 2, word, f"{fill} bold{lit}")


def _draw_key(canvas: Canvas, card: ShownCard) -> Canvas:
    """A card's letter as large as its word, if both fit. Returns what is left for the word."""
    key, word = (_letters(text, NARROW, canvas.height == 5) for text in (card.key, card.word))
    if not (card.key.isalpha() and len(card.key) <= 2 and key and word):
        return canvas
    if (width := len(key[0]) + 2) + len(word[0]) + 2 > canvas.width:
        return canvas
    canvas.area(0, 1, width, canvas.height - 1).fill("on panel")
    canvas.put(0, 0, f" {card.key}".ljust(width), "accent bold on panel")
    for y, row in enumerate(key, (canvas.height - 2) // 2):
        canvas.put(1, y, row, "accent")
    return canvas.area(width, 0)


def _draw_face(canvas: Canvas, card: ShownCard, fill: str) -> None:
    canvas.fill(fill)
    canvas.put(0, 0, "▄" * canvas.width, f"{card.face} on ground")
    if canvas.height > 2:
        canvas.put(0, canvas.height - 1, "▀" * canvas.width, f"{card.face} on ground")
    mark = f" {card.mark} " if card.mark else ""
    if card.key:
        key = shorten(card.key, canvas.width - len(mark) - 2)
        canvas.put(0, 0, f" {key} ", "accent bold on panel")
    canvas.right(0, [(mark, "text bold on ground")])


def narrow_width(word: str) -> int:
    """The least at which a card has its word in block letters."""
    return max((len(row) + 2 for row in _letters(word, NARROW)), default=0)


def _letters(word: str, kind: int, low: bool = False) -> tuple[str, ...]:
    return block_rows(word, low=low, narrow=kind == NARROW) if can_letter(word) else ()


def draw_row(canvas: Canvas, cards: Sequence[ShownCard], blocks: bool) -> None:
    """Side by side, as large as they will go. What does not fit even on single rows is counted."""
    for kind in (WIDE, NARROW) if blocks and canvas.height >= 5 else ():
        # One card that is face down need not keep the rest small.
        widths = [len((_letters(card.word, kind) or [card.word])[0]) + 4 for card in cards]
        if _side_by_side(canvas, cards, widths, min(canvas.height, 6), blocks=kind):
            return
    if canvas.height >= 3:
        height = 5 if canvas.height >= 5 else 3
        widths = [max(least_width(card, height), 2 * width_of(card.word) + 3) for card in cards]
        if height > 3 and _side_by_side(canvas, cards, widths, height, spaced=True):
            return
        for least in (12, 0):
            widths = [max(least_width(card, 3), least) for card in cards]
            if _side_by_side(canvas, cards, widths, 3):
                return
    _flow(canvas, cards)


def _side_by_side(
    canvas: Canvas,
    cards: Sequence[ShownCard],
    widths: Sequence[int],
    height: int,
    spaced: bool = False,
    blocks: int = 0,
) -> bool:
    gap = 1 if height <= 3 else 2
    total = sum(widths) + gap * (len(cards) - 1)
    if total > canvas.width:
        return False
    row, x = canvas.middle(total, height), 0
    for card, width in zip(cards, widths, strict=True):
        draw_card(row.area(x, 0, width), card, spaced, blocks)
        x += width + gap
    return True


def _flow(canvas: Canvas, cards: Sequence[ShownCard]) -> None:
    x = y = 0
    for count, card in enumerate(cards):
        width = least_width(card, 1)
        if x and x + width > canvas.width:
            x, y = 0, y + 1
        if y >= canvas.height:
            canvas.right(y - 1, [(f" +{len(cards) - count}", "bad bold on ground")])
            return
        draw_card(canvas.area(x, y, width, 1), card)
        x += width + 1
