"""One player's daily bags: the days that they have tried, and their streak."""

from datetime import date

from swipe_tui.play.practice import solitaire
from swipe_tui.play.resources import Resources
from swipe_tui.practice import days
from swipe_tui.practice.daily import streak
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import Progress


class DailyBags:
    def __init__(self, resources: Resources, player: Player) -> None:
        self._store, now = resources.store, days.local_now()
        self._progress = Progress(self._store, player, resources.settings.language)
        tries = self._progress.days()
        self.today, self.streak = now.date(), streak(tries, now)
        self.tries = {day.date: day for day in tries}

    def shared_lines(self, day: date) -> list[str]:
        return solitaire.shared_lines(self._store, self._progress, day)
