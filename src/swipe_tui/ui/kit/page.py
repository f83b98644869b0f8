"""A page: one screenful, and what its keys do."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.canvas import Canvas, Line

if TYPE_CHECKING:
    from swipe_tui.ui.kit.stage import Stage


class Action(NamedTuple):
    """A key and its place in the footer. With no `run`, the key goes to the page's `press`.

    With no `label` it works but is not shown.
    """

    key: str
    label: str
    run: Callable[[], object] | None = None


class Page:
    """Only the top page draws, gets keys and sees time pass. Times are keys' stamps.

    A page is redrawn after every key and tick, and an InputError from either becomes a notice.
    """

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.house = stage.house

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def actions(self) -> list[Action]:
        """Most important first: a narrow footer drops them from the end."""
        return [Action("escape", "back", self.stage.back)]

    def help(self) -> str:
        """What `?` shows, as `help_lines` reads it. With none, `?` is an ordinary key."""
        return ""

    def press(self, key: Key) -> None:
        """A key that no action has taken."""

    def paste(self, text: str) -> None:
        """Ignored, unless the page has a field for text: a paste never buzzes or flips."""

    @property
    def wake_at(self) -> float:
        """When `tick` is next wanted. A page with nothing moving must not wake."""
        return inf

    def tick(self, now: float) -> None:
        """Time has reached `wake_at`, or is past it."""

    def shown(self, now: float) -> None:
        """It has come to the top, in a terminal that is large enough."""

    def hidden(self, now: float) -> None:
        """It is covered, or the terminal is too small: any clock must stop."""

    def interrupted(self) -> None:
        """The machine has been asleep. The page has already been hidden for that time."""

    def guard_quit(self) -> bool:
        """Open a question and return True, if quitting here needs one."""
        return False

    def closed(self) -> None:
        """It has left the stage for good."""


def header(canvas: Canvas, title: str, left: Line = (), right: Line = ()) -> Canvas:
    """Draw the top bar, and return the rest of the canvas."""
    bar = canvas.area(0, 0, height=1)
    bar.fill("on panel")
    room = bar.area(0, 0, bar.right(0, [*right, (" ", "")]) - 1)
    room.write(0, 0, [(f" {title} ", "ink bold on accent"), (" ", ""), *left])
    return canvas.area(0, 1)
