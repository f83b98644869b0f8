"""Moving an action to another key."""

from functools import partial

from swipe_tui.seats.keymap import BINDINGS
from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.dialogs import Dialog
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.window import Window

_GROUPS = {
    "flip": "At the table",
    "review": "After a game",
    "pupil": "In the review",
    "explore": "Words and study",
    "add_bot": "The lobby and phones",
    "guessed": "Word Wipe",
    "menu": "Everywhere",
}


class KeysPage(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Keys", [], self._items)
        self._moving = ""

    def press(self, key: Key) -> None:
        if name := self._moving:
            self._moving = ""
            self.resources.rebind(name, BINDINGS[name].key if key.name == "enter" else key.name)
        else:
            super().press(key)

    def _items(self) -> list[Item]:
        return [
            Item(
                binding.about,
                partial(setattr, self, "_moving", name),
                "press a key" if name == self._moving else self.resources.keys[name],
                about="Press Ctrl and a letter, or a function key. Enter puts the usual key back."
                if self._moving
                else f"Enter moves it to another key. In the settings file it is '{name}'.",
                heading=_GROUPS.get(name, ""),
            )
            for name, binding in BINDINGS.items()
        ]
