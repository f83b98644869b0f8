"""The joining address as a QR code."""

from functools import lru_cache

import segno

_BORDER = 2


@lru_cache(maxsize=2)
def code_rows(url: str) -> tuple[str, ...]:
    """With 1 for dark. Capitals would be smaller, but some cameras will not open `HTTP://`."""
    code = segno.make(url, error="l", micro=False)
    return tuple("".join(map(str, row)) for row in code.matrix_iter(border=_BORDER))
