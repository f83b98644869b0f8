"""Finding words by their letters, with one bit for each word in a long integer.

Words are numbered shortest first. An AND costs only as much as its shorter operand, so a
search among short words never pays for the long ones.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import compress, groupby

Bits = int
"""A set of words."""

# The commonest letters come first, because lacking one of them rules out the most words.
ALPHABET = "ESIARNTOLCDUPMGHBYFVKWZXJQ"
ENCODING = "latin-1"
"""It gives every letter one byte."""

# A tally holds the count of every letter in one integer, with 16 bits for each.
_TALLY_BITS = 16
_FULL = (1 << _TALLY_BITS) - 1

# A hand is checked against a group of letters at a time. The same counts of a group's letters
# come up again and again, so the words that fit them are cached, and a search takes five ANDs
# instead of 26.
_GROUPS = ("ESIA", "RNTO", "LCDUP", "MGHBYF", "VKWZXJQ")
# The size of each group's cache. Together they take at most 9 MB for the standard list.
_KEPT_TALLIES = 96
# A set of up to this many words is quicker to read bit by bit than as a string of binary digits.
_FEW = 40
# If a set holds one in this many of the words that it spans, reading the whole span is quicker.
_DENSE = 5


def accented_in(words: Sequence[str]) -> str:
    """The letters that they have beyond A to Z."""
    text = "".join(words)
    return "" if text.isascii() else "".join(sorted(set(text).difference(ALPHABET)))


def letter_bits(words: Sequence[str], alphabet: str = ALPHABET) -> Iterator[list[int]]:
    """For each letter, the sets of words that have it at least once, twice and so on.

    Words of one length are counted together, a column at a time, with a byte for each word.
    """
    runs = [(length, "".join(run).encode(ENCODING)) for length, run in groupby(words, len)]
    tables = [[text[place::length] for place in range(length)] for length, text in runs]
    for letter in alphabet:
        # A table for `translate` that turns this letter into 1 and every other byte into 0.
        ones = (bytes(ord(letter)) + b"\1").ljust(256, b"\0")
        counts = b"".join(
            sum(int.from_bytes(column.translate(ones)) for column in table).to_bytes(len(table[0]))
            for table in tables
        )[::-1]
        # Each word's count becomes a binary digit, with the first word as the lowest bit.
        yield [
            int(counts.translate(b"0" * least + b"1" * (256 - least)), 2)
            for least in range(1, max(counts, default=0) + 1)
        ]


class LetterIndex:
    """Sets of words, as integers to combine with `&` and `|`. Letters are capitals."""

    def __init__(self, words: Sequence[str], bits: Mapping[str, Sequence[int]]) -> None:
        """`words` come shortest first, and `bits` is `letter_bits` of them, by letter."""
        self._words = words
        self.everything = (1 << len(words)) - 1
        # _more_than["E"][1] is the set of words that have more than one E.
        self._more_than = bits
        self._places = {letter: place * _TALLY_BITS for place, letter in enumerate(bits)}
        # A letter that no word has counts for nothing.
        self._tallies = Counter({letter: 1 << place for letter, place in self._places.items()})
        self._groups = [
            (
                sum(_FULL << self._places[letter] for letter in group),
                lru_cache(_KEPT_TALLIES)(partial(self._fit, group)),
            )
            for group in (*_GROUPS, "".join(bits.keys() - set(ALPHABET)))
            if group
        ]
        self.longest = len(words[len(words) - 1]) if words else 0
        self._shorter_than = [
            (1 << bisect_left(words, length, key=len)) - 1 for length in range(self.longest + 2)
        ]

    @classmethod
    def of(cls, words: Sequence[str]) -> "LetterIndex":
        """Index a few words on the spot. A lexicon's own index is ready-made."""
        ordered = sorted(sorted(set(words)), key=len)
        alphabet = ALPHABET + accented_in(ordered)
        return cls(ordered, dict(zip(alphabet, letter_bits(ordered, alphabet), strict=True)))

    def lengths(self, shortest: int = 0, longest: int | None = None) -> Bits:
        """The words whose length is in this range, both ends included."""
        end = self.longest + 1 if longest is None else min(longest, self.longest) + 1
        if end <= max(shortest, 0):
            return 0
        if shortest <= 0:
            return self._shorter_than[end]
        return self._shorter_than[end] ^ self._shorter_than[shortest]

    def containing(self, letters: str, among: Bits | None = None) -> Bits:
        """The words that use all of these letters, repeats included, in any order."""
        bits = self.everything if among is None else among
        for letter in set(letters):
            more_than = self._more_than.get(letter, ())
            count = letters.count(letter)
            if count > len(more_than):
                return 0
            bits &= more_than[count - 1]
        return bits

    def within(self, letters: str, blanks: int = 0, among: Bits | None = None) -> Bits:
        """The words that these letters and blanks can spell, with or without some left over.

        Passing `among` is quicker than ANDing with it afterwards.
        """
        bits = self.lengths(longest=len(letters) + blanks)
        if among is not None:
            bits &= among
        if blanks:
            return self._within_blanks(letters, min(blanks, self.longest), bits)
        return self._fitting(sum(map(self._tallies.__getitem__, letters)), bits)

    def _fitting(self, hand: int, among: Bits) -> Bits:
        """The words that need no more of any letter than the tally has."""
        for mask, fit in self._groups:
            if not among:
                break
            among &= fit(hand & mask)
        return among

    def _fit(self, group: str, hand: int) -> Bits:
        """The words that need no more of the group's letters than the tally has."""
        too_many = 0
        for letter in group:
            count, more_than = hand >> self._places[letter] & _FULL, self._more_than[letter]
            if count < len(more_than):
                too_many |= more_than[count]
        return self.everything ^ too_many

    @cached_property
    def _at_most(self) -> dict[str, list[Bits]]:
        return {
            letter: [self.everything ^ more for more in sets]
            for letter, sets in self._more_than.items()
        }

    def _within_blanks(self, letters: str, blanks: int, among: Bits) -> Bits:
        # fits[n] holds the words that need at most n blanks for the letters seen so far.
        fits = [among] * (blanks + 1)
        for letter, at_most in self._at_most.items():
            limits = at_most[letters.count(letter) :]
            if not limits:
                continue
            for allowed in range(blanks, -1, -1):
                bits = fits[allowed] & limits[0]
                for spent in range(1, min(allowed, len(limits)) + 1):
                    before = fits[allowed - spent]
                    bits |= before & limits[spent] if spent < len(limits) else before
                fits[allowed] = bits
            if not fits[blanks]:
                break
        return fits[blanks]

    def words(self, bits: Bits) -> list[str]:
        """The words of a set: shortest first, then in alphabetical order."""
        first = (bits & -bits).bit_length() - 1
        end = bits.bit_length()
        if bits.bit_count() * _DENSE < end - first:
            return self.some_words(bits, len(self._words))[0]
        return list(compress(self._words[first:end], map("1".__eq__, f"{bits >> first:b}"[::-1])))

    def some_words(self, bits: Bits, most: int, longest: bool = False) -> tuple[list[str], bool]:
        """`words`, but only the `most` shortest or longest, and whether any were left out."""
        if (count := bits.bit_count()) <= min(most, _FEW):
            words = []
            for _ in range(count):
                words.append(self._words[place := bits.bit_length() - 1])
                bits ^= 1 << place
            return words[::-1], False
        # Clearing a bit copies the whole integer, so for many words it is quicker to search digits.
        digits = f"{bits:b}"
        search = digits if longest else digits[::-1]
        places: list[int] = []
        place = search.find("1")
        while place >= 0 and len(places) < most:
            places.append(place)
            place = search.find("1", place + 1)
        if longest:
            places = [len(digits) - 1 - each for each in reversed(places)]
        return [self._words[each] for each in places], place >= 0
