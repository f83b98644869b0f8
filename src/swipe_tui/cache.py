"""Work that is slow: hearing how far it has got, and keeping its result in the cache folder."""

import os
import zlib
from collections.abc import Callable
from pathlib import Path

from swipe_tui.places import cache_dir

OnProgress = Callable[[float], None]
"""Is told what share of some long work is done."""
MOST_CACHED = 8
_CHECKSUM_SIZE = 4


def from_cache(
    name: str, make: Callable[[], bytes], warn: Callable[[str], object] = lambda _: None
) -> bytes:
    """What is missing or damaged is made again. A cache that cannot be written only costs time."""
    cached = cache_dir() / name
    content = _load(cached)
    if content is None:
        content = make()
        try:
            _save(cached, content)
        except OSError as error:
            warn(f"cannot write to {cached.parent}: {error.strerror}")
    return content


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_SIZE)


def _load(cached: Path) -> bytes | None:
    try:
        with cached.open("rb", buffering=0) as file:
            checksum, content = file.read(_CHECKSUM_SIZE), file.read()
    except OSError:
        return None
    return content if content and checksum == _checksum(content) else None


def _save(cached: Path, content: bytes) -> None:
    cached.parent.mkdir(parents=True, exist_ok=True)
    draft = cached.with_suffix(f".{os.getpid()}")
    try:
        draft.write_bytes(_checksum(content) + content)
        draft.replace(cached)
    finally:
        draft.unlink(missing_ok=True)
    # Each edit of a word list leaves another index behind, so only the newest of a kind are kept.
    others = [path for path in cached.parent.glob(f"*{cached.suffix}") if path != cached]
    others.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    for stale in others[MOST_CACHED - 1 :]:
        stale.unlink()
