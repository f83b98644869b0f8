import click

from swipe_tui.cli.options import wordlist_option
from swipe_tui.cli.screen import show
from swipe_tui.errors import InputError
from swipe_tui.seats.player import name_problem
from swipe_tui.storage.roster import person
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.practice.flow import MODES, open_practice


def _read_name(_context: click.Context, _option: click.Parameter, text: str | None) -> str:
    name = " ".join((text or "").split())
    if text is not None and (problem := name_problem(name, [])):
        raise InputError(f"--player: {problem}")
    return name


@click.command("practice")
@click.option("--player", "name", metavar="NAME", callback=_read_name, help="Who is practising.")
@click.option("--drill", type=click.Choice(MODES, case_sensitive=False), help="Skip the menu.")
@click.option("--seed", type=int, help="The same seed gives the same drills, or the same bag.")
@wordlist_option
def command(name: str, drill: str | None, seed: int | None, wordlist: str | None) -> None:
    """Practise alone: drills, solitaire, the daily bag and your progress."""

    def open_pages(stage: Stage) -> None:
        player = person(stage.resources.store, name) if name else None
        open_practice(stage, player, drill or "", wordlist or "", seed)

    show(open_pages, wordlist)
