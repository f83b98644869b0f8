import click

from swipe_tui.cli.screen import show
from swipe_tui.errors import InputError
from swipe_tui.storage.journal import latest_unfinished, saved_game
from swipe_tui.ui.house.home import resume
from swipe_tui.ui.kit.stage import Stage


@click.command("resume")
@click.argument("number", type=click.IntRange(1, 10**12), required=False)
def command(number: int | None) -> None:
    """Go back to the latest unfinished game, or to one that 'swipe games' lists."""

    def open_game(stage: Stage) -> None:
        store = stage.house.store
        saved = saved_game(store, number) if number else latest_unfinished(store)
        if saved is None or saved.state != "open":
            raise InputError(store.problem or "there is no unfinished game to resume")
        resume(stage, saved)

    show(open_game)
