"""Opening the chosen word list, and caching word data that is slow to read."""

import hashlib
import os
from pathlib import Path

from swipe_tui.loading import Progress
from swipe_tui.storage.cache import from_cache
from swipe_tui.storage.places import named_file
from swipe_tui.textfile import read_bytes
from swipe_tui.words.lexicon import BUILT_IN, FORMAT, Lexicon, generous
from swipe_tui.words.listfile import LARGEST, parse_list

# Raise this when a change makes the same file read differently, so that old caches go unused.
_READER_VERSION = 4
# The share of the progress bar that reading takes. Indexing takes the rest.
_READING = 0.6


def open_wordlist(choice: str, progress: Progress | None = None) -> tuple[Lexicon, str]:
    """The lexicon for `standard`, `generous` or a path, and a line on how a file was read.

    `progress` hears the share done, ending at 1, only when a list has to be indexed.
    """
    if choice.lower() in BUILT_IN:
        return BUILT_IN[choice.lower()](), ""
    path = named_file(choice)
    raw = read_bytes(path, LARGEST)
    key = hashlib.sha256(f"{FORMAT} {_READER_VERSION} {len(generous())}\n".encode())
    # The end of a file's name can tell its format.
    key.update(os.fsencode(path.suffix) + b"\n")
    key.update(raw)
    name = f"{key.hexdigest()[:32]}.wordlist"
    content = from_cache(name, lambda: _index(raw, path, progress or (lambda _: None)))
    summary, _, packed = content.partition(b"\n")
    return Lexicon(packed), summary.decode()


def _index(raw: bytes, path: Path, progress: Progress) -> bytes:
    """The summary on a line of its own, and then the packed lexicon."""
    found = parse_list(raw, path, progress=lambda done: progress(done * _READING))
    packed = found.packed(lambda done: progress(1 - (1 - done) * (1 - _READING)))
    summary = found.summary()
    # The longest lists take hundreds of MB, so the words are freed before the index is copied.
    del found
    return f"{summary}\n".encode() + packed
