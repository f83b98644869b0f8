"""Looking a key up in a sorted, tab-separated file without reading the file."""

import mmap
from bisect import bisect_right
from collections.abc import Mapping
from functools import cache
from pathlib import Path

# The first key of each block is remembered once read, and the rest of a block is scanned.
_BLOCK = 4096
_AFTER_EVERY_KEY = b"\xff"


class SortedText:
    """A UTF-8 file of `key<TAB>rest` lines, in the order that `write_sorted` gives them."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            # An empty file cannot be mapped.
            self._text = (
                mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if file.read(1) else b""
            )
        self._blocks = range(0, len(self._text), _BLOCK)
        self._first_key = cache(self._key_after)

    def get(self, key: str) -> str | None:
        """The rest of the key's line, which is empty if the key stands alone."""
        wanted = key.encode(errors="replace")
        end = bisect_right(self._blocks, wanted, key=self._first_key) * _BLOCK
        # A key comes before all that begin with it. If no break leads to it, try the first line.
        start = self._text.find(b"\n" + wanted, max(end - _BLOCK, 0), end + len(wanted)) + 1
        line = self._line(start)
        found, _, rest = line.partition(b"\t")
        return rest.decode() if line and found == wanted else None

    def _key_after(self, place: int) -> bytes:
        start = self._text.find(b"\n", place) + 1
        return (
            self._line(start).partition(b"\t")[0]
            if 0 < start < len(self._text)
            else _AFTER_EVERY_KEY
        )

    def _line(self, start: int) -> bytes:
        end = self._text.find(b"\n", start)
        return self._text[start : end if end >= 0 else None]


def write_sorted(path: Path, rows: Mapping[str, str]) -> None:
    """Write the same bytes on every platform. Keys hold no tab, and nothing a line break."""
    path.write_bytes("".join(f"{key}\t{rows[key]}\n" for key in sorted(rows)).encode())
