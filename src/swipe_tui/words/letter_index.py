"""Finding words by their letters, with one bit for each word in a Python integer.

Words are numbered shortest first. An AND costs only as much as its shorter operand, so a
search among short words never pays for the long ones.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import repeat

# Rare letters last: they are the likeliest to be absent, but rule out the fewest words.
ALPHABET = "ESIARNTOLCDUPMGHBYFVKWZXJQ"

# A tally is the count of each letter, packed into one integer. A hand's tally of a few letters
# takes few values, so the words that fit it are worth keeping: five ANDs then stand for 26.
_TALLY_BITS = 32
_TALLY = {letter: 1 << place * _TALLY_BITS for place, letter in enumerate(ALPHABET)}
_FULL = (1 << _TALLY_BITS) - 1
_GROUPS = ("ESIA", "RNTO", "LCDU", "PMGHBY", "FVKWZXJQ")
_GROUP_MASKS = [(group, sum(_TALLY[letter] * _FULL for letter in group)) for group in _GROUPS]
# Some 8 MB for the standard list.
_KEPT_TALLIES = 512

# Taking off the top bit copies the integer. Past this many, one scan of its bytes is cheaper.
_FEW = 40
_IS_SET = bytes([0]) + bytes([1]) * 255
_BITS_OF = [tuple(bit for bit in range(8) if byte >> bit & 1) for byte in range(256)]


def letter_bits(words: Sequence[str], letter: str) -> list[int]:
    """The sets of words that have the letter at least once, at least twice, and so on."""
    counts = bytes(map(str.count, reversed(words), repeat(letter)))
    return [
        int(counts.translate(b"0" * least + b"1" * (256 - least)), 2)
        for least in range(1, max(counts, default=0) + 1)
    ]


class LetterIndex:
    """Sets of words, as integers to combine with `&` and `|`. Letters are upper-case A-Z.

    To take one set from another use `a ^ (a & b)`: `a & ~b` is several times slower.
    """

    def __init__(self, words: Sequence[str], bits: Mapping[str, Sequence[int]]) -> None:
        """`words` come shortest first, and `bits` is `letter_bits` of them for each letter."""
        self._words = words
        self.everything = (1 << len(words)) - 1
        self._more_than = bits
        self._at_most = {
            letter: [self.everything ^ more for more in bits[letter]] for letter in ALPHABET
        }
        self._fitting = lru_cache(_KEPT_TALLIES)(self._fit)
        self.longest = len(words[-1]) if words else 0
        self._shorter_than = [
            (1 << bisect_left(words, length, key=len)) - 1 for length in range(self.longest + 2)
        ]

    @classmethod
    def of(cls, words: Sequence[str]) -> "LetterIndex":
        """Index a few words on the spot. A lexicon's own index is ready-made."""
        ordered = sorted(sorted(set(words)), key=len)
        return cls(ordered, {letter: letter_bits(ordered, letter) for letter in ALPHABET})

    def lengths(self, shortest: int = 0, longest: int | None = None) -> int:
        """The words whose length is in this range, both ends included."""
        end = self.longest + 1 if longest is None else min(longest, self.longest) + 1
        if end <= max(shortest, 0):
            return 0
        if shortest <= 0:
            return self._shorter_than[end]
        return self._shorter_than[end] ^ self._shorter_than[shortest]

    def containing(self, letters: str, among: int | None = None) -> int:
        """The words that use all of these letters, repeats included, in any order."""
        bits = self.everything if among is None else among
        for letter in set(letters):
            more_than = self._more_than.get(letter, ())
            count = letters.count(letter)
            if count > len(more_than):
                return 0
            bits &= more_than[count - 1]
        return bits

    def within(self, letters: str, blanks: int = 0, among: int | None = None) -> int:
        """The words that these letters and blanks can spell, with or without some left over.

        Passing `among` is quicker than ANDing with it afterwards.
        """
        bits = self._shorter_than[min(len(letters) + blanks, self.longest) + 1]
        if among is not None:
            bits &= among
        if blanks:
            return self._within_blanks(letters, min(blanks, self.longest), bits)
        tally = sum(map(_TALLY.__getitem__, letters))
        for group, mask in _GROUP_MASKS:
            bits &= self._fitting(group, tally & mask)
        return bits

    def _fit(self, group: str, tally: int) -> int:
        """The words that need no more of the group's letters than the tally has."""
        bits = self.everything
        for letter in group:
            count, at_most = tally // _TALLY[letter] & _FULL, self._at_most[letter]
            if count < len(at_most):
                bits &= at_most[count]
        return bits

    def _within_blanks(self, letters: str, blanks: int, among: int) -> int:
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

    def words(self, bits: int) -> list[str]:
        """The words of a set: shortest first, then in alphabetical order."""
        words = self._words
        last: list[str] = []
        while bits and len(last) < _FEW:
            top = bits.bit_length() - 1
            last.append(words[top])
            bits ^= 1 << top
        last.reverse()
        if not bits:
            return last
        packed = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
        find = packed.translate(_IS_SET).find
        first = []
        place = find(1)
        while place >= 0:
            for bit in _BITS_OF[packed[place]]:
                first.append(words[place * 8 + bit])
            place = find(1, place + 1)
        return first + last
