import click

from swipe_tui.cli.options import phones_options
from swipe_tui.cli.screen import show
from swipe_tui.errors import InputError
from swipe_tui.phones.addresses import Address
from swipe_tui.storage.journal import saved_game
from swipe_tui.ui.home.flow import NOTHING_TO_RESUME, resume, resume_latest
from swipe_tui.ui.kit.stage import Stage


@click.command("resume")
@click.argument("number", type=click.IntRange(1, 10**12), required=False)
@phones_options
def command(number: int | None, phones: Address | bool) -> None:
    """Go back to the latest unfinished game, or to one that 'swipe games' lists."""

    def open_game(stage: Stage) -> None:
        store = stage.resources.store
        if number is None:
            resume_latest(stage)
        elif (saved := saved_game(store, number)) and saved.state == "open":
            resume(stage, saved)
        else:
            raise InputError(store.problem or NOTHING_TO_RESUME)

    show(open_game, phones=phones)
