"""SWIPE and Word Wipe for the terminal, and SWIPE's engine for your own programs.

What is public is the names in `__all__`, and whatever else the manual shows by name: docs/python.md
lists it. Everything else is private, and may move or go.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from swipe_tui.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """The engine loads on first use, so that the `swipe` command starts without it."""
        # `from swipe_tui import cli` asks here first, and must not load the engine.
        if name == "__all__" or not (name.startswith("_") or find_spec(f"{__name__}.{name}")):
            api = import_module("swipe_tui.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*globals(), *__getattr__("__all__")]
