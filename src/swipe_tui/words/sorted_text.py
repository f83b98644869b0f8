"""Looking a key up in a sorted, tab-separated file without reading the file."""

import mmap
from bisect import bisect_right
from collections.abc import Mapping
from functools import cache
from pathlib import Path

# A look-up finds the block of this many bytes that its key is in, and then scans that block.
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
        # CAT sorts before CATS, so the first line that starts with the key is the only candidate.
        # When `find` fails, `start` is 0: the file's first line, which no line break precedes.
        start = self._text.find(b"\n" + wanted, max(end - _BLOCK, 0), end + len(wanted)) + 1
        line = self._line(start)
        found, _, rest = line.partition(b"\t")
        return rest.decode() if line and found == wanted else None

    def _key_after(self, place: int) -> bytes:
        """The key of the first line that starts after this byte."""
        start = self._text.find(b"\n", place) + 1
        if not 0 < start < len(self._text):
            return _AFTER_EVERY_KEY
        return self._line(start).partition(b"\t")[0]

    def _line(self, start: int) -> bytes:
        end = self._text.find(b"\n", start)
        return self._text[start : end if end >= 0 else None]


def write_sorted(path: Path, rows: Mapping[str, str]) -> None:
    """Write the same bytes on every platform. Keys hold no tab, and nothing a line break."""
    path.write_bytes("".join(f"{key}\t{rows[key]}\n" for key in sorted(rows)).encode())
