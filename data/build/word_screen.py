"""Flagging the senses that no screen shows unasked, and rewording those that need not be."""

import re
from collections.abc import Mapping, Sequence

import word_tables

from swipe_tui.words.definitions import OFFENSIVE_USES, StoredSense
from swipe_tui.words.offensive import is_slur

# The tables were chosen by reading. This catches a gloss that says itself what it is.
_TELLING = re.compile(
    r"\b(offensive|derogatory|disparaging|obscene|vulgar|rude|insulting) (term|name|word|slang)s?\b"
    r"|ethnic slur|street names? for|sexual intercourse|masturbat|prostitut|pornograph|orgasm"
)


class Screen:
    """Applies the tables of flagged and reworded senses, whose rows name senses in `sources`."""

    def __init__(self, *sources: Mapping[str, Sequence[StoredSense]]) -> None:
        self._sources = sources
        self._offensive = {self._find(*row) for row in word_tables.rows("offensive_senses.txt")}
        self._name_calling = {self._find(*row) for row in word_tables.rows("name_calling.txt")}
        self._reworded = {
            self._find(word, part, start): gloss
            for word, part, start, gloss in word_tables.rows("reworded.txt")
        }

    def apply(self, word: str, records: Sequence[StoredSense]) -> list[StoredSense]:
        """All of a word's records, screened, in the same order."""
        screened = [self._screen(word, record) for record in records]
        insults = [each for each in screened if (each.part, each.gloss) in self._name_calling]
        if all(each in insults or each.uses == OFFENSIVE_USES for each in screened):
            return screened
        return [_flagged(each) if each in insults else each for each in screened]

    def _screen(self, word: str, record: StoredSense) -> StoredSense:
        key = record.part, record.gloss
        if is_slur(word):
            return _flagged(record)
        if key in self._reworded:
            return record._replace(gloss=self._reworded[key], uses=max(record.uses, 0))
        if key in self._offensive or _TELLING.search(record.gloss):
            return _flagged(record)
        return record

    def _find(self, word: str, part: str, start: str) -> tuple[str, str]:
        glosses = [
            record.gloss
            for source in self._sources
            for record in source.get(word.upper(), [])
            if record.part == part and record.gloss.startswith(start)
        ]
        if not glosses:
            raise SystemExit(f"No {part} sense of {word.upper()} starts with '{start}'.")
        return part, min(glosses, key=len)


def _flagged(record: StoredSense) -> StoredSense:
    return record._replace(uses=OFFENSIVE_USES)
