"""The people that this household has seen."""

from swipe_tui.play.resources import Resources
from swipe_tui.seats.player import Player, name_problem
from swipe_tui.storage import roster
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

    def remove(self, player: Player) -> None:
        roster.remove(self._store, player)
