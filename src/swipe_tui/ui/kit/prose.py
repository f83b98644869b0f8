"""Laying out text: wrapping, columns, headings and definitions."""

import re
from collections.abc import Sequence

from rich.cells import chop_cells

from swipe_tui.seats.player import Player
from swipe_tui.ui.kit.canvas import Line, Piece, shorten, width_of
from swipe_tui.words.definitions import Sense
from swipe_tui.words.dictionary import Dictionary, few_senses


def wrap(line: str | Line, width: int, ink: str = "", hang: int = 0) -> list[Line]:
    """Break at spaces. Lines after the first are indented by `hang`."""
    pieces = [(line, ink)] if isinstance(line, str) else line
    if width_of(pieces) <= width:
        return [pieces]
    hang = hang if hang < width // 2 else 0
    lines: list[list[Piece]] = [[]]
    used = 0
    for text, piece_ink in pieces:
        for word in re.findall(r" *[^ ]+| +", text):
            for part in chop_cells(word, max(width - hang, 2)):
                if used + width_of(part) > width:
                    lines.append([(" " * hang, "")])
                    used, part = hang, part.lstrip()
                lines[-1].append((part, piece_ink))
                used += width_of(part)
    return list(lines)


def columns(
    rows: Sequence[Sequence[Piece]], align: str, gap: int = 2, most: int = 60
) -> list[Line]:
    """`align` has a `<` or `>` for each column. No column is wider than `most`."""
    widths = [
        min(max(width_of(text) for text, _ in cells), most) for cells in zip(*rows, strict=True)
    ]
    lines: list[Line] = []
    for row in rows:
        line: list[Piece] = []
        for (text, ink), width, side in zip(row, widths, align, strict=True):
            text = shorten(text, width)
            spare = width - width_of(text)
            before = (gap if line else 0) + (spare if side == ">" else 0)
            line += [(" " * before, ""), (text, ink), (" " * (spare if side == "<" else 0), "")]
        lines.append(line)
    return lines


def headings(*titles: str) -> list[Piece]:
    return [(title, "muted") for title in titles]


def heading(title: str) -> Line:
    return [(title, "accent bold")]


def colour(player: Player) -> str:
    return f"p{player.colour}"


def named(player: Player) -> Piece:
    return player.name, f"{colour(player)} bold"


def meter(share: float, width: int, ink: str) -> Line:
    full = round(min(max(share, 0), 1) * width)
    return [("▰" * full, ink), ("▱" * (width - full), ink)]


def pack(atoms: Sequence[Line], width: int, gap: int = 2) -> list[Line]:
    """Fill lines with things that must not be broken."""
    lines: list[list[Piece]] = []
    for atom in atoms:
        if lines and width_of(lines[-1]) + gap + width_of(atom) <= width:
            lines[-1] += [(" " * gap, ""), *atom]
        else:
            lines.append(list(atom))
    return list(lines)


def sense_line(word: str, sense: Sense) -> Line:
    of = "" if sense.headword == word else f"({sense.headword}) "
    return [(f"{sense.part} ", "accent bold"), (of + sense.gloss, "")]


def definition(
    word: str, most: int, family: bool = False, dictionary: Dictionary | None = None
) -> list[Line]:
    found = few_senses(word, most, family, dictionary)
    return [sense_line(word, sense) for sense in found] or [[("No definition", "muted")]]
