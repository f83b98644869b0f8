"""The all-time tables, as they stand when they are read."""

from swipe_tui.play.resources import Resources
from swipe_tui.storage import nights, statistics


class Stats:
    def __init__(self, resources: Resources) -> None:
        store = resources.store
        self.standings = statistics.standings(store)
        self.rivalries = statistics.rivalries(store)
        self.records = statistics.records(store)
        self.nights = nights.history(store, nights.RECENT)
        self.champions = nights.champions(store)
