"""A play, and what it is worth."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import NamedTuple

from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.sources import Source
from swipe_tui.swipe.table import Table, spelling_bonus
from swipe_tui.swipe.tiles import BLANK, TILE_SETS

# A word's bytes, translated by one of these, are its tiles' points.
_POINTS = {
    name: bytes(tile_set.points.get(chr(byte), 0) for byte in range(256))
    for name, tile_set in TILE_SETS.items()
}


class Play(NamedTuple):
    """`points` is the new word's score. `gain` is the seat's own gain plus its opponents' loss."""

    word: str
    source: Source
    points: int
    gain: int

    def shout(self, seat: int) -> Shout:
        return Shout(seat, self.word, tuple(old.text for old in self.source))


class Pricing:
    """Scores the words that a seat could make from one source, without laying out their tiles."""

    def __init__(self, table: Table, seat: int, source: Source) -> None:
        rules = table.setup.rules
        self._source = source
        self._points = _POINTS[rules.tiles]
        self._lengthening = rules.lengthening_bonus if source else 0
        # What the source adds to the face value of a word: past lengthenings, less its blanks.
        self._carried = self._swing = 0
        held = ""
        for old in source:
            points = table.points(old)
            self._carried += (
                points - table.setup.tile_set.worth(old.text) - spelling_bonus(old.text)
            )
            self._swing += -points if table.setup.together(old.holder, seat) else points
            held += old.text
        self._held = len(held)
        self._real = Counter(held + table.pool) if BLANK in table.pool else None

    def play(self, word: str) -> Play:
        return self.plays((word,))[0]

    def plays(self, words: Iterable[str], closed: Container[str] = ()) -> list[Play]:
        """Of the words that are not `closed`. The tiles must be able to spell each."""
        source, values, real, held = self._source, self._points, self._real, self._held
        plays = []
        for word in words:
            if word in closed:
                continue
            points = sum(word.encode().translate(values)) + spelling_bonus(word) + self._carried
            if len(word) > held:
                points += self._lengthening
            if real:
                for letter in set(word):
                    if (blanks := word.count(letter) - real[letter]) > 0:
                        points -= blanks * values[ord(letter)]
            # Twice as quick as calling Play, for the solver's innermost loop.
            plays.append(tuple.__new__(Play, (word, source, points, points + self._swing)))
        return plays
