"""The people that this household has seen, and how they stand."""

from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources
from swipe_tui.seats.player import Player, name_problem
from swipe_tui.storage import nights, roster, statistics
from swipe_tui.storage.roster import have_met, merging


class People:
    def __init__(self, resources: Resources) -> None:
        self._store = resources.store

    def known(self) -> list[Player]:
        """The most recently seated first."""
        return roster.remembered(self._store)

    def named(self, name: str) -> Player:
        """Someone known, or else a new player who is not yet saved."""
        return roster.person(self._store, name)

    def rename(self, player: Player, name: str) -> None:
        """Raises InputError for a name that will not do."""
        others = [other for other in roster.roster(self._store) if other.id != player.id]
        if problem := name_problem(name, others):
            raise InputError(problem)
        roster.rename(self._store, player, name)

    def removed(self) -> list[Player]:
        return roster.roster(self._store, removed=True)

    def remove(self, player: Player) -> None:
        roster.set_removed(self._store, player, True)

    def bring_back(self, player: Player) -> None:
        """Raises InputError if somebody has taken the name meanwhile."""
        if problem := name_problem(player.name, self.known(), stored=True):
            raise InputError(f"{problem}. Rename them first.")
        roster.set_removed(self._store, player, False)

    def erase(self, player: Player) -> None:
        roster.erase(self._store, player)

    def merge(self, player: Player, into: Player) -> None:
        """Raises InputError if they cannot be one person."""
        store = self._store
        if have_met(store.read, player.id, into.id):
            raise InputError(f"{player.name} and {into.name} have played in the same game")
        store.write(merging(store.read, player.id, into.id))


class Stats:
    def __init__(self, resources: Resources) -> None:
        store = resources.store
        self.standings = statistics.standings(store)
        self.rivalries = statistics.rivalries(store)
        self.records = statistics.records(store)
        self.nights = nights.history(store, nights.RECENT)
        self.champions = nights.champions(store)
