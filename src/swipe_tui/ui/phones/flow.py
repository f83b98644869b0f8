"""Turning phones on. Until then, none of their code is imported and no port is open."""

from functools import partial

from swipe_tui.errors import InputError
from swipe_tui.phones.addresses import Address, own_addresses
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Line
from swipe_tui.ui.kit.window import Window


def phones_action(window: Window, label: str = "") -> Action:
    return Action("phones", label, partial(open_phones, window))


def open_phones(window: Window, address: Address | None = None, go_on: str = "done") -> None:
    """Show the joining screen. If phones cannot be had, one line says why and play goes on."""
    from swipe_tui.phones.service import Phones
    from swipe_tui.ui.phones.joining import JoiningPage

    try:
        if window.phones is None:
            addresses = [address] if address else own_addresses()
            if not addresses:
                raise InputError("this computer is on no network, so phones cannot reach it")
            window.phones = Phones(
                window.resources, addresses, window.clock, lambda: window.wake(), window.notify
            )
    except InputError as error:
        window.notify(f"{error}. The keyboard still works.")
    else:
        window.open(JoiningPage(window, window.phones, go_on))


def invitation(window: Window) -> Line:
    """For the screens between games, where a latecomer would otherwise find no way in."""
    if not window.phones or window.phones.room.guests.locked:
        return []
    return [("Join at ", "muted"), (window.phones.room.url, "accent")]
