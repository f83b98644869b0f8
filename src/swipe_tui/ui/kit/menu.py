"""A list to choose from, and a line to type in."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from sys import maxsize
from typing import NamedTuple, TypeVar

from rich.cells import split_graphemes

from swipe_tui.seats.keys import Key, key_label
from swipe_tui.swipe.setup import LONGEST_SHOUT
from swipe_tui.text import printable
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.lettering import banner

T = TypeVar("T")
_STEPS = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8, "home": -maxsize, "end": maxsize}
_LARGE_ROWS = 4


class Item(NamedTuple):
    """Enter, a click or its `key` calls `run`. Left and right call `adjust` with -1 and 1.

    One with a `heading` starts a group. A `folded` one is listed only once More is chosen.
    """

    label: str
    run: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    about: str = ""
    key: str = ""
    ink: str = ""
    heading: str = ""
    folded: bool = False


Items = Sequence[Item] | Callable[[], Sequence[Item]]


def folded(items: Iterable[Item]) -> list[Item]:
    return [item._replace(folded=True) for item in items]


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
    """If `items` is a function, it is called each time, so that they show the present state.

    `pointed` is called when the mouse has moved to an item.
    """

    def __init__(
        self,
        items: Items,
        place: int = 0,
        pointed: Callable[[], object] = lambda: None,
    ) -> None:
        self._all = items if callable(items) else lambda: items
        self.place, self._pointed = place, pointed
        self._unfolded = False

    def items(self) -> Sequence[Item]:
        items = self._all()
        folded = [item.label for item in items if item.folded]
        if not folded:
            return items
        if self._unfolded:
            return sorted(items, key=lambda item: item.folded)
        more = Item("More", self._unfold, about=f"{', '.join(folded[:4])} and the rest.", key="+")
        return [*(item for item in items if not item.folded), more]

    def _unfold(self) -> None:
        self._unfolded = True

    @property
    def chosen(self) -> Item:
        items = self.items() or [Item("")]
        self.place = min(self.place, len(items) - 1)
        return items[self.place]

    @property
    def height(self) -> int:
        return len(_rows(self.items()))

    def press(self, key: Key) -> bool:
        """Returns whether the key was the menu's."""
        if any(each.folded and each.key == key.name.lower() for each in self._all()):
            self._unfold()
        items, item = self.items(), self.chosen
        shortcuts = [n for n, each in enumerate(items) if each.key == key.name.lower()]
        if shortcuts and key.name not in _STEPS:
            self._pick(shortcuts[0])
        elif key.name in ("up", "down") and items:
            self.place = (self.place + _STEPS[key.name]) % len(items)
        elif key.name in _STEPS:
            self._move(_STEPS[key.name])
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
        items = self.items()
        room = max((canvas.height + stride - 1) // stride, 1)
        self.place = max(min(self.place, len(items) - 1), 0)
        canvas.wheel(self._point)
        rows = _rows(items)
        chosen = rows.index(self.place) if items else 0
        first = max(min(chosen - room // 2, len(rows) - room), 0)
        keys = max((width_of(key_label(item.key)) + 2 for item in items if item.key), default=0)
        for y, place in enumerate(rows[first : first + room]):
            row = canvas.area(0, y * stride, height=1)
            more = "▲" if first and not y else "▼" if y == room - 1 < len(rows) - first - 1 else ""
            if isinstance(place, str):
                row.fill("faint", "─")
                row.write(0, 0, [(more and f"{more} ", "muted"), (f"{place} ", "accent bold")])
                continue
            item, here = items[place], active and place == self.place
            if here:
                row.fill("on accent")
            row.put(0, 0, "▸" if here else more, "ink bold" if here else "muted")
            row.put(2, 0, key_label(item.key), "ink bold" if here else "accent bold")
            spare = row.width - keys - width_of(item.label) - 7
            value = shorten(item.value, max(spare, row.width // 3))
            value = f" ◂ {value} ▸" if here and item.adjust else f" {value}  " if value else ""
            label = row.area(0, 0, row.right(0, [(value, "ink bold" if here else "muted")]))
            label.put(2 + keys, 0, item.label, "ink bold" if here else item.ink)
            # A value is changed only once its arrows show.
            point = partial(self._point, place - self.place)
            row.link(0, 0, row.width, partial(self._pick, place) if here or item.run else point)
            if here and item.adjust:
                row.link(label.width, 0, 3, partial(item.adjust, -1))
                row.link(row.width - 2, 0, 2, partial(item.adjust, 1))

    def draw_large(self, canvas: Canvas) -> None:
        """In block letters, for a question to the room. Each item's small print is under it."""
        items = self.items()
        room = max(canvas.height // _LARGE_ROWS, 1)
        first = max(min(self.place - room // 2, len(items) - room), 0)
        canvas.wheel(self._point)
        for row, item in enumerate(items[first : first + room]):
            area = canvas.area(0, row * _LARGE_ROWS, height=_LARGE_ROWS)
            if here := first + row == self.place:
                area.fill("on accent")
            ink = "ink" if here else item.ink.removesuffix(" bold") or "text"
            banner(area.area(0, 0, height=3), item.label, ink, low=True)
            print_ = [key_label(item.key), item.label, item.value]
            small = "  ".join(["▸" if here else "", *filter(None, print_)])
            area.centre(3, small, "ink bold" if here else "muted")
            for y in range(area.height):
                area.link(0, y, area.width, partial(self._pick, first + row))
        if first + room < len(items):
            canvas.right(canvas.height - 1, [(f"▼ {len(items) - first - room} more", "accent")])

    def _move(self, step: int) -> None:
        self.place = max(min(self.place + step, len(self.items()) - 1), 0)

    def _point(self, step: int) -> None:
        self._move(step)
        self._pointed()

    def _pick(self, place: int) -> None:
        self.place = place
        item = self.chosen
        if item.run:
            item.run()
        elif item.adjust:
            item.adjust(1)


def _rows(items: Sequence[Item]) -> list[int | str]:
    """The items' places, with the headings among them."""
    return [row for place, item in enumerate(items) for row in (item.heading, place) if row != ""]


class Field:
    """Text in any script, up to `longest` characters, with a cursor."""

    CURSOR_KEYS = ("left", "right", "home", "end", "delete")

    def __init__(self, longest: int, text: str = "") -> None:
        self.longest, self._before, self._after = longest, text, ""

    @property
    def text(self) -> str:
        return self._before + self._after

    @text.setter
    def text(self, text: str) -> None:
        self._before, self._after = text, ""

    @property
    def tidy(self) -> str:
        """With one space between words, and none at the ends."""
        return " ".join(self.text.split())

    def press(self, key: Key) -> bool:
        """Returns whether the key was the field's."""
        before, after = self._before, self._after
        last, first = "".join(_letters(before)[-1:]), "".join(_letters(after)[:1])
        edits = {
            "left": (before.removesuffix(last), last + after),
            "right": (before + first, after.removeprefix(first)),
            "home": ("", self.text),
            "end": (self.text, ""),
            "backspace": (before.removesuffix(last), after),
            "delete": (before, after.removeprefix(first)),
            "ctrl+w": (before[: before.rstrip().rfind(" ") + 1], after),
            "ctrl+u": ("", after),
        }
        self._before, self._after = edits.get(key.name, (before, after))
        self._insert(key.char)
        return bool(key.char) or key.name in edits

    def paste(self, text: str) -> None:
        self._insert(" ".join(text[: self.longest].split()))

    def line(self, width: int, ink: str = "text bold") -> Line:
        """As much as fits, round the cursor."""
        before = _letters(self._before)[-width:]
        under, *rest = _letters(self._after) or [""]
        cursor = (under, "ink bold on accent") if under else ("_", "accent bold")
        room = width - width_of([cursor])
        while before and width_of("".join(before)) > room - min(len(rest), width // 4):
            del before[0]
        left = "".join(before)
        return [(left, ink), cursor, (shorten("".join(rest), room - width_of(left)), ink)]

    def _insert(self, text: str) -> None:
        self._before += printable(text)[: max(self.longest - len(self.text), 0)]


def spell(word: str, key: Key) -> str:
    """A word of tiles, after a key that may be a letter or Backspace."""
    return word[:-1] if key.name == "backspace" else (word + key.letter)[:LONGEST_SHOUT]


def _letters(text: str) -> list[str]:
    """Each with its accents."""
    return [text[start:end] for start, end, _ in split_graphemes(text)[0]]
