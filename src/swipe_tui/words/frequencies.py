"""wordfreq's lists, read without importing it and all its tokenisers."""

import gzip
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from msgspec import Raw, msgpack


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
