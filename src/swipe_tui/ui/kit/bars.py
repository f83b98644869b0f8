"""The bars above and below a page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from swipe_tui.seats.keymap import KeyMap
from swipe_tui.seats.keys import key_label
from swipe_tui.ui.kit.canvas import Canvas, Line, width_of


class Action(NamedTuple):
    """`name` is from the key map, or is a key that cannot be moved, such as `enter`.

    With no `label` it is not in the footer. With no `run` it goes to the page's `press`, as a key
    of that name. The menu of actions shows `why_not` for one that would be refused just now.
    """

    name: str
    label: str
    run: Callable[[], object] | None = None
    why_not: str = ""


def header(canvas: Canvas, title: str, left: Line = (), right: Line = ()) -> Canvas:
    """Draw the top bar, and return the rest of the canvas."""
    bar = canvas.area(0, 0, height=1)
    bar.fill("on panel")
    room = bar.area(0, 0, bar.right(0, [*right, (" ", "")]) - 1)
    room.write(0, 0, [(f" {title} ", "ink bold on accent"), (" ", ""), *left])
    return canvas.area(0, 1)


def footer(
    canvas: Canvas, actions: Sequence[Action], keys: KeyMap, perform: Callable[[str], object]
) -> None:
    """A narrow one drops actions from the end, but keeps the way out, the menu and the help."""
    shown = [(key_label(keys.key(each.name)), each) for each in actions if each.label]
    spare = [pair for pair in shown[1:] if pair[1].name not in ("escape", "mute", "menu", "help")]
    while spare and canvas.width < sum(width_of(f" {key} {each.label} ") for key, each in shown):
        shown.remove(spare.pop())
    canvas.fill("on panel")
    x = 0
    for key, action in shown:
        end = canvas.write(x, 0, [(f" {key} ", "accent bold"), (f"{action.label} ", "muted")])
        canvas.link(x, 0, end - x, partial(perform, action.name))
        x = end
