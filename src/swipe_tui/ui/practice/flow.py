"""Getting into practice. Its pages, and the word data behind them, load only when it opens."""

from swipe_tui.seats.player import Player
from swipe_tui.ui.kit.stage import Stage

MODES = ("mixed", "anagram", "steal", "table", "defend", "sprint", "due", "solitaire", "daily")


def open_practice(
    stage: Stage,
    player: Player | None = None,
    mode: str = "",
    wordlist: str = "",
    seed: int | None = None,
) -> None:
    """The menu, or one of MODES on top of it. With no player, it is whoever practised last."""
    from swipe_tui.play.practice.coach import Coach
    from swipe_tui.storage.progress import learners
    from swipe_tui.ui.practice.menu import PracticePage
    from swipe_tui.ui.practice.who import WhoPage

    def begin(player: Player) -> None:
        PracticePage(stage, Coach(stage.resources, player, wordlist, seed)).enter(mode)

    if player := player or next(iter(learners(stage.resources.store)), None):
        begin(player)
    else:
        stage.open(WhoPage(stage, begin))
