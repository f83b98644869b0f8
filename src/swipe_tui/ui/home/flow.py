"""Into a game of any kind. Each kind's pages are imported when wanted, to keep the start short."""

from swipe_tui.errors import InputError
from swipe_tui.play.swipe.night import Night, take_up
from swipe_tui.play.swipe.session import Session
from swipe_tui.storage.journal import SavedGame, unfinished
from swipe_tui.storage.swipe_games import KIND
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.swipe import flow

NOTHING_TO_RESUME = "there is no unfinished game to resume"


def sit_down(stage: Stage, session: Session, night: Night) -> None:
    """To SWIPE, with any number of players."""
    flow.sit_down(stage, session, night, _show_results)


def resume(stage: Stage, saved: SavedGame, count_in: bool = False) -> None:
    if saved.kind == KIND:
        session, night, warning = take_up(stage.resources, saved, count_in)
        sit_down(stage, session, night)
        if warning:
            stage.notify(warning)
    else:
        from swipe_tui.ui.wipe.flow import resume as resume_wipe

        resume_wipe(stage, saved)


def resume_latest(stage: Stage, count_in: bool = False) -> None:
    """A game that cannot be opened is reported, and must not hide those before it."""
    store, problem = stage.resources.store, ""
    for saved in unfinished(store):
        try:
            resume(stage, saved, count_in)
        except InputError as error:
            problem = problem or str(error)
            continue
        if problem:
            stage.notify(f"This is an earlier game, since {problem}")
        return
    raise InputError(problem or store.problem or NOTHING_TO_RESUME)


def _show_results(stage: Stage, session: Session, night: Night) -> None:
    if len(session.players) > 1:
        flow.show_results(stage, session, night)
    else:
        from swipe_tui.ui.practice.flow import bags

        bags(stage).results(session, night)
