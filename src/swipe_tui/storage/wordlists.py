"""Opening the chosen word list, and caching one that is slow to read."""

import hashlib
import os
from pathlib import Path

from swipe_tui.cache import OnProgress, from_cache
from swipe_tui.languages import ENGLISH, language_of
from swipe_tui.places import named_file
from swipe_tui.textfile import read_bytes
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.household import Household
from swipe_tui.words.lexicon import BUILT_IN, FORMAT, Lexicon
from swipe_tui.words.lists.reader import LARGEST, parse_list
from swipe_tui.words.vocabulary import vocabulary_of

# Raise this when a change makes the same file read differently, so that old caches go unused.
_READER_VERSION = 4
# The share of the progress bar that reading takes. Indexing takes the rest.
_READING = 0.6


def open_dictionary(
    choice: str, household: Household, language: str = ENGLISH, progress: OnProgress | None = None
) -> Dictionary:
    """With `standard`, `generous` or the list at a path. Its `summary` is for the user to hear.

    `progress` hears the share done, ending at 1, only when something has to be indexed.
    """
    problem = vocabulary_of(language, progress).problem
    own, summary = None, ""
    if choice.lower() not in BUILT_IN:
        own, summary = open_wordlist(choice, progress, language)
    dictionary = Dictionary(own or choice, household, language)
    dictionary.name, dictionary.summary = choice, summary or problem
    return dictionary


def open_wordlist(
    choice: str, progress: OnProgress | None = None, language: str = ENGLISH
) -> tuple[Lexicon, str]:
    """The lexicon of the list at that path, and a line on how it was read."""
    widest = vocabulary_of(language).lexicon(widest=True)
    path = named_file(choice)
    raw = read_bytes(path, LARGEST)
    key = hashlib.sha256(f"{FORMAT} {_READER_VERSION} {language} {len(widest)}\n".encode())
    # The end of a file's name can tell its format.
    key.update(os.fsencode(path.suffix) + b"\n")
    key.update(raw)
    name = f"{key.hexdigest()[:32]}.wordlist"
    content = from_cache(name, lambda: _index(raw, path, language, progress or (lambda _: None)))
    summary, _, packed = content.partition(b"\n")
    return Lexicon(packed), summary.decode()


def _index(raw: bytes, path: Path, language: str, progress: OnProgress) -> bytes:
    """The summary on a line of its own, and then the packed lexicon."""
    found = parse_list(
        raw, path, progress=lambda done: progress(done * _READING), language=language_of(language)
    )
    widest = vocabulary_of(language).lexicon(widest=True)
    packed = found.packed(widest, lambda done: progress(1 - (1 - done) * (1 - _READING)))
    summary = found.summary()
    # The longest lists take hundreds of MB, so the words are freed before the index is copied.
    del found
    return f"{summary}\n".encode() + packed
