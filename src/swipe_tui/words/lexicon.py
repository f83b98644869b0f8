"""The playable words, read in place from one packed file. docs/word-data.md gives its layout."""

import io
import mmap
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Any

from swipe_tui.assets import WORDLISTS
from swipe_tui.words.letter_index import ALPHABET, ENCODING, LetterIndex, accented_in, letter_bits

FORMAT = "swipe-lexicon 1"
STANDARD_LEVEL = 70
GENEROUS_LEVEL = 80
# The level of a word that only a user's list knows.
UNLISTED_LEVEL = 95


class Lexicon:
    """Upper-case words, each with a SCOWL level from 10 (commonest) up.

    Iteration goes shortest first, then in alphabetical order.
    """

    def __init__(self, packed: bytes | mmap.mmap, *, built_in: bool = False) -> None:
        """`packed` is what `pack` made. It is not checked for damage."""
        self.built_in = built_in
        self._packed = packed
        self._words_start = packed.find(b"\n\n") + 2
        title, lengths, repeats = packed[: self._words_start - 2].decode(ENCODING).split("\n")
        self._alphabet = ALPHABET + title.removeprefix(FORMAT).strip()
        self._repeats = [int(most) for most in repeats.split()]
        # Words are numbered from 0 in the file's order. For each length, this holds the number of
        # its first word, and the byte at which each of its words starts.
        self._runs: dict[int, tuple[int, range]] = {}
        self._size, start = 0, self._words_start
        for length, count in enumerate(map(int, lengths.split())):
            end = start + count * (length + 1)
            self._runs[length] = self._size, range(start, end, length + 1)
            self._size, start = self._size + count, end
        self._levels_start = start
        self._meanings_start = start + self._size + sum(self._repeats) * _bytes_for(self._size)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.number(word) is not None

    def __len__(self) -> int:
        return self._size

    def __reduce__(self) -> tuple[object, ...]:
        """A mapped file cannot be pickled, so a built-in list is simply opened again."""
        if isinstance(self._packed, mmap.mmap):
            return (standard if self is standard() else generous), ()
        return partial(Lexicon, built_in=self.built_in), (bytes(self._packed),)

    def __deepcopy__(self, _memo: object) -> "Lexicon":
        return self

    def __iter__(self) -> Iterator[str]:
        return iter(self._words())

    def level(self, word: str) -> int | None:
        """None for a word that is not in this lexicon."""
        number = self.number(word)
        return None if number is None else self._packed[self._levels_start + number]

    def meaning(self, word: str) -> str:
        """What a user's list says of the word, if anything."""
        number = self.number(word) if self._meanings else None
        return "" if number is None else self._meanings[number].decode()

    def numbered(self, number: int) -> str:
        return str(self._by_number[number])

    @cached_property
    def _by_number(self) -> Sequence[str]:
        return _WordsByNumber(self._packed, self._runs)

    @cached_property
    def _meanings(self) -> list[bytes]:
        return self._packed[self._meanings_start :].splitlines()

    def number(self, word: str) -> int | None:
        """Its place among the words, from 0."""
        length = len(word)
        if length not in self._runs:
            return None
        first, starts = self._runs[length]
        packed, wanted = self._packed, word.encode(ENCODING, "replace")
        place = bisect_left(starts, wanted, key=lambda start: packed[start : start + length])
        if place == len(starts) or packed[starts[place] : starts[place] + length] != wanted:
            return None
        return first + place

    def levels(self) -> dict[str, int]:
        """Every word with its level: far quicker than asking for each."""
        levels = self._packed[self._levels_start : self._levels_start + self._size]
        return dict(zip(self._words(), levels, strict=True))

    @cached_property
    def index(self) -> LetterIndex:
        """Loaded on first use, so a game reads it before play begins to avoid a pause."""
        width = _bytes_for(self._size)
        start = self._levels_start + self._size
        bits: dict[str, list[int]] = {letter: [] for letter in self._alphabet}
        for letter, most in zip(self._alphabet, self._repeats, strict=True):
            for _ in range(most):
                bits[letter].append(int.from_bytes(self._packed[start : start + width], "little"))
                start += width
        return LetterIndex(self._by_number, bits)

    def _words(self) -> list[str]:
        return self._packed[self._words_start : self._levels_start].decode(ENCODING).split()


class _WordsByNumber(Sequence[str]):
    """Reads each word from the packed file when asked. Decoding them all would slow the start."""

    def __init__(self, packed: bytes | mmap.mmap, runs: dict[int, tuple[int, range]]) -> None:
        self._packed = packed
        # Both are indexed by the length of a word.
        self._firsts, self._starts = zip(*runs.values(), strict=True)

    def __len__(self) -> int:
        return int(self._firsts[-1] + len(self._starts[-1]))

    def __getitem__(self, number: Any) -> Any:
        """A slice needs both its ends, and no step."""
        if isinstance(number, slice):
            span = slice(self._span(number.start).start, self._span(number.stop - 1).stop)
            return self._packed[span].decode(ENCODING).split()
        return self._packed[self._span(number)].decode(ENCODING)

    def _span(self, number: int) -> slice:
        length = bisect_right(self._firsts, number) - 1
        start = self._starts[length][number - self._firsts[length]]
        return slice(start, start + length)


def pack(
    levels: Mapping[str, int],
    progress: Callable[[float], None] | None = None,
    meanings: Mapping[str, str] | None = None,
) -> bytes:
    """Index upper-case words of under 256 letters. `progress` is told the share that is done."""
    words = sorted(sorted(levels), key=len)
    bits, accented = [], accented_in(words)
    width = _bytes_for(len(words))
    for done, sets in enumerate(letter_bits(words, ALPHABET + accented), 1):
        bits.append([members.to_bytes(width, "little") for members in sets])
        if progress:
            progress(done / len(ALPHABET + accented))
    counts = Counter(map(len, words))
    lengths = " ".join(str(counts[length]) for length in range(max(counts, default=0) + 1))
    repeats = " ".join(str(len(sets)) for sets in bits)
    packed = io.BytesIO()
    title = f"{FORMAT} {accented}".strip()
    packed.write("\n".join([title, lengths, repeats, "", *words, ""]).encode(ENCODING))
    packed.write(bytes(map(levels.__getitem__, words)))
    # Each letter's sets are dropped as they are written, so that memory never holds them twice.
    while bits:
        packed.writelines(bits.pop(0))
    if meanings:
        packed.writelines(f"{meanings.get(word, '')}\n".encode() for word in words)
    return packed.getvalue()


@cache
def standard() -> Lexicon:
    """The words of an ordinary desk dictionary."""
    return _built_in("standard")


@cache
def generous() -> Lexicon:
    """The standard words, and the rare ones that word-game players know."""
    return _built_in("generous")


BUILT_IN = {"standard": standard, "generous": generous}


def _built_in(name: str) -> Lexicon:
    with (WORDLISTS / f"{name}.lexicon").open("rb") as file:
        return Lexicon(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), built_in=True)


def _bytes_for(bits: int) -> int:
    return (bits + 7) // 8
