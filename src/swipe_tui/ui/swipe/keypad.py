"""What each key means at SWIPE's table."""

from dataclasses import replace

from swipe_tui.play.commands import SCREEN, Buzz, Command, Viewer
from swipe_tui.play.swipe.commands import (
    Backspace,
    Clear,
    Enter,
    Flip,
    Letter,
    NextSource,
    Pass,
    StartTurn,
)
from swipe_tui.play.swipe.view import GameView
from swipe_tui.seats.keys import Debounce, Key, Keyboard

_EDITS = {"backspace": Backspace(), "tab": NextSource(), "clear": Clear(), "erase": Clear()}


class Keypad:
    def __init__(self, layout: str) -> None:
        self._layout, self._debounce = layout, Debounce()

    def read(self, key: Key, view: GameView) -> tuple[list[Command], Viewer]:
        """What the key asks for, and who is asking."""
        held = self._debounce.is_repeat(key)
        # The key of someone who has left may be another's by now.
        players = [replace(s.player, key="") if s.left else s.player for s in view.seats]
        seat = Keyboard(players, self._layout).seat(key)
        # Ö can be both a letter and somebody's buzzer.
        spelling = view.floor and key.char.isalpha() and key.kept
        if seat is not None and view.mode in ("race", "open") and not spelling:
            return [] if held else [Buzz()], Viewer(seat)
        if key.letter and view.phase != "handing-over":
            return [Letter(tile) for tile in key.letter], SCREEN
        command = _shared_key(key, view, held)
        return [command] if command else [], SCREEN


def _shared_key(key: Key, view: GameView, held: bool) -> Command | None:
    if view.phase == "handing-over":
        return StartTurn() if key.name in ("enter", "flip") and not held else None
    if key.name in _EDITS:
        return _EDITS[key.name]
    # In a race a second Enter is another tied player's, so it is not taken for a held key.
    if key.name == "enter" and (view.mode == "race" or not held):
        return Pass() if view.mode == "turns" and not view.floor else Enter()
    return Flip() if key.name == "flip" and not held else None
