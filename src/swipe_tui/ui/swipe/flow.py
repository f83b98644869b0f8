"""SWIPE's router: its pages say what is finished, and this opens the next.

Pages past the table are imported when they are wanted, to keep them off the start.
"""

from collections.abc import Callable, Sequence
from functools import partial

from swipe_tui.play.swipe.night import Night
from swipe_tui.play.swipe.session import Session
from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import HouseRules, Terms
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.swipe.table import TablePage

Results = Callable[[Stage, Session, Night], object]


def open_lobby(
    stage: Stage,
    night: Night,
    players: Sequence[Player] = (),
    rules: HouseRules = HouseRules(),
    terms: Terms | None = None,
    seed: int | None = None,
    order: str = "",
) -> None:
    from swipe_tui.ui.swipe.lobby import SwipeLobby

    def start(players: Sequence[Player], rules: HouseRules, terms: Terms) -> None:
        sit_down(stage, night.deal(players, rules, terms, seed, order), night)

    stage.open(SwipeLobby(stage, night, players, rules, terms, start, partial(teach_in, stage)))


def teach_in(
    stage: Stage, players: Sequence[Player], turns: bool, terms: Terms, start: Callable[[], object]
) -> None:
    from swipe_tui.play.swipe.teach_in import TeachIn
    from swipe_tui.ui.swipe.teach_in import TeachInPage

    stage.open(TeachInPage(stage, TeachIn(stage.resources, players, turns, terms), start))


def show_results(stage: Stage, session: Session, night: Night) -> None:
    from swipe_tui.ui.swipe.results import ResultsPage

    def onward() -> list[Action]:
        if night.decided:
            return [
                Action("enter", "crown the champion", partial(close_night, stage, night)),
                review,
            ]
        again = partial(next_game, stage, night)
        return [
            Action("enter", "next game" if night.hosted else "rematch", again),
            Action("rematch", "", again),
            Action("standings", "standings", partial(show_standings, stage, night, page.refresh)),
            Action("players", "", partial(change_players, stage, night)),
            review,
        ]

    review = review_action(stage, session)
    page = ResultsPage(stage, session, night, onward)
    stage.open(page)


def review_action(stage: Stage, session: Session) -> Action:
    def review() -> None:
        from swipe_tui.ui.review.flow import open_review

        open_review(stage, session)

    return Action("review", "review", review)


def sit_down(stage: Stage, session: Session, night: Night, results: Results = show_results) -> None:
    """Close everything but the home page, and open the table."""
    stage.home()
    stage.open(TablePage(stage, session, partial(results, stage, session, night)))


def show_standings(stage: Stage, night: Night, heard: Callable[[], object] = lambda: None) -> None:
    from swipe_tui.ui.swipe.night import NightPage

    ways_on = (partial(job, stage, night) for job in (next_game, change_players, close_night))
    stage.open(NightPage(stage, night, heard, *ways_on))


def next_game(stage: Stage, night: Night) -> None:
    """The same players and rules again, once any catch-up has been taken or left."""
    from swipe_tui.play.swipe.catch_up import suggestions
    from swipe_tui.ui.swipe.night import CatchUpPage

    assert night.latest
    players, rules, terms = night.latest

    def deal(handicapped: Sequence[Player] = ()) -> None:
        changed = {player.id: player for player in handicapped}
        seated = [changed.get(player.id, player) for player in players]
        sit_down(stage, night.deal(seated, rules, terms), night)

    if len(players) < 2:
        change_players(stage, night)
    elif suggested := suggestions(night):
        stage.open(CatchUpPage(stage, suggested, deal))
    else:
        deal()


def change_players(stage: Stage, night: Night) -> None:
    assert night.latest
    open_lobby(stage, night, *night.latest)


def close_night(stage: Stage, night: Night) -> None:
    from swipe_tui.ui.swipe.night import ChampionPage

    night.close()
    stage.home()
    stage.open(ChampionPage(stage, night))
