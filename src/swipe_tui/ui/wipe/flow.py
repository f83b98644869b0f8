"""Getting from one of Word Wipe's pages to the next. No other module opens one.

The lobby and the recap are imported when wanted, to keep them off the way to the table.
"""

from collections.abc import Sequence
from functools import partial

from swipe_tui.play.wipe.night import Night, take_up
from swipe_tui.play.wipe.session import Session
from swipe_tui.seats.player import Player
from swipe_tui.storage.journal import SavedGame
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.wipe.deal import DealPage
from swipe_tui.ui.wipe.prompts import SecretPrompt, note_prompt
from swipe_tui.ui.wipe.table import TablePage
from swipe_tui.wipe.setup import Rules


def open_lobby(
    stage: Stage,
    night: Night | None = None,
    rules: Rules | None = None,
    players: Sequence[Player] = (),
) -> None:
    from swipe_tui.ui.wipe.lobby import WipeLobby

    start = partial(next_game, stage, night or Night(stage.resources))
    stage.open(WipeLobby(stage, players, rules or Rules(), start))


def next_game(stage: Stage, night: Night, players: Sequence[Player], rules: Rules) -> None:
    sit_down(stage, night.deal(players, rules), night)


def sit_down(stage: Stage, session: Session, night: Night) -> None:
    """Close everything but the home page, and open the table."""
    stage.home()
    stage.open(
        TablePage(
            stage,
            session,
            ask=lambda: stage.open(SecretPrompt(stage, session)),
            note=lambda: stage.open(note_prompt(stage, session)),
            finished=lambda: _open_recap(stage, session, night),
        )
    )
    view = session.view(None)
    if view.rules.hidden and not (view.teammate or view.begun):
        stage.open(DealPage(stage, session))
    if night.warning:
        stage.notify(night.warning)


def resume(stage: Stage, saved: SavedGame) -> None:
    sit_down(stage, *take_up(stage.resources, saved))


def _open_recap(stage: Stage, session: Session, night: Night) -> None:
    from swipe_tui.ui.wipe.recap import RecapPage

    players, rules = session.players, session.view(None).rules
    stage.open(
        RecapPage(
            stage,
            session,
            again=lambda: next_game(stage, night, players, rules),
            change=lambda: open_lobby(stage, night, rules, players),
            note=lambda: stage.open(note_prompt(stage, session)),
        )
    )
