"""Stepping away from anything with a clock. A pause hides the table and stops it."""

from typing import Any

from swipe_tui.play.commands import Abandon
from swipe_tui.play.view import G, N
from swipe_tui.seats.keys import Key, Keyboard
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.dialogs import Dialog, confirm
from swipe_tui.ui.kit.evening_page import EveningPage
from swipe_tui.ui.kit.menu import Item


class PauseDialog(Dialog):
    def actions(self) -> list[Action]:
        keys = [Action(key, "", self.window.back) for key in ("pause", "space")]
        return [*super().actions(), *keys]


class GamePage(EveningPage[G, N]):
    """The table of either game. It pauses after a sleep, and asks before a quit."""

    def pause(self) -> None:
        self.window.open(GamePause(self))

    def pause_items(self) -> list[Item]:
        """The host's controls."""
        return []

    def pause_news(self) -> str:
        """What last happened, so that the host sees a control take effect."""
        return ""

    def wants_letters(self) -> bool:
        """Whether an accented letter is wanted as a letter, or is a slip on the row of digits."""
        return True

    def muddle(self, key: Key) -> str:
        players = [seat.player for seat in self.view.seats if seat.playing]
        keyboard = Keyboard(players, self.resources.settings.layout)
        seat = keyboard.seat_on_azerty(key)
        if seat is not None and not (key.letter and self.wants_letters()):
            return (
                f"Is this keyboard AZERTY, and was that {players[seat].name}'s key? Hold Shift for"
                " the digits, or choose AZERTY in the settings."
            )
        return "" if keyboard.seat(key) is not None else super().muddle(key)

    def counts_once(self, key: Key) -> bool:
        """Here an arrow or a paging key may be a seat's."""
        return key.name != "backspace" and (len(key.name) > 1 or super().counts_once(key))

    def interrupted(self) -> None:
        self.pause()

    def guard_quit(self) -> bool:
        self.window.open(GamePause(self, quitting=True))
        return True


class GamePause(PauseDialog):
    def __init__(self, game: GamePage[Any, Any], quitting: bool = False) -> None:
        super().__init__(game.window, "Quit the game?" if quitting else "Paused", [], self._items)
        self._game, self._quitting = game, quitting

    def shown(self, now: float) -> None:
        saved = "could not be saved" if self.resources.store.problem else "is saved"
        text = f"The clock has stopped, and the game {saved}."
        news = self._game.pause_news()
        self.text = [text, [(news, "muted")]] if news else [text]

    def guard_quit(self) -> bool:
        if self._quitting:
            self.window.quit()
        else:
            self.window.swap(GamePause(self._game, quitting=True))
        return True

    def _items(self) -> list[Item]:
        window = self.window
        stay, leave = ("n", "y") if self._quitting else ("p", "q")
        return [
            Item("Play on", window.back, key=stay),
            *([] if self._quitting else self._game.pause_items()),
            Item("Quit; 'swipe resume' comes back here", window.quit, key=leave),
            Item("Put the game aside and go home", window.home, key="h"),
            Item("Abandon the game", self._confirm, key="a"),
        ]

    def _confirm(self) -> None:
        def abandon() -> None:
            self._game.send(Abandon())
            self.window.home()

        text = "It will count for nothing and cannot be resumed."
        confirm(self.window, "Abandon the game?", text, "Keep it", "Abandon it", abandon)
