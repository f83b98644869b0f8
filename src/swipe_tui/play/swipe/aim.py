"""Which tiles the letters typed so far would use. It never consults the dictionary."""

from typing import NamedTuple

from swipe_tui.swipe.buzzer import Entry
from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.sources import Source, nearest_source, sources
from swipe_tui.swipe.table import Table
from swipe_tui.swipe.tiles import BLANK, without


class Aim(NamedTuple):
    source: Source
    places: list[int]
    """Of the pool tiles used."""
    lacking: str
    choices: int
    """How many sources Tab goes round; 0 while the letters do not make a whole shout."""


def aim(table: Table, entry: Entry, now: float) -> Aim:
    options = _options(table, entry, now)
    source = options[entry.tabs % len(options)] if options else nearest_source(table, entry.letters)
    pool: list[str | None] = list(table.pool)
    places, lacking = [], ""
    for letter in without(entry.letters, "".join(word.text for word in source)):
        if letter in pool or BLANK in pool:
            places.append(pool.index(letter if letter in pool else BLANK))
            pool[places[-1]] = None
        else:
            lacking += letter
    return Aim(source, places, lacking, len(options))


def as_shout(table: Table, entry: Entry, now: float, reaction: float | None) -> Shout:
    """The source is named only if Tab was used, so that the rules may otherwise choose."""
    named = None
    if entry.tabs and (aimed := aim(table, entry, now)).choices:
        named = tuple(word.text for word in aimed.source)
    return Shout(entry.seat, entry.letters, named, reaction)


def _options(table: Table, entry: Entry, now: float) -> list[Source]:
    distinct: dict[tuple[str, ...], Source] = {}
    for source in sources(table, entry.seat, entry.letters):
        if not any(
            table.is_protected(word, entry.seat, now) or word.has_been(entry.letters, entry.seat)
            for word in source
        ):
            distinct.setdefault(tuple(sorted(word.text for word in source)), source)
    return list(distinct.values())
