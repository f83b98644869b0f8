"""Viewing and editing the household's own rulings."""

from functools import partial

from swipe_tui.play.settings import add_rulings
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.dialogs import Dialog, TextEntry
from swipe_tui.ui.kit.menu import Field, Item, choice
from swipe_tui.ui.kit.window import Window
from swipe_tui.words.household import RuledWords


class RulingsPage(Dialog):
    def __init__(self, window: Window) -> None:
        key = window.resources.keys["remember"]
        text = [f"These outrank the dictionary. Overrule it in a game and press {key} to add one."]
        super().__init__(window, "Your own rulings", text, self._items)

    def actions(self) -> list[Action]:
        if not self.menu.place or not self._entries:
            return super().actions()
        forget = partial(
            self.resources.rule, self._entries[min(self.menu.place, len(self._entries)) - 1], None
        )
        return [*super().actions(), Action("x", "forget it", forget), Action("delete", "", forget)]

    @property
    def _entries(self) -> list[RuledWords]:
        return sorted(self.resources.household().rulings)

    def _items(self) -> list[Item]:
        rulings = self.resources.household().rulings
        return [Item("Add a word or a pair…", self._add)] + [
            choice(
                " → ".join(entry),
                rulings[entry],
                (True, False),
                partial(self.resources.rule, entry),
                show=lambda allowed: "allow" if allowed else "refuse",
            )
            for entry in self._entries
        ]

    def _add(self) -> None:
        def submit(text: str) -> None:
            add_rulings(self.resources, text)
            self.window.back()

        text = ["A word (YEET) or a pair (FARM FARMER). Put 'refuse' first to refuse it."]
        self.window.open(TextEntry(self.window, "Add a ruling", text, submit, Field(100)))
