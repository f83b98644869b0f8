"""Mending Textual's reading of the terminal, where bad input would end or upset a game."""

import codecs
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from math import inf
from time import monotonic

from textual import events
from textual._keyboard_protocol import FUNCTIONAL_KEYS
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, XTermParser
from textual.keys import Keys
from textual.message import Message

# A whole control sequence with numbers in it, unless it is a mouse report.
_REPORT = re.compile(r"\x1b\[\d[\d;:]*[@-LN-ln-~]")
_MOST_CELLS = 5000
# A paste comes in long pieces. Once only single keys have come for this long, it is over.
_PASTE_PATIENCE, _LONGEST_KEY = 1.0, 8
# https://sw.kovidgoyal.net/kitty/keyboard-protocol/
_KITTY = re.compile(
    r"\x1b\[(?P<code>\d*)(:(?P<shifted>\d*)[\d:]*)?"
    r"(;(?P<modifiers>\d*)(:(?P<kind>\d))?(;(?P<text>\d*)[\d:]*)?)?(?P<end>[u~ABCDFHPQS])"
)
_SHIFT, _CTRL, _COMMAND, _CAPS_LOCK = 1, 4, 8 | 16 | 32, 64
_RELEASE = "3"
_KEYPAD = range(57399, 57427)
_SIGNS = {"decimal": ".", "divide": "/", "multiply": "*", "subtract": "-", "add": "+"}
_SIGNS |= {"equal": "=", "separator": ","}
_IGNORED = events.Key(Keys.Ignore, None)


def is_absurd(event: Message) -> bool:
    """A garbled report of the terminal's size could ask for more cells than there is memory."""
    return isinstance(event, events.Resize) and max(event.size) > _MOST_CELLS


def kitty_key(report: re.Match[str]) -> events.Key:
    """Textual's Windows driver always asks for these reports, for Esc and every Ctrl key."""
    code = int(report["code"] or 1)
    modifiers = int(report["modifiers"] or 1) - 1
    if report["kind"] == _RELEASE or (report["end"] == "u" and modifiers & _COMMAND):
        return _IGNORED
    # Past the control codes, the named keys outside the keypad are Shift, Caps Lock and the like.
    name = FUNCTIONAL_KEYS.get(f"{code}{report['end']}", "")
    if name and (code < 128 or code in _KEYPAD):
        name = _SIGNS.get(name, name)
        return events.Key(name, name if len(name) == 1 else None)
    typed = int(report["text"] or (modifiers & _SHIFT and report["shifted"]) or code)
    if report["end"] != "u" or max(code, typed) > sys.maxunicode or not chr(typed).isprintable():
        return _IGNORED
    if modifiers & _CTRL and chr(code).isalpha():
        return events.Key(f"ctrl+{chr(code).lower()}", None)
    capital = bool(modifiers & _SHIFT) != bool(modifiers & _CAPS_LOCK)
    return events.Key(chr(typed), chr(typed).upper()[0] if capital else chr(typed))


class EndingPastes(XTermParser):
    """Textual waits for ever for the end of a paste, and takes every key for part of it."""

    _tail, _ends_at = "", inf

    def feed(self, data: str) -> Iterable[Message]:
        text = self._tail + data
        self._tail = text[1 - len(BRACKETED_PASTE_END) :]
        start, end = text.rfind(BRACKETED_PASTE_START), text.rfind(BRACKETED_PASTE_END)
        if end > start:
            self._ends_at = inf
        elif start > end or (self._ends_at < inf and len(data) > _LONGEST_KEY):
            self._ends_at = monotonic() + _PASTE_PATIENCE
        return super().feed(data)

    def tick(self) -> Iterable[Message]:
        if monotonic() > self._ends_at:
            yield from self.feed(BRACKETED_PASTE_END)
        yield from super().tick()


@cache
def tolerate_bad_input(encoding: str = "utf-8") -> None:
    strict_mouse, strict_keys = XTermParser.parse_mouse_code, XTermParser._sequence_to_key_events

    def parse_mouse(self: XTermParser, code: str) -> Message | None:
        """Textual ends the app on a mouse report that it cannot read."""
        with suppress(ValueError, ArithmeticError):
            return strict_mouse(self, code)
        return None

    def parse_keys(self: XTermParser, sequence: str, alt: bool = False) -> list[events.Key]:
        """Textual types out a sequence that it does not know, and its digits would buzz."""
        if report := _KITTY.fullmatch(sequence):
            return [kitty_key(report)]
        keys = list(strict_keys(self, sequence, alt))
        return [_IGNORED] if not keys and _REPORT.fullmatch(sequence) else keys

    XTermParser.parse_mouse_code = parse_mouse  # type: ignore[method-assign]
    XTermParser._sequence_to_key_events = parse_keys  # type: ignore[method-assign]
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        linux_driver.XTermParser = EndingPastes  # type: ignore[attr-defined]
        # It also takes every terminal for UTF-8, and ends the app on a byte that is not.
        decoder = partial(codecs.getincrementaldecoder(encoding), "replace")
        linux_driver.getincrementaldecoder = lambda _: decoder  # type: ignore[attr-defined,assignment]
