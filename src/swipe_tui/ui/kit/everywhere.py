"""What every page has: its help, a menu of its actions, and a way to quit."""

from functools import partial

from swipe_tui.seats.keymap import BINDINGS, actions_on
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.dialogs import Dialog, Reader, help_lines
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.window import Page


def common_actions(page: Page) -> list[Action]:
    window = page.window
    actions = [
        Action("quit", "", window.ask_to_quit),
        Action("mute", "unmute" if window.muted else "", window.mute),
    ]
    if page.key_map:
        actions.append(Action("menu", "menu", lambda: window.open(ActionMenu(page))))
    if page.help():
        actions.append(Action("help", "help", lambda: window.open(help_page(page))))
    return actions


def help_page(page: Page) -> Reader:
    window, keys = page.window, page.resources.keys
    # The home page has no key map of its own, and tells of the table's.
    names = actions_on(page.key_map or "table")
    rows = "\n".join(f"{keys[name]} | {BINDINGS[name].about}." for name in names)
    text = page.help().replace("{keys}", rows).format_map(keys)
    # A terminal that keeps the menu's own key for itself still passes on ? and Tab.
    menu = Action("tab", "menu of actions", lambda: window.swap(ActionMenu(page)))
    return Reader(window, "HELP", help_lines(text), [menu] if page.key_map else [])


class ActionMenu(Dialog):
    """Every action of the page below, since some terminals keep keys for themselves."""

    def __init__(self, page: Page) -> None:
        window, items = page.window, {}
        for name, _, _, why_not in window.actions(page):
            if name in BINDINGS and name != "menu" and name not in items:
                items[name] = Item(
                    BINDINGS[name].about,
                    partial(self._perform, page, name),
                    about=why_not,
                    key=page.resources.keys.key(name),
                    ink="muted" if why_not else "",
                )
        super().__init__(window, "Actions", [], lambda: list(items.values()))

    def _perform(self, page: Page, name: str) -> None:
        self.window.back_to(page)
        self.window.perform(name)
