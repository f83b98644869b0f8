"""Opening the chosen word list, and caching word data that is slow to read."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from swipe_tui.loading import Progress
from swipe_tui.storage.places import cache_dir, named_file
from swipe_tui.textfile import read_bytes
from swipe_tui.words.lexicon import FORMAT, UNLISTED_LEVEL, Lexicon, generous, pack, standard

BUILT_IN = {"standard": standard, "generous": generous}
MOST_CACHED = 8

# Raise it when the same file would be read differently, so that old caches are passed over.
_READER_VERSION = 2
_CHECKSUM_SIZE = 4
# The share of the work that is reading, as against indexing.
_READING = 0.6


def open_wordlist(choice: str, progress: Progress | None = None) -> tuple[Lexicon, str]:
    """The lexicon for `standard`, `generous` or a path, and a line on how a file was read.

    `progress` hears the share done, ending at 1, only when a list has to be indexed.
    """
    if choice.lower() in BUILT_IN:
        return BUILT_IN[choice.lower()](), ""
    # Most games use a built-in list, and need not wait for these.
    import hashlib

    from swipe_tui.words.listfile import LARGEST

    path = named_file(choice)
    raw = read_bytes(path, LARGEST)
    key = hashlib.sha256(f"{FORMAT} {_READER_VERSION} {len(generous())}\n".encode())
    key.update(raw)
    name = f"{key.hexdigest()[:32]}.wordlist"
    content = from_cache(name, lambda: _index(raw, path, progress or (lambda _: None)))
    summary, _, packed = content.partition(b"\n")
    return Lexicon(packed), summary.decode()


def from_cache(name: str, make: Callable[[], bytes]) -> bytes:
    """What is missing or damaged is made again. A cache that cannot be written only costs time."""
    cached = cache_dir() / name
    content = _load(cached)
    if content is None:
        content = make()
        with suppress(OSError):
            _save(cached, content)
    return content


def _index(raw: bytes, path: Path, progress: Progress) -> bytes:
    """The summary on a line of its own, and then the packed lexicon."""
    from swipe_tui.words.listfile import parse_list

    found = parse_list(raw, path, progress=lambda done: progress(done * _READING))
    known = generous().levels()
    levels = {word: known.get(word, UNLISTED_LEVEL) for word in found.words}
    packed = pack(levels, lambda done: progress(1 - (1 - done) * (1 - _READING)), found.meanings)
    summary = found.summary()
    # The longest lists take 300 MB, which is let go before the index is copied.
    del found, known, levels
    return f"{summary}\n".encode() + packed


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_SIZE)


def _load(cached: Path) -> bytes | None:
    try:
        stored = cached.read_bytes()
    except OSError:
        return None
    content = stored[_CHECKSUM_SIZE:]
    return content if content and stored.startswith(_checksum(content)) else None


def _save(cached: Path, content: bytes) -> None:
    cached.parent.mkdir(parents=True, exist_ok=True)
    draft = cached.with_suffix(f".{os.getpid()}")
    try:
        draft.write_bytes(_checksum(content) + content)
        draft.replace(cached)
    finally:
        draft.unlink(missing_ok=True)
    # Each edit of a list leaves another index behind.
    others = [path for path in cached.parent.glob(f"*{cached.suffix}") if path != cached]
    others.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    for stale in others[MOST_CACHED - 1 :]:
        stale.unlink()
