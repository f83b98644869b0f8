"""A QR code, in explicit black and white."""

from functools import lru_cache
from itertools import groupby

import segno

from swipe_tui.ui.kit.canvas import Line

_BORDER = 2
_INKS = ("white", "black")


@lru_cache(maxsize=4)
def code_lines(url: str, width: int, height: int, blocks: bool) -> list[Line]:
    """The largest that fits, or nothing. Only `▄` is used, as mixed blocks leave seams."""
    # Capitals make a smaller code.
    code = segno.make(url.upper(), error="l", micro=False)
    rows = [[_INKS[dark] for dark in row] for row in code.matrix_iter(border=_BORDER)]
    if len(rows) <= height and 2 * len(rows) <= width:
        return [_runs([f"on {ink}" for ink in row], "  ") for row in rows]
    pairs = list(zip(rows[::2], [*rows[1::2], rows[0]], strict=False))
    if not blocks or len(pairs) > height or len(rows) > width:
        return []
    return [
        _runs([f"{low} on {high}" for high, low in zip(*pair, strict=True)], "▄") for pair in pairs
    ]


def _runs(inks: list[str], cell: str) -> Line:
    return [(cell * len(list(run)), ink) for ink, run in groupby(inks)]
