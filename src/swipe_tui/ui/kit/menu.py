"""A list to choose from, and a line to type in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from swipe_tui.seats.keys import Key, key_label
from swipe_tui.text import printable
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of

T = TypeVar("T")
_STEPS = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8}


class Item(NamedTuple):
    """Enter, a click or its `key` calls `run`. Left and right call `adjust` with -1 and 1."""

    label: str
    run: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    about: str = ""
    key: str = ""
    ink: str = ""


def choice(
    label: str,
    current: T,
    options: Sequence[T],
    change: Callable[[T], object],
    about: str = "",
    show: Callable[[T], str] = str,
) -> Item:
    """An item that goes round its options. `current` need not be one of them."""

    def adjust(step: int) -> None:
        place = options.index(current) + step if current in options else 0
        change(options[place % len(options)])

    return Item(label, value=show(current), adjust=adjust, about=about)


def switch(label: str, on: bool, change: Callable[[bool], object], about: str = "") -> Item:
    return choice(label, on, (False, True), change, about, lambda on: "on" if on else "off")


class Menu:
    """`items` is called afresh each time, so that they always show the present state."""

    def __init__(self, items: Callable[[], Sequence[Item]], place: int = 0) -> None:
        self.items = items
        self.place = place

    @property
    def chosen(self) -> Item:
        items = self.items() or [Item("")]
        self.place = min(self.place, len(items) - 1)
        return items[self.place]

    def press(self, key: Key) -> bool:
        """Returns whether the key was the menu's."""
        items, item = self.items(), self.chosen
        shortcuts = [n for n, each in enumerate(items) if each.key == key.name.lower()]
        if shortcuts and key.name not in _STEPS:
            self._pick(shortcuts[0])
        elif key.name in ("up", "down") and items:
            self.place = (self.place + _STEPS[key.name]) % len(items)
        elif key.name in _STEPS and items:
            self.place = min(max(self.place + _STEPS[key.name], 0), len(items) - 1)
        elif key.name in ("left", "right") and item.adjust:
            item.adjust(1 if key.name == "right" else -1)
        elif key.name == "enter":
            self._pick(self.place)
        else:
            return False
        return True

    def seek(self, letter: str) -> None:
        """Move to the next item that starts with this capital."""
        items = self.items()
        for step in range(1, len(items) + 1) if letter else ():
            if items[place := (self.place + step) % len(items)].label.upper().startswith(letter):
                self.place = place
                return

    def draw(self, canvas: Canvas, active: bool = True, stride: int = 1) -> None:
        """It scrolls to keep the chosen item in view."""
        items, room = self.items(), max((canvas.height + stride - 1) // stride, 1)
        self.place = max(min(self.place, len(items) - 1), 0)
        first = max(min(self.place - room // 2, len(items) - room), 0)
        keys = max((width_of(key_label(item.key)) + 2 for item in items if item.key), default=0)
        for place, item in list(enumerate(items))[first : first + room]:
            row = canvas.area(0, (place - first) * stride, height=1)
            here = active and place == self.place
            hidden = place == first > 0 or (place == first + room - 1 < len(items) - 1)
            if here:
                row.fill("on accent")
            more = ("▲" if place == first else "▼") if hidden else " "
            row.put(0, 0, "▸" if here else more, "ink bold" if here else "muted")
            row.put(2, 0, key_label(item.key), "ink bold" if here else "accent bold")
            spare = row.width - keys - width_of(item.label) - 7
            value = shorten(item.value, max(spare, row.width // 3))
            value = f" ◂ {value} ▸" if here and item.adjust else f" {value}  " if value else ""
            label = row.area(0, 0, row.right(0, [(value, "ink bold" if here else "muted")]))
            label.put(2 + keys, 0, item.label, "ink bold" if here else item.ink)
            row.link(0, 0, row.width, partial(self._pick, place))

    def _pick(self, place: int) -> None:
        self.place = place
        item = self.chosen
        if item.run:
            item.run()
        elif item.adjust:
            item.adjust(1)


class Field:
    """Text in any script, up to `longest` characters."""

    def __init__(self, longest: int, text: str = "") -> None:
        self.longest, self.text = longest, text

    def press(self, key: Key) -> bool:
        """Returns whether the key was the field's."""
        if key.name == "backspace":
            self.text = self.text[:-1]
        elif key.name == "ctrl+u":
            self.text = ""
        elif key.char:
            self.text = (self.text + printable(key.char))[: self.longest]
        else:
            return False
        return True

    def paste(self, text: str) -> None:
        self.text = (self.text + printable(" ".join(text[: self.longest].split())))[: self.longest]

    def line(self, width: int, ink: str = "text bold") -> Line:
        """The end of the text, which is where the typing is."""
        text = self.text[-max(width - 1, 1) :]
        while text and width_of(text) >= width:
            text = text[1:]
        return [(text, ink), ("_", "accent bold")]
