"""Each side's final words, with their points."""

from swipe_tui.play.swipe.table_view import WordView
from swipe_tui.play.swipe.view import GameView
from swipe_tui.text import counted
from swipe_tui.ui.kit.canvas import Line, shorten, width_of
from swipe_tui.ui.kit.lettering import block_rows
from swipe_tui.ui.kit.prose import pack
from swipe_tui.ui.kit.tiles import RAISED, SLIM, STRIP, TINY, Size, tile_lines

_LONGEST_LABEL = 20
_LOUD, _SCORE_WIDTH = 150, 17


def tally_lines(view: GameView, width: int, height: int, blocks: bool) -> list[Line]:
    """In the largest tiles that fit, or else as text."""
    for size in (RAISED, SLIM, STRIP):
        lines = _lines(view, width, size, blocks and size.height > 1 and width >= _LOUD)
        if len(lines) <= height and max(map(width_of, lines)) <= width:
            return lines
    return _lines(view, width, TINY)


def _lines(view: GameView, width: int, size: Size, loud: bool = False) -> list[Line]:
    """`loud` adds each score in block digits."""
    racks = sorted(view.table.racks, key=lambda rack: (rack.left, -rack.score))
    names = min(max(width_of(rack.name) for rack in racks), _LONGEST_LABEL)
    lines: list[Line] = []
    for rack in racks:
        hue, name = f"p{rack.colour}", shorten(rack.name, names)
        label: Line = [
            ("★ " if rack.leads else "  ", "accent"),
            (name + " " * (names - width_of(name)), f"{hue} bold"),
            (f" {rack.score:3}   ", "bold"),
        ]
        margin = _level(label, size)
        if loud:
            digits = block_rows(str(rack.score))
            margin = _beside(margin, [[(f"{row:>{_SCORE_WIDTH}}    ", hue)] for row in digits])
        words = sorted(rack.words, key=lambda word: -word.points)
        atoms = [_word_points(word, hue, size) for word in words]
        atoms = atoms or [_level([("no words", "muted")], size)]
        if rack.left:
            atoms.append(_level([("(left early)", "muted")], size))
        if hints := sum(seat.hints for seat in view.seats if seat.side == rack.side):
            atoms.append(_level([(f"(with {counted(hints, 'hint')})", "accent")], size))
        room, gap = width - width_of(margin[0]), 2 if size is TINY else 3
        # An atom's rows are equally wide, so each row of the atoms breaks in the same places.
        for shelf in zip(*(pack(row, room, gap) for row in zip(*atoms, strict=True)), strict=True):
            lines += _beside(margin, list(shelf))
            if size is STRIP:
                lines.append([])
            margin = _level([(" " * width_of(margin[0]), "")], size)
    return lines[:-1] if size is STRIP else lines


def _word_points(word: WordView, hue: str, size: Size) -> list[Line]:
    bonus = word.bonus
    points = [(f"{word.points - bonus}", ""), (f"+{bonus}" if bonus else "", "accent bold")]
    if size is TINY:
        return [[(word.tiles, f"{hue} bold"), (" ", ""), *points]]
    if size is STRIP:
        return [[(f" {' '.join(word.tiles)} ", f"bold ink on {hue}"), (" ", ""), *points]]
    return _beside(tile_lines(word.tiles, size, hue), _level(points, size))


def _level(line: Line, size: Size) -> list[Line]:
    """The line, padded to stand level with the letters of tiles."""
    padding: list[Line] = [[(" " * width_of(line), "")]] * (size.height // 2)
    return [*padding, line, *padding]


def _beside(left: list[Line], right: list[Line]) -> list[Line]:
    return [[*first, *second] for first, second in zip(left, right, strict=True)]
