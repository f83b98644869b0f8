"""Into an evening of any game."""

from typing import Any

from swipe_tui.play.evening import Evening
from swipe_tui.play.games import game_module
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.ui.kit.window import Window


def sit_down(window: Window, evening: Evening[Any, Any]) -> None:
    """SWIPE played alone ends on practice's pages, which compare it with earlier bags."""
    if isinstance(evening, SwipeEvening) and evening.stage == "game" and len(evening.players) == 1:
        from swipe_tui.ui.practice.flow import bags

        bags(window).sit_down(evening)
    else:
        game_module("ui.{}.flow", evening.kind).sit_down(window, evening)
