"""Looking a key up in a sorted, tab-separated file without reading the file."""

import mmap
from collections.abc import Mapping
from pathlib import Path


class SortedText:
    """A UTF-8 file of `key<TAB>rest` lines, in the order that `write_sorted` gives them."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            # An empty file cannot be mapped.
            self._text = (
                mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if file.read(1) else b""
            )

    def get(self, key: str) -> str | None:
        """The rest of the key's line, which is empty if the key stands alone."""
        wanted = key.encode(errors="replace")
        text = self._text
        low, high = 0, len(text)
        while low < high:
            start = text.rfind(b"\n", low, (low + high) // 2) + 1 or low
            end = text.find(b"\n", start)
            if end < 0:
                end = high
            found, _, rest = text[start:end].partition(b"\t")
            if found == wanted:
                return rest.decode()
            if found < wanted:
                low = end + 1
            else:
                high = start
        return None


def write_sorted(path: Path, rows: Mapping[str, str]) -> None:
    """Write the same bytes on every platform. Keys hold no tab, and nothing a line break."""
    path.write_bytes("".join(f"{key}\t{rows[key]}\n" for key in sorted(rows)).encode())
