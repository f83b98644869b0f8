"""A page that draws one scene of an evening, and sends it the room's commands."""

from typing import Generic

from swipe_tui.languages import Language
from swipe_tui.play.commands import SCREEN, Command, Dismiss, Pause, Ready, Resume, Tick, Viewer
from swipe_tui.play.evening import Evening
from swipe_tui.play.refusals import Refusal
from swipe_tui.play.view import G, N, View
from swipe_tui.seats.keys import Key, Keyboard, key_label
from swipe_tui.text import listed
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import Text, draw_dialog, menu_actions
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.window import Page, Window


class EveningPage(Page, Generic[G, N]):
    """The window opens and closes it as the evening moves on. While it is covered, play stops."""

    def __init__(self, window: Window, evening: Evening[G, N]) -> None:
        super().__init__(window)
        self.evening, self.scene = evening, evening.trail[-1]
        self._view = evening.view(SCREEN)

    @property
    def view(self) -> View[G, N]:
        """Once the evening has left this page's scene, it is the last view of that scene."""
        if self.is_current:
            self._view = self.evening.view(SCREEN)
        return self._view

    @property
    def game(self) -> G:
        assert self.view.game
        return self.view.game

    @property
    def is_current(self) -> bool:
        return self.scene == self.evening.trail[-1]

    def language(self) -> Language:
        return self.evening.language

    def send(self, command: Command, viewer: Viewer = SCREEN) -> Refusal | None:
        refusal = self.evening.handle(viewer, command, self.window.now)
        # Once a game is put away its questions cannot be answered, so none may be asked again.
        if self.is_current and not self.evening.closed:
            self.refresh()
        return refusal

    def action(self, name: str, label: str, command: Command) -> Action:
        """While the command would be refused it is not in the footer, but its key says why not."""
        prompt, kind = self.view.prompt, type(command)
        return Action(
            name,
            label if prompt.shows(kind) else "",
            lambda: self.send(command),
            prompt.why_not(kind),
        )

    def readiness(self) -> Line:
        """Who is ready to go on, and which keys those without a phone press to join them."""
        seats = self.view.seats
        ready = listed([seat.player.name for seat in seats if seat.ready])
        awaited = (seats[each] for each in self.view.prompt.awaited)
        keys = [f"[{key_label(seat.player.key)}]" for seat in awaited if not seat.phone]
        others = f" · press {listed(keys)} too" if keys else ""
        return [(f"Ready: {ready}", "good"), (others, "accent")] if ready else []

    def hear_ready(self, key: Key) -> bool:
        """A seat's own key says that it is ready, once a phone has. Returns whether it did.

        Until then the keys do nothing, as people are still pressing them when a game ends.
        """
        seat = Keyboard(self.view.players, self.resources.settings.layout).seat(key)
        if seat not in self.view.prompt.awaited or not self.readiness():
            return False
        return not self.send(Ready(), Viewer(seat))

    def actions(self) -> list[Action]:
        return [Action("escape", "back", self.go_back)]

    def go_back(self) -> None:
        if self.view.prompt.allows(Dismiss):
            self.send(Dismiss())
        else:
            self.window.home()

    def shown(self, now: float) -> None:
        super().shown(now)
        self.send(Resume())

    def hidden(self, now: float) -> None:
        self.evening.handle(SCREEN, Pause(), now)

    @property
    def wake_at(self) -> float:
        return min(self.evening.wake_at, super().wake_at)

    def tick(self, now: float) -> None:
        super().tick(now)
        self.send(Tick())


class EveningMenu(EveningPage[G, N]):
    """A scene that is some text and a menu, under the prompt's headline."""

    def __init__(self, window: Window, evening: Evening[G, N]) -> None:
        super().__init__(window, evening)
        self.menu = Menu(self.items)

    def text(self) -> Text:
        raise NotImplementedError

    def items(self) -> list[Item]:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, self.view.prompt.headline, self.text(), self.menu, self.window.blocks)
        canvas.right(0, self.readiness())

    def actions(self) -> list[Action]:
        return [*menu_actions(self.menu), *super().actions()]

    def press(self, key: Key) -> None:
        if not self.hear_ready(key):
            self.menu.press(key)
