"""What each key means at SWIPE's table."""

from dataclasses import replace

from swipe_tui.play.door import Command
from swipe_tui.play.swipe.view import View
from swipe_tui.seats.keys import Debounce, Key, Keyboard

_EDITS = {"backspace": "backspace", "tab": "source", "clear": "clear", "erase": "clear"}


class Keypad:
    def __init__(self, layout: str) -> None:
        self._layout, self._debounce = layout, Debounce()

    def command(self, key: Key, view: View) -> Command | None:
        held = self._debounce.is_repeat(key)
        # The key of someone who has left may be another's by now.
        players = [replace(s.player, key="") if s.left else s.player for s in view.seats]
        keyboard = Keyboard(players, self._layout)
        seat = keyboard.seat(key) if view.mode in ("race", "open") else None
        if view.phase == "handing-over":
            starts = key.name in ("enter", "flip") and not held
            return Command(None, "start_turn", key.at) if starts else None
        if seat is not None:
            return None if held else Command(seat, "buzz", key.at)
        if key.letter:
            return Command(None, "letter", key.at, key.letter)
        if key.name in _EDITS:
            return Command(None, _EDITS[key.name], key.at)
        # In a race a second Enter is another tied player's, or answers a question.
        if key.name in ("enter", "flip") and (
            not held or (key.name, view.mode) == ("enter", "race")
        ):
            return Command(None, key.name, key.at)
        return None
