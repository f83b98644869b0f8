"""How common words are, on the Zipf scale: 3 is once in a million, and 6 once in a thousand."""

import gzip
from collections.abc import Callable, Collection, Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from msgspec import Raw, msgpack

from swipe_tui.assets import WORDLISTS, read_words
from swipe_tui.languages import ENGLISH
from swipe_tui.text import fold
from swipe_tui.words.lexicon import UNLISTED_LEVEL, generous

EVERYDAY = 3.3

# wordfreq counts names, foreign words and typing errors too, so a word is no commoner than
# its SCOWL level allows.
_CAPS = {10: 9.0, 20: 5.2, 35: 4.3, 40: 3.8, 50: 3.4, 55: 3.2, 60: 2.9, 70: 2.4, 80: 2.0}
_NAME_CAP = 2.9
_UNLISTED_CAP = 2.0
# Half of wordfreq's entries are rarer than this, and few of those are words.
_RAREST = 1.5


Cache = Callable[[str, Callable[[], bytes]], bytes]
"""Gives what is kept under a name, making it first if need be."""


def _afresh(_name: str, make: Callable[[], bytes]) -> bytes:
    return make()


_cached: Cache = _afresh


def cache_with(cached: Cache) -> None:
    """The app keeps the frequencies in a quicker form. By itself, the engine writes no file."""
    global _cached
    _cached = cached


def load() -> None:
    """Read the frequencies now, rather than in the middle of play."""
    _frequent()
    _infrequent()
    _name_like()
    _marginal()


def commonness(word: str) -> float:
    """From 1.5 to nearly 8, or 0 for a word that is rarer than that or unknown."""
    return _capped(word) if word in _frequent() or word in _infrequent() else 0.0


def is_common(word: str) -> bool:
    """Whether nearly every player would know it."""
    return word in _frequent() and _capped(word) >= EVERYDAY


def is_marginal(word: str) -> bool:
    """Whether it is playable, but would be taken for a name, an abbreviation or a misspelling."""
    return word in _marginal()


def frequent_words() -> Collection[str]:
    """Every word that `is_common`, among names and others that are not."""
    return _frequent().keys()


def commonest_first(word: str) -> tuple[float, str]:
    """A key to sort by. Like `is_common`, it does not wait for the rare words' frequencies."""
    return -_capped(word) if is_common(word) else generous().level(word) or UNLISTED_LEVEL, word


@lru_cache(4096)
def _capped(word: str) -> float:
    level = generous().level(word)
    cap = _UNLISTED_CAP if level is None else _CAPS[level]
    if word in _name_like() or is_marginal(word):
        cap = min(cap, _NAME_CAP)
    return min(_frequent().get(word) or _infrequent()[word], cap)


@cache
def _marginal() -> frozenset[str]:
    return read_words(WORDLISTS / "marginal.txt")


@cache
def _name_like() -> frozenset[str]:
    return read_words(WORDLISTS / "name_like.txt")


@cache
def _frequent() -> dict[str, float]:
    """A ninth of the entries, and all that practice needs in order to start."""
    return _frequencies(range(round(EVERYDAY * 100), 901))


@cache
def _infrequent() -> dict[str, float]:
    return _frequencies(range(round(_RAREST * 100), round(EVERYDAY * 100)))


def _frequencies(rising: range) -> dict[str, float]:
    """Of the words whose Zipf, in hundredths, is in the range."""
    name = f"{frequency_file(ENGLISH).stat().st_size}-{rising.start}-{rising.stop}.frequencies"
    lines = _cached(name, lambda: _read(rising)).decode().split("\n")
    frequencies: dict[str, float] = {}
    for hundredths, line in zip(rising, lines, strict=True):
        frequencies |= dict.fromkeys(line.split(), hundredths / 100)
    return frequencies


def _read(rising: range) -> bytes:
    """A line of words for each hundredth."""
    lines = read_frequencies(ENGLISH, rising)
    return "\n".join(" ".join(map(fold, line)) for line in lines).encode()


def package_folder(name: str) -> Path:
    package = find_spec(name)
    if package is None or package.origin is None:
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    return Path(package.origin).parent


def frequency_file(code: str) -> Path:
    """The large list sorts before the small one, which is all that some languages have."""
    return min((package_folder("wordfreq") / "data").glob(f"*_{code}.msgpack.gz"))


def read_frequencies(code: str, rising: range) -> Iterator[list[str]]:
    """The words at each Zipf of the range, which is in hundredths.

    After a header, the file has a list of words for each hundredth of a Zipf, from 9 down.
    """
    # Each list is decoded only when its turn comes, so the rarer ones take no memory.
    _, *lists = msgpack.decode(gzip.decompress(frequency_file(code).read_bytes()), type=list[Raw])
    for each in rising:
        listed = lists[900 - each : 901 - each]
        yield [word for raw in listed for word in msgpack.decode(raw) if word.isalpha()]
