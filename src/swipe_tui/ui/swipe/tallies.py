"""Each side's final words, with their points."""

from swipe_tui.swipe.table import Table, Word
from swipe_tui.text import counted
from swipe_tui.ui.kit.canvas import Line, shorten, width_of
from swipe_tui.ui.kit.prose import colour, pack
from swipe_tui.ui.kit.tiles import RAISED, SLIM, STRIP, TINY, Size, tile_lines

_LONGEST_LABEL = 20


def tally_lines(table: Table, width: int, height: int) -> list[Line]:
    """In the largest tiles that fit, or else as text."""
    for size in (RAISED, SLIM, STRIP):
        lines = _lines(table, width, size)
        if len(lines) <= height and max(map(width_of, lines)) <= width:
            return lines
    return _lines(table, width, TINY)


def _lines(table: Table, width: int, size: Size) -> list[Line]:
    setup = table.setup
    names = min(max(width_of(setup.side_name(side)) for side in setup.sides), _LONGEST_LABEL)
    lines: list[Line] = []
    for side in sorted(setup.sides, key=table.score, reverse=True):
        hue, name = colour(setup.players[side]), shorten(setup.side_name(side), names)
        label: Line = [
            ("★ " if side in table.leaders else "  ", "accent"),
            (name + " " * (names - width_of(name)), f"{hue} bold"),
            (f" {table.score(side):3}   ", "bold"),
        ]
        words = sorted(table.rack(side), key=table.points, reverse=True)
        atoms = [_word_points(table, word, hue, size) for word in words]
        atoms = atoms or [_level([("no words", "muted")], size)]
        if hints := sum(setup.together(seat, side) for seat in table.hints):
            atoms.append(_level([(f"(with {counted(hints, 'hint')})", "accent")], size))
        room, gap = width - width_of(label), 2 if size is TINY else 3
        # An atom's rows are equally wide, so each row of the atoms breaks in the same places.
        for shelf in zip(*(pack(row, room, gap) for row in zip(*atoms, strict=True)), strict=True):
            lines += _beside(_level(label, size), list(shelf))
            lines += [[]] * (size is STRIP)
            label = [(" " * width_of(label), "")]
    return lines[:-1] if size is STRIP else lines


def _word_points(table: Table, word: Word, hue: str, size: Size) -> list[Line]:
    bonus = table.bonus(word)
    points = [(f"{table.points(word) - bonus}", ""), (f"+{bonus}" if bonus else "", "accent bold")]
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
