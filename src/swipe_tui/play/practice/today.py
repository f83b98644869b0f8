"""What practice has waiting today: the daily bag, its streak, and the study that is due."""

import time
from datetime import date, datetime
from typing import NamedTuple

from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources
from swipe_tui.practice import days
from swipe_tui.practice.daily import share, streak
from swipe_tui.seats.player import Player
from swipe_tui.storage.journal import new_id
from swipe_tui.storage.progress import Progress, learners
from swipe_tui.storage.roster import remembered
from swipe_tui.storage.store import Store
from swipe_tui.storage.study import Shelf
from swipe_tui.storage.swipe_games import load_game


class Today(NamedTuple):
    player: Player
    bag_waits: bool
    streak: int
    study_due: int


def todays_practice(resources: Resources) -> Today | None:
    """None until somebody has played or practised."""
    store = resources.store
    if not remembered(store):
        return None
    player = latest_learner(store)
    bags = DailyBags(resources, player)
    first_try = bags.tries.get(bags.today)
    due = Shelf(store, player, resources.settings.language).count_due(days.midnight(time.time(), 1))
    return Today(player, not first_try or first_try.unfinished, bags.streak.days, due)


def last_to_practise(resources: Resources) -> Player | None:
    return next(iter(learners(resources.store)), None)


def latest_learner(store: Store) -> Player:
    """Whoever practised last, or else played last."""
    return next(iter(learners(store) or remembered(store)), Player(new_id(), "Guest"))


class DailyBags:
    def __init__(self, resources: Resources, player: Player) -> None:
        self._store, now = resources.store, days.local_now()
        self._progress = Progress(self._store, player, resources.settings.language)
        tries = self._progress.days()
        self.today, self.streak = now.date(), streak(tries, now)
        self.tries = {day.date: day for day in tries}

    def shared_lines(self, day: date) -> list[str]:
        """For that day's first try, with the streak as it then stood."""
        if (first := self._progress.first_try(str(day))) is None:
            raise InputError(f"there is no score for {day}")
        so_far = [each for each in self.tries.values() if each.date <= day]
        then = datetime.combine(day, datetime.min.time())
        return share(load_game(self._store, first[1]), streak(so_far, then).days)
