"""Looking after the list of players."""

from collections.abc import Callable
from functools import partial

from swipe_tui.play.people import People
from swipe_tui.seats.player import LONGEST_NAME, Player
from swipe_tui.ui.kit.dialogs import Dialog, TextEntry, confirm
from swipe_tui.ui.kit.menu import Field, Item
from swipe_tui.ui.kit.prose import colour
from swipe_tui.ui.kit.window import Window

_REMOVING = (
    "They leave the lobby, the tables and the records, with their practice and study."
    " Nothing is deleted: they stay at the foot of this list, to be brought back."
)
_ERASING = "Their practice, study and daily streak are deleted for good. Their games are kept."


class PlayersPage(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Players", [], lambda: self._items)
        self._people = People(window.resources)

    def shown(self, now: float) -> None:
        removed = [
            Item(player.name, partial(self._open_removed, player), "removed", ink="muted")
            for player in self._people.removed()
        ]
        known = _naming(self._people.known(), self._open)
        self._items = known + removed or [Item("Nobody has played yet", self.window.back)]

    def _open(self, player: Player) -> None:
        remove = partial(self._people.remove, player)
        ask = partial(self._ask, f"Remove {player.name}?", _REMOVING, remove)
        items = [
            Item("Rename", partial(self._rename, player), key="r"),
            Item("Merge with another spelling", partial(self._choose_other, player), key="m"),
            Item("Remove", ask, key="x"),
        ]
        self._offer(player.name, items)

    def _open_removed(self, player: Player) -> None:
        erase = partial(self._people.erase, player)
        items = [
            Item("Bring them back", partial(self._do, partial(self._people.bring_back, player))),
            Item("Delete for good", partial(self._ask, f"Delete {player.name}?", _ERASING, erase)),
        ]
        self._offer(player.name, items)

    def _rename(self, player: Player) -> None:
        def submit(name: str) -> None:
            self._people.rename(player, name)
            self.window.back_to(self)

        field = Field(LONGEST_NAME, player.name)
        self.window.open(TextEntry(self.window, f"Rename {player.name}", [], submit, field))

    def _choose_other(self, player: Player) -> None:
        def merge(other: Player) -> None:
            text = f"All {player.name}'s games and practice become {other.name}'s, for good."
            self._ask("Merge them?", text, partial(self._people.merge, player, other))

        others = _naming([each for each in self._people.known() if each != player], merge)
        self._offer(f"Who is {player.name} really?", others or [Item("Nobody", self.window.back)])

    def _ask(self, title: str, text: str, change: Callable[[], object]) -> None:
        confirm(self.window, title, text, "No", "Yes", partial(self._do, change))

    def _offer(self, title: str, items: list[Item]) -> None:
        self.window.open(Dialog(self.window, title, [], items))

    def _do(self, change: Callable[[], object]) -> None:
        self.window.back_to(self)
        change()


def _naming(players: list[Player], then: Callable[[Player], object]) -> list[Item]:
    return [Item(each.name, partial(then, each), ink=f"{colour(each)} bold") for each in players]
