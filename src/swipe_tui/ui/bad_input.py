"""Mending Textual's reading of the terminal, where bad input would end or upset a game."""

import codecs
import re
import sys
from contextlib import suppress
from functools import cache, partial

from textual import events
from textual._xterm_parser import XTermParser
from textual.keys import Keys
from textual.message import Message

# A whole control sequence with numbers in it, unless it is a mouse report.
_REPORT = re.compile(r"\x1b\[\d[\d;:]*[@-LN-ln-~]")
_MOST_CELLS = 5000


def is_absurd(event: Message) -> bool:
    """A garbled report of the terminal's size could ask for more cells than there is memory."""
    return isinstance(event, events.Resize) and max(event.size) > _MOST_CELLS


@cache
def tolerate_bad_input() -> None:
    strict_mouse, strict_keys = XTermParser.parse_mouse_code, XTermParser._sequence_to_key_events

    def parse_mouse(self: XTermParser, code: str) -> Message | None:
        """Textual ends the app on a mouse report that it cannot read."""
        with suppress(ValueError, ArithmeticError):
            return strict_mouse(self, code)
        return None

    def parse_keys(self: XTermParser, sequence: str, alt: bool = False) -> list[events.Key]:
        """Textual types out a sequence that it does not know, and its digits would buzz."""
        keys = list(strict_keys(self, sequence, alt))
        return [events.Key(Keys.Ignore, None)] if not keys and _REPORT.fullmatch(sequence) else keys

    XTermParser.parse_mouse_code = parse_mouse  # type: ignore[method-assign]
    XTermParser._sequence_to_key_events = parse_keys  # type: ignore[method-assign]
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        # It also ends the app on a byte that is not UTF-8.
        decoder = partial(codecs.getincrementaldecoder("utf-8"), "replace")
        linux_driver.getincrementaldecoder = lambda _: decoder  # type: ignore[attr-defined]
