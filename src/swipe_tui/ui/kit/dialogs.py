"""Pages that any screen can ask for: a question, a line to type, and text to read."""

from collections.abc import Callable, Sequence
from sys import maxsize

from swipe_tui.errors import InputError
from swipe_tui.seats.keys import Key
from swipe_tui.text import sentence
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, width_of
from swipe_tui.ui.kit.lettering import largest_rows
from swipe_tui.ui.kit.menu import Field, Item, Items, Menu
from swipe_tui.ui.kit.prose import heading, wrap
from swipe_tui.ui.kit.window import Page, Window

Text = Sequence[str | Line]
_PANEL_WIDTH = 70
PANEL_TEXT = _PANEL_WIDTH - 6
_READING_WIDTH = 100
_ROOMY, _TALL = 30, 44
_WHEEL_LINES = 3


def panel(
    canvas: Canvas, title: str, rows: int, width: int = _PANEL_WIDTH, *, blocks: bool = False
) -> Canvas:
    """A box for `rows` rows, in the middle of a table of face-down tiles. Returns its inside.

    Where there is room, the title also stands above it, to be read from across the room.
    """
    for y in range(0, canvas.height, 2):
        canvas.put(2 * (y % 4 // 2), y, ("▪   " * canvas.width)[: canvas.width - 2], "faint")
    padding = 1 if rows + 4 <= canvas.height else 0
    height = rows + 2 + 2 * padding
    above = 5 if canvas.height >= _TALL else 3 if canvas.height >= _ROOMY else 0
    roomy = blocks and height + above + 4 <= canvas.height
    sign = largest_rows(title, canvas.width * 7 // 8, above) if roomy else ()
    top = len(sign) + 1 if sign else 0
    clearing = canvas.middle(max([width, *map(len, sign)]) + 4, top + height + 2)
    clearing.fill("")
    clearing.centre_lines(1, sign, "accent")
    box = canvas.middle(width, top + height).area(0, top)
    inside = box.box("accent", heading(title))
    return inside.area(1, padding, inside.width - 2, inside.height - 2 * padding)


def flow(text: Text, width: int) -> list[Line]:
    """Wrap each paragraph. One that starts with a short piece, a label, hangs from it."""
    lines: list[Line] = []
    for line in text:
        labelled = not isinstance(line, str) and len(line) > 1 and line[0][0].endswith(" ")
        lines += wrap(line, width, hang=width_of(line[:1]) if labelled else 0)
    return lines


def draw_dialog(canvas: Canvas, title: str, text: Text, menu: Menu, blocks: bool) -> None:
    items = menu.items()
    lines = [*flow(text, PANEL_TEXT), []] if text else []
    notes = 3 if any(item.about for item in items) else 0
    inside = panel(canvas, title, len(lines) + menu.height + notes, blocks=blocks)
    y = inside.lines(lines[: max(inside.height - min(len(items), 4) - notes, 0)])
    menu.draw(inside.area(0, y, height=inside.height - y - notes))
    if notes:
        inside.lines(wrap(menu.chosen.about, PANEL_TEXT, "muted"), inside.height - 2)


class Dialog(Page):
    """Some text and a menu. It stays open until one of its items, or Escape, closes it."""

    def __init__(self, window: Window, title: str, text: Text, items: Items) -> None:
        super().__init__(window)
        self.title, self.text, self.menu = title, text, Menu(items)

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, self.title, self.text, self.menu, self.window.blocks)

    def actions(self) -> list[Action]:
        return [*menu_actions(self.menu), *super().actions()]

    def press(self, key: Key) -> None:
        self.menu.press(key)


def report(window: Window, title: str, text: Text, close: str = "Good") -> Dialog:
    return Dialog(window, title, text, [Item(close, window.back)])


def confirm(
    window: Window, title: str, text: str, no: str, yes: str, then: Callable[[], object]
) -> None:
    """Ask, with `no` chosen to begin with. On `yes` the question closes before `then` is called."""

    def agree() -> None:
        window.back()
        then()

    items = [Item(no, window.back, key="n"), Item(yes, agree, key="y")]
    window.open(Dialog(window, title, [text], items))


def menu_actions(menu: Menu) -> list[Action]:
    item = menu.chosen
    return [
        *([Action("↑↓", "move")] if len(menu.items()) > 1 else []),
        *([Action("←→", "change")] if item.adjust else []),
        *([Action("enter", "choose")] if item.run else []),
    ]


class TextEntry(Page):
    """`submit` takes the text and moves on, or raises InputError with a problem to show."""

    takes_any_letter = True

    def __init__(
        self,
        window: Window,
        title: str,
        text: Text,
        submit: Callable[[str], None],
        field: Field,
    ) -> None:
        super().__init__(window)
        self.title, self.text, self.submit, self.field = title, text, submit, field
        self.problem = ""

    def draw(self, canvas: Canvas) -> None:
        width = PANEL_TEXT
        typed = [("▸ ", "accent"), *self.field.line(width - 2)]
        lines = [*flow(self.text, width), [], typed, [], *wrap(self.problem, width, "bad")]
        panel(canvas, self.title, len(lines), blocks=self.window.blocks).lines(lines)

    def actions(self) -> list[Action]:
        return [Action("enter", "done", self._enter), Action("ctrl+u", "clear"), *super().actions()]

    def press(self, key: Key) -> None:
        self.field.press(key)

    def paste(self, text: str) -> None:
        self.field.paste(text)

    def _enter(self) -> None:
        self.problem = ""
        try:
            self.submit(self.field.tidy)
        except InputError as error:
            self.problem = sentence(str(error))


class Scroll:
    """Which of too many lines are in view."""

    PAGING = ("pageup", "pagedown", "space", "home", "end")
    """The keys that it should get on a page whose arrows have another job."""

    def __init__(self) -> None:
        self.top = 0
        self._page, self._last = 1, maxsize

    def press(self, key: Key) -> bool:
        steps = {"up": -1, "down": 1, "pageup": -self._page, "pagedown": self._page}
        steps |= {"space": self._page, "home": -self.top, "end": self._last}
        self._move(steps.get(key.name, 0))
        return key.name in steps

    def rewind(self) -> None:
        self.top = 0

    def _move(self, lines: int) -> None:
        self.top = max(min(self.top + lines, self._last), 0)

    def draw(self, canvas: Canvas, lines: Sequence[Line]) -> None:
        room = canvas.height - 1 if len(lines) > canvas.height else canvas.height
        self._page, self._last = max(room - 1, 1), len(lines) - room
        self._move(0)
        canvas.wheel(lambda step: self._move(step * _WHEEL_LINES))
        canvas.lines(lines[self.top : self.top + room])
        if room < len(lines):
            below = len(lines) - room - self.top
            canvas.right(room, [(f"▼ {below} more" if below else "▲ the end", "accent")])


class Reader(Page):
    """Text that scrolls."""

    def __init__(self, window: Window, title: str, text: Text, more: Sequence[Action] = ()) -> None:
        super().__init__(window)
        self.title, self.text, self.more, self.scroll = title, text, more, Scroll()
        self._flowed: tuple[int, list[Line]] = (0, [])

    def draw(self, canvas: Canvas) -> None:
        body = header(canvas, self.title).area(0, 1).middle(min(canvas.width - 4, _READING_WIDTH))
        if self._flowed[0] != body.width:
            self._flowed = body.width, flow(self.text, body.width)
        self.scroll.draw(body, self._flowed[1])

    def actions(self) -> list[Action]:
        closers = [Action(key, "", self.window.back) for key in ("enter", "q", "help")]
        return [*self.more, Action("↑↓", "scroll"), *super().actions(), *closers]

    def press(self, key: Key) -> None:
        self.scroll.press(key)


def help_lines(text: str) -> Text:
    """Our own help, never users' text: `# Heading`, `label | explanation`, or a paragraph."""
    lines: list[str | Line] = []
    for section in text.strip().split("\n# "):
        title, *rows = section.removeprefix("# ").split("\n")
        labels = max((width_of(row.partition(" | ")[0]) for row in rows if " | " in row), default=0)
        lines.append(heading(title))
        for row in filter(None, rows):
            label, bar, rest = row.partition(" | ")
            padded = label + " " * (labels - width_of(label) + 2)
            lines.append([(padded, "text bold"), (rest, "")] if bar else row)
        lines.append("")
    return lines
