"""`swipe practice`."""

import click

from swipe_tui.cli.options import player_option
from swipe_tui.cli.screen import show
from swipe_tui.cli.word_options import language_option, wordlist_option
from swipe_tui.languages import Language
from swipe_tui.storage.roster import person
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.practice.flow import MODES, open_practice


@click.command("practice")
@player_option
@click.option("--drill", type=click.Choice(MODES, case_sensitive=False), help="Skip the menu.")
@click.option("--seed", type=int, help="The same seed gives the same drills, or the same bag.")
@wordlist_option
@language_option
def command(
    player: str, drill: str | None, seed: int | None, wordlist: str | None, language: Language
) -> None:
    """Practise alone: drills, solitaire, the daily bag and your progress."""

    def open_pages(window: Window) -> None:
        who = person(window.resources.store, player) if player else None
        open_practice(window, who, drill or "", wordlist or "", seed)

    show(open_pages, wordlist, language=language)
