"""A play, and what it is worth."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.sources import Source
from swipe_tui.swipe.table import Table
from swipe_tui.swipe.tiles import BLANK, TileSetName, spelling_bonus, tile_set
from swipe_tui.words.letter_index import ENCODING


@cache
def _points(tiles: TileSetName, language: str) -> bytes:
    """A table for bytes.translate that turns a letter into its points."""
    return bytes(tile_set(tiles, language).points.get(chr(byte), 0) for byte in range(256))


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
        self._points = _points(rules.tiles, rules.language)
        self._lengthening = rules.lengthening_bonus if source else 0
        # `_carried` is what a new word inherits from its source: the bonuses for making it longer,
        # less the value of letters that are blanks. `_swing` is the points that opponents lose,
        # less those that the seat gives up.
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
        # A letter that these tiles cannot supply comes from a blank, and scores nothing.
        self._real_tiles = Counter(held + table.pool) if BLANK in table.pool else None

    def play(self, word: str) -> Play:
        """The source and the pool must be able to spell the word."""
        points = sum(word.encode(ENCODING).translate(self._points))
        points += spelling_bonus(word) + self._carried
        if len(word) > self._held:
            points += self._lengthening
        if self._real_tiles:
            for letter in set(word):
                blanks = max(word.count(letter) - self._real_tiles[letter], 0)
                points -= blanks * self._points[ord(letter)]
        return Play(word, self._source, points, points + self._swing)
