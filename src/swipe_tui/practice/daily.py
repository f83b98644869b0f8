"""The daily bag's streak, and the lines to share."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from swipe_tui.languages import ENGLISH
from swipe_tui.swipe.game import Game
from swipe_tui.text import counted

_DAY = timedelta(days=1)
_STRETCHES = 10
_HEIGHTS = "▁▂▃▄▅▆▇█"


class Day(NamedTuple):
    """A first try at a day's bag. `began` has its time zone; the first release did not store it."""

    date: date
    began: datetime | None = None
    points: int | None = None
    par: int = 0
    abandoned: bool = False
    wordless: bool = False

    @property
    def unfinished(self) -> bool:
        return self.points is None and not self.abandoned


class Streak(NamedTuple):
    days: int
    best: int


def streak(tries: Sequence[Day], now: datetime) -> Streak:
    """`tries` are in order of date. A streak is alive until a whole day has been missed."""
    # After a flight west, the latest try may be dated tomorrow, and it counts. A try dated later
    # than that was made on a wrong clock, and does not.
    real = (day for day in tries if not (day.abandoned or day.wordless))
    played = [day for day in real if day.date <= now.date() + _DAY]
    runs = [1] if played else []
    for earlier, later in pairwise(played):
        runs.append(runs[-1] + 1 if _follows(earlier, later) else 1)
    alive = played and _follows(played[-1], Day(now.date(), now))
    return Streak(runs[-1] if alive else 0, max(runs, default=0))


def _follows(earlier: Day, later: Day) -> bool:
    """Whether no day was missed between them. After a flight, either time zone may be used."""
    gaps = [later.date - earlier.date]
    if earlier.began and later.began:
        gaps += [
            later.began.astimezone(zone).date() - earlier.began.astimezone(zone).date()
            for zone in (earlier.began.tzinfo, later.began.tzinfo)
        ]
    return min(gaps) <= _DAY


def share(game: Game, days: int) -> list[str]:
    """Lines to share, which give no word away. The chart is the points per tenth of the bag."""
    table, terms = game.table, game.setup.terms
    made = [0] * _STRETCHES
    for before, _, after in game.steps:
        stretch = max(after.flipped - 1, 0) * _STRETCHES // len(game.setup.bag)
        made[stretch] += after.score(0) - before.score(0)
    chart = (_HEIGHTS[max(each, 0) * (len(_HEIGHTS) - 1) // max(*made, 1)] for each in made)
    facts = [counted(table.score(0), "point"), f"{table.score(0) - terms.par:+} against par"]
    if table.hints:
        facts.append(counted(len(table.hints), "hint"))
    run = f"  {days} days in a row" if days > 1 else ""
    where = "" if game.setup.rules.language == ENGLISH else f" in {game.setup.language.name}"
    return [f"SWIPE daily bag {terms.day}{where}", ", ".join(facts), "".join(chart) + run]
