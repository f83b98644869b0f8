"""Running the app in a real terminal, and leaving that terminal as it was found."""

import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Callable

from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources
from swipe_tui.text import printable
from swipe_tui.ui.kit.everywhere import common_actions
from swipe_tui.ui.kit.window import Window

# A terminal that has gone can leave Textual waiting to write. Every move is saved by then.
_LAST_RESORT = 2.0
_LOOK_EVERY = 0.5


def need_terminal() -> None:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise InputError("this needs a terminal; 'swipe referee' plays the game as lines of text")


def run(resources: Resources, open_pages: Callable[[Window], object]) -> None:
    """`open_pages` puts the first pages on the window. An InputError from it is not caught."""
    window = Window(resources, common_actions)
    window.encoding = sys.stdout.encoding
    try:
        open_pages(window)
        _run_app(window)
    finally:
        window.quit()
        if window.phones:
            window.phones.close()
        resources.store.close()
    if window.shared:
        print(window.shared.encode(window.encoding, "ignore").decode(window.encoding))
    if resources.store.problem:
        print(f"swipe: {printable(resources.store.problem)}", file=sys.stderr)


def _run_app(window: Window) -> None:
    # Textual reads these as it is imported. It takes a lone Shift in Kitty's key reports for a key.
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)
    from swipe_tui.ui.app import SwipeApp
    from swipe_tui.ui.bad_input import tolerate_bad_input

    app = SwipeApp(window)
    # All this stays for the whole run. Scanning it in play would stall the thread that stamps keys.
    gc.freeze()
    tolerate_bad_input(sys.stdin.encoding)
    # The thread that stamps the keys would otherwise wait up to 5 ms for the one that draws.
    sys.setswitchinterval(0.0005)
    if not sys.stderr.isatty():
        # Textual draws on standard error, which has been sent elsewhere.
        sys.__stderr__ = sys.stdout  # type: ignore[misc,assignment]

    def leave(*_signal: object) -> None:
        watchdog = threading.Timer(_LAST_RESORT, os._exit, [0])
        watchdog.daemon = True
        watchdog.start()
        app.leave()

    threading.Thread(target=_when_terminal_goes, args=[leave], daemon=True).start()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), leave)
    app.run()
    if window.pages and not app.leaving and os.isatty(0):
        # Nobody quit, so Textual has stopped on an error, and printed it.
        sys.exit(1)


def _when_terminal_goes(leave: Callable[[], object]) -> None:
    """No signal comes unless it is our controlling terminal, and Textual would read it for ever."""
    while os.isatty(0):
        time.sleep(_LOOK_EVERY)
    leave()
