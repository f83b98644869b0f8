"""A QR code, in explicit black and white."""

from functools import lru_cache
from itertools import groupby

from swipe_tui.phones.code import code_rows
from swipe_tui.ui.kit.canvas import Line

_INKS = {"0": "white", "1": "black"}


@lru_cache(maxsize=4)
def code_lines(url: str, width: int, height: int, blocks: bool) -> list[Line]:
    """The largest that fits, or nothing. Only `▄` is used, as mixed blocks leave seams."""
    rows = [[_INKS[dark] for dark in row] for row in code_rows(url)]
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
