"""What practice has waiting today, for the home page."""

from typing import NamedTuple

from swipe_tui.play.resources import Resources
from swipe_tui.practice import days
from swipe_tui.practice.daily import streak
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import Progress, learners
from swipe_tui.storage.roster import remembered
from swipe_tui.storage.study import Shelf


class Today(NamedTuple):
    player: Player
    bag_waits: bool
    streak: int
    study_due: int


def todays_practice(resources: Resources) -> Today | None:
    """For whoever practised last, or else played last. None until somebody has done either."""
    store, now = resources.store, days.local_now()
    if (player := next(iter(learners(store) or remembered(store)), None)) is None:
        return None
    language = resources.settings.language
    tries = Progress(store, player, language).days()
    waits = all(day.unfinished for day in tries if day.date == now.date())
    due = Shelf(store, player, language).count_due(days.midnight(now.timestamp(), 1))
    return Today(player, waits, streak(tries, now).days, due)
