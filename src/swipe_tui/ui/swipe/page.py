"""What SWIPE's pages have in common."""

from swipe_tui.play.commands import Undo
from swipe_tui.play.swipe.commands import Challenge, Overrule, Remember
from swipe_tui.play.swipe.view import GameView, NightView
from swipe_tui.play.view import View
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.evening_page import EveningPage

SwipePage = EveningPage[GameView, NightView]
SwipeView = View[GameView, NightView]


def ruling_actions(page: SwipePage) -> list[Action]:
    """The table has them, and so do the results, since they outlast the ending."""
    return [
        page.action("remember", "remember this", Remember()),
        page.action("overrule", "overrule", Overrule()),
        page.action("challenge", "challenge", Challenge()),
        page.action("undo", "undo", Undo()),
    ]
