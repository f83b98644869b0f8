import click

from swipe_tui.cli.options import phones_options
from swipe_tui.cli.screen import show
from swipe_tui.phones.addresses import Address
from swipe_tui.play.games import resume
from swipe_tui.ui.home.flow import sit_down


@click.command("resume")
@click.argument("number", type=click.IntRange(1, 10**12), required=False)
@phones_options
def command(number: int | None, phones: Address | bool) -> None:
    """Go back to the latest unfinished game or night, or to a game that 'swipe games' lists."""
    show(lambda window: sit_down(window, resume(window.resources, number)), phones=phones)
