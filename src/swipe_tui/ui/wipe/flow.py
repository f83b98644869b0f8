"""Getting from one of Word Wipe's pages to the next."""

from swipe_tui.play.wipe.night import Night, take_up
from swipe_tui.play.wipe.session import Session
from swipe_tui.storage.journal import SavedGame
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.wipe.deal import DealPage
from swipe_tui.ui.wipe.table import TablePage
from swipe_tui.wipe.setup import Rules


def open_lobby(stage: Stage, night: Night | None = None, rules: Rules | None = None) -> None:
    from swipe_tui.ui.wipe.lobby import WipeLobby

    stage.open(WipeLobby(stage, night or Night(stage.resources), rules or Rules()))


def change_players(stage: Stage, night: Night) -> None:
    assert night.latest
    open_lobby(stage, night, night.latest.setup.rules)


def sit_down(stage: Stage, session: Session, night: Night) -> None:
    """Close everything but the home page, and open the table."""
    stage.home()
    stage.open(TablePage(stage, session, night))
    if session.setup.rules.hidden and not session.teammate and session.table.began is None:
        stage.open(DealPage(stage, session))
    if night.warning:
        stage.notify(night.warning)


def resume(stage: Stage, saved: SavedGame) -> None:
    sit_down(stage, *take_up(stage.resources, saved))
