"""Which tiles the letters typed so far would use. It never consults the dictionary."""

from msgspec import Struct

from swipe_tui.swipe.buzzer import Entry
from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.refusals import Reason
from swipe_tui.swipe.shouts import forbidden, obstacle
from swipe_tui.swipe.sources import Source, nearest_source, pool_places, sources
from swipe_tui.swipe.table import Table
from swipe_tui.swipe.tiles import BLANK, without
from swipe_tui.text import listed, sentence


class Preview(Struct, frozen=True):
    words: tuple[int, ...]
    """The ids of those taken."""
    places: tuple[int, ...]
    """Of the pool tiles used."""
    choices: int
    """How many sources there are to go round; 0 while the letters do not make a whole shout."""
    text: str
    hindrance: str
    """The reason for which the rules would refuse these letters, whatever word they spell."""


def preview(table: Table, entry: Entry, now: float) -> Preview:
    shout = Shout(entry.seat, entry.letters)
    found = sources(table, entry.seat, entry.letters)
    options = _open(table, shout, found, now)
    if options:
        source = options[entry.tabs % len(options)]
    else:
        source = found[0] if found else nearest_source(table, entry.letters)
    places = pool_places(table, entry.letters, source)
    at_hand = "".join(word.text for word in source) + table.pool
    lacking = without(entry.letters, at_hand)[table.pool.count(BLANK) :]
    text, hindrance = _origin(table, entry.seat, source), ""
    blocked = obstacle(table, shout, source, now)
    if (spent := forbidden(table, shout)) and spent.reason is not Reason.TOO_SHORT:
        blocked = spent
    if lacking:
        text, hindrance = f"No tile for {' '.join(lacking)}", Reason.MISSING_LETTERS
    elif blocked and blocked.reason and (found or blocked.reason is Reason.PROTECTED):
        text, hindrance = sentence(blocked.why), blocked.reason
    elif not options:
        text = "Keep typing: a word is taken whole"
    return Preview(tuple(word.id for word in source), tuple(places), len(options), text, hindrance)


def as_shout(table: Table, entry: Entry, now: float, reaction: float | None = None) -> Shout:
    """The source is named only if another was asked for, so that the rules may otherwise choose."""
    shout, named = Shout(entry.seat, entry.letters), None
    found = sources(table, entry.seat, entry.letters) if entry.tabs else []
    if options := _open(table, shout, found, now):
        named = tuple(word.text for word in options[entry.tabs % len(options)])
    return Shout(entry.seat, entry.letters, named, reaction)


def _open(table: Table, shout: Shout, found: list[Source], now: float) -> list[Source]:
    distinct: dict[tuple[str, ...], Source] = {}
    for source in found:
        if not obstacle(table, shout, source, now):
            distinct.setdefault(tuple(sorted(word.text for word in source)), source)
    return list(distinct.values())


def _origin(table: Table, seat: int, source: Source) -> str:
    setup = table.setup
    taken = [
        f"your own {old.text}"
        if setup.together(old.holder, seat)
        else f"{setup.name(old.holder)}'s {old.text}"
        for old in source
    ]
    return f"From {listed(taken) or 'the pool'}"
