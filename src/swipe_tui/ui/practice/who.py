"""Asking who is practising."""

from collections.abc import Callable
from functools import partial

from swipe_tui.play.people import People
from swipe_tui.play.practice.today import last_to_practise
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import LONGEST_NAME, Player, name_key, name_problem
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.dialogs import panel
from swipe_tui.ui.kit.menu import Field, Item, Menu
from swipe_tui.ui.kit.prose import colour
from swipe_tui.ui.kit.window import Page, Window

_GUEST = "Guest"
_MOST_SHOWN = 8


def as_someone(window: Window, player: Player | None, then: Callable[[Player], object]) -> None:
    """Go on as `player`, or as whoever practised last. If nobody has, ask."""
    if player := player or last_to_practise(window.resources):
        then(player)
    else:
        window.open(WhoPage(window, then))


class WhoPage(Page):
    """It closes, and then calls `then`."""

    takes_any_letter = True

    def __init__(self, window: Window, then: Callable[[Player], object]) -> None:
        super().__init__(window)
        self._then = then
        self._known = People(self.resources).known()
        self._name = Field(LONGEST_NAME)
        self._menu = Menu(self._items)

    def actions(self) -> list[Action]:
        return [Action("enter", "start"), Action("↑↓", "move"), *super().actions()]

    def press(self, key: Key) -> None:
        if self._name.press(key):
            self._menu.place = 0
        else:
            self._menu.press(key)

    def paste(self, text: str) -> None:
        self._name.paste(text)
        self._menu.place = 0

    def draw(self, canvas: Canvas) -> None:
        rows = 5 + min(len(self._known), _MOST_SHOWN)
        inside = panel(canvas, "Who is practising?", rows, 56, blocks=self.window.blocks)
        ask = "Pick your name, or type a new one" if self._known else "Type your name, then Enter"
        inside.lines([[(ask, "bold")], [], [("Name: ", "muted"), *self._name.line(inside.width)]])
        self._menu.draw(inside.area(0, 4))

    def _items(self) -> list[Item]:
        """The name typed comes first, so that Ann is never taken for Anna."""
        typed = self._name.tidy
        name = _GUEST if name_problem(typed, []) else typed
        known = [each for each in self._known if name_key(each.name).startswith(name_key(typed))]
        items = [
            Item(each.name, partial(self._choose, each.name), ink=f"{colour(each)} bold")
            for each in sorted(known, key=lambda each: name_key(each.name) != name_key(typed))
        ]
        if all(name_key(each.name) != name_key(name) for each in known):
            new = Item(f"Start as {name}", partial(self._choose, name))
            items.insert(0 if typed else len(items), new)
        return items

    def _choose(self, name: str) -> None:
        self.window.back()
        self._then(People(self.resources).named(name))
