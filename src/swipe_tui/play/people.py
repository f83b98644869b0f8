"""The people that this household has seen."""

from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources
from swipe_tui.seats.player import Player, name_problem
from swipe_tui.storage import roster
from swipe_tui.storage.merge_players import have_met, merging
from swipe_tui.storage.progress import learners


class People:
    def __init__(self, resources: Resources) -> None:
        self._store = resources.store

    def known(self) -> list[Player]:
        """The most recently seated first."""
        return roster.remembered(self._store)

    def named(self, name: str) -> Player:
        """Someone known, or else a new player who is not yet saved."""
        return roster.person(self._store, name)

    def last_to_practise(self) -> Player | None:
        return next(iter(learners(self._store)), None)

    def rename(self, player: Player, name: str) -> str | None:
        """Why the name will not do, or None once it is theirs."""
        others = [other for other in roster.roster(self._store) if other.id != player.id]
        if not (problem := name_problem(name, others)):
            roster.rename(self._store, player, name)
        return problem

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
