"""Stepping away from anything with a clock. A pause hides the table and stops it."""

from collections.abc import Callable

from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.dialogs import Dialog
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.stage import Page, Stage


class Pause(Dialog):
    def actions(self) -> list[Action]:
        keys = [Action(key, "", self.stage.back) for key in ("pause", "space")]
        return [*super().actions(), *keys]


class GamePage(Page):
    """The table of either game. It pauses after a sleep, and asks before a quit."""

    def __init__(
        self, stage: Stage, over: Callable[[], bool], abandon: Callable[[], object]
    ) -> None:
        super().__init__(stage)
        self._over, self.abandon = over, abandon

    def pause(self) -> None:
        self.stage.open(GamePause(self))

    def pause_items(self) -> list[Item]:
        """The host's controls."""
        return []

    def pause_news(self) -> str:
        """What last happened, so that the host sees a control take effect."""
        return ""

    def counts_once(self, key: Key) -> bool:
        """Here an arrow or a paging key may be a seat's."""
        return key.name != "backspace" and (len(key.name) > 1 or super().counts_once(key))

    def interrupted(self) -> None:
        self.pause()

    def guard_quit(self) -> bool:
        if not self._over():
            self.stage.open(GamePause(self, quitting=True))
        return not self._over()


class GamePause(Pause):
    def __init__(self, game: GamePage, quitting: bool = False) -> None:
        super().__init__(game.stage, "Quit the game?" if quitting else "Paused", [], self._items)
        self._game, self._quitting = game, quitting

    def shown(self, now: float) -> None:
        saved = "could not be saved" if self.resources.store.problem else "is saved"
        text = f"The clock has stopped, and the game {saved}."
        news = self._game.pause_news()
        self.text = [text, *[[(news, "muted")]] * bool(news)]

    def guard_quit(self) -> bool:
        if self._quitting:
            self.stage.quit()
        else:
            self.stage.swap(GamePause(self._game, quitting=True))
        return True

    def _items(self) -> list[Item]:
        stage = self.stage
        stay, leave = ("n", "y") if self._quitting else ("p", "q")
        return [
            Item("Play on", stage.back, key=stay),
            *([] if self._quitting else self._game.pause_items()),
            Item("Quit; 'swipe resume' comes back here", stage.quit, key=leave),
            Item("Put the game aside and go home", stage.home, key="h"),
            Item("Abandon the game", self._confirm, key="a"),
        ]

    def _confirm(self) -> None:
        def abandon() -> None:
            self._game.abandon()
            self.stage.home()

        items = [Item("Keep it", self.stage.back, key="n"), Item("Abandon it", abandon, key="y")]
        text = ["It will count for nothing and cannot be resumed."]
        self.stage.open(Dialog(self.stage, "Abandon the game?", text, lambda: items))
