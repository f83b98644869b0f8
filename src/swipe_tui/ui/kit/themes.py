"""Colours by their meaning, and turning a canvas's rows into what a terminal shows."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby

from rich.cells import split_graphemes
from rich.segment import Segment
from rich.style import Style

from swipe_tui.palettes import PALETTES, ROLES
from swipe_tui.ui.kit.canvas import Span, width_of

TRUE_COLOUR = 1 << 24
# The nearest of fewer colours makes tiles pink and players alike, so these were chosen by eye.
_FEWER = {
    256: {
        "dark": "233 235 254 248 240 221 114 210 230 234 233 209 75 149 177 220 43 211 252",
        "light": "231 254 234 240 247 94 28 124 222 234 231 130 25 28 91 58 30 161 238",
        "high-contrast": "16 236 231 254 248 226 47 210 231 16 16 208 45 118 213 228 36 217 147",
        "colour-blind": "233 235 255 249 241 227 74 214 255 234 233 214 117 36 175 227 69 202 251",
    },
    16: {
        "dark": "0 4 15 7 8 11 10 9 15 0 0 9 14 10 13 11 12 7 3",
        "light": "15 7 0 0 8 4 2 1 11 0 15 1 12 2 5 0 6 8 4",
        "high-contrast": "0 4 15 15 7 11 10 9 15 0 0 9 14 10 13 11 12 7 3",
        "colour-blind": "0 4 15 7 8 11 14 3 15 0 0 9 14 7 12 11 13 2 3",
    },
}
_ATTRIBUTES = {"bold", "underline", "strike"}
_ASCII = str.maketrans(
    dict(
        zip(
            "┍┑┕┙╭╮╰╯┏┓┗┛├┤┬┴┼┌┐└┘─━│┃▄▀█▌▪·•●○▰▱▸◂▲▼→←↑↓★✦✓✗…×–—−’₀₁₂₃₄₅₆₇₈₉░▒▓▁▂▃▅▆▇\ufffd",
            "####++++####+++++++++-=|#  #|#-**o#.><^v><^v**vx~x---'0123456789.:#_.-+*#?",
            strict=True,
        )
    )
    # Braille draws the lines of plots.
    | dict.fromkeys(map(chr, range(0x2801, 0x2900)), ".")
)


@cache
def can_draw(encoding: str) -> bool:
    """Whether a terminal that takes this encoding can show everything that we draw with."""
    return _encodes("".join(map(chr, _ASCII)), encoding)


class Theme:
    """Without `colour`, whatever would be filled is in reverse video, and `lit` undoes that."""

    def __init__(
        self,
        name: str,
        colour: bool = True,
        ascii_only: bool = False,
        depth: int = TRUE_COLOUR,
        encoding: str = "utf-8",
    ) -> None:
        """`depth` is how many colours the terminal has."""
        palettes, form = (_FEWER[depth], "color({})") if depth in _FEWER else (PALETTES, "#{}")
        colours = map(form.format, palettes[name].split())
        self._colours = dict(zip(ROLES.split(), colours, strict=True))
        self._colour, self._ascii_only, self._encoding = colour, ascii_only, encoding
        self._styles: dict[str, Style] = {}

    def segments(self, row: list[Span], width: int) -> list[Segment]:
        cells, inks = [" "] * (width + 1), [""] * width
        for x, text, ink in row:
            parts = _cells(self._plain(text) if self._ascii_only else text)[: width - x]
            end = x + len(parts)
            if not parts:
                continue
            if (filled := inks[x].find("on ")) >= 0:
                under = inks[x][filled:].split()[1]
                # Text keeps the fill that it is drawn on, and a tile must stand out from it.
                if "on " not in ink:
                    ink += f" on {under}"
                elif "on tile" in ink and under not in ("ground", "panel", "tile"):
                    ink += " inset"
            # Half of a wide character cannot be kept.
            if not cells[x]:
                cells[x - 1] = " "
            if not cells[end]:
                cells[end] = " "
            cells[x:end], inks[x:end] = parts, [ink] * len(parts)
            if self._ascii_only and not text.isascii() and text.isupper():
                # Ñ and N are different tiles, even where the terminal can show only N.
                for place, (was, now) in enumerate(zip(_cells(text), parts, strict=False), x):
                    if was != now and was.isalpha() and now.isalpha():
                        inks[place] = f"underline {ink}"
        segments, x = [], 0
        for ink, run in groupby(inks):
            end = x + len(list(run))
            segments.append(Segment("".join(cells[x:end]), self.style(ink)))
            x = end
        return segments

    def style(self, ink: str) -> Style:
        if ink.endswith(("on black", "on white")):
            # A QR code must scan in any theme, and with colour turned off.
            return Style.parse(ink.replace("black", "#000000").replace("white", "#ffffff"))
        if ink not in self._styles:
            words = ink.split()
            fill = words.pop(words.index("on") + 1) if "on" in words else "ground"
            role = next((word for word in words if word in self._colours), "text")
            if unknown := set(words) - _ATTRIBUTES - {role, "on", "lit", "inset"}:
                raise ValueError(f"no ink is called {unknown}")
            lit = "lit" in words
            plain = lit or "inset" in words or fill in ("ground", "panel")
            self._styles[ink] = Style(
                color=self._colours[role] if self._colour else None,
                bgcolor=self._colours[fill] if self._colour else None,
                bold="bold" in words or None,
                underline=lit or "underline" in words or None,
                strike="strike" in words or None,
                dim=(not self._colour and role == "faint") or None,
                reverse=not (self._colour or plain) or None,
            )
        return self._styles[ink]

    def _plain(self, text: str) -> str:
        """A letter that the terminal lacks loses its accent, or else becomes a question mark."""
        plain, text = "", text.translate(_ASCII)
        if _encodes(text, self._encoding):
            return text
        for cell in _cells(text):
            forms = unicodedata.normalize("NFC", cell), unicodedata.normalize("NFD", cell)[:1]
            fitting = (form for form in forms if _encodes(form, self._encoding))
            plain += next(fitting, "?" * width_of(cell))
        return plain


def _encodes(text: str, encoding: str) -> bool:
    return text.encode(encoding, "ignore").decode(encoding) == text


@lru_cache(maxsize=2048)
def _cells(text: str) -> Sequence[str]:
    """One string a column; the second column of a wide character is empty."""
    if text.isascii() or all(width_of(char) == 1 for char in set(text)):
        return tuple(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        if width:
            cells += [text[start:end]] + [""] * (width - 1)
    return cells
