"""Getting from one of SWIPE's pages to the next. Each is imported only when it is wanted."""

from swipe_tui.play.swipe.night import Night, take_up
from swipe_tui.play.swipe.session import Session
from swipe_tui.storage.journal import SavedGame
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.swipe.table import TablePage


def sit_down(stage: Stage, session: Session, night: Night) -> None:
    """Close everything but the home page, and open the table."""
    stage.home()
    stage.open(TablePage(stage, session, night))


def resume(stage: Stage, saved: SavedGame) -> None:
    session, night, warning = take_up(stage.resources, saved)
    sit_down(stage, session, night)
    if warning:
        stage.notify(warning)


def next_game(stage: Stage, night: Night) -> None:
    """The same players and rules again."""
    assert night.latest
    players, rules, terms = night.latest.players, night.latest.rules, night.latest.terms
    sit_down(stage, night.deal(players, rules, terms), night)


def change_players(stage: Stage, night: Night) -> None:
    from swipe_tui.ui.swipe.lobby import SwipeLobby

    assert night.latest
    latest = night.latest
    stage.open(SwipeLobby(stage, night, latest.players, latest.rules, latest.terms))


def close_night(stage: Stage, night: Night) -> None:
    from swipe_tui.ui.swipe.night import ChampionPage

    night.close()
    stage.home()
    stage.open(ChampionPage(stage, night))
