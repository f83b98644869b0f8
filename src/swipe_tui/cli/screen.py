"""What the commands that draw have in common."""

from collections.abc import Callable
from dataclasses import replace

from swipe_tui.cli.lines import tell
from swipe_tui.cli.options import show_progress
from swipe_tui.errors import InputError
from swipe_tui.play.house import House
from swipe_tui.ui.house.home import HomePage
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.terminal import need_terminal, run


def show(open_pages: Callable[[Stage], object] | None = None, wordlist: str | None = None) -> None:
    """Run the app: the home page, with whatever `open_pages` puts on top of it."""
    house = House()
    if wordlist:
        house.dictionary(wordlist, show_progress)
    need_terminal()
    missing = ""
    try:
        house.dictionary(wordlist or "", show_progress)
    except InputError as error:
        # The settings screen is where this is mended, so it must still be reachable.
        missing = f"Using the standard words: {error}"
        house.settings = replace(house.settings, wordlist="standard")

    def first_pages(stage: Stage) -> None:
        stage.open(HomePage(stage))
        if open_pages:
            open_pages(stage)
        if missing:
            stage.notify(missing)

    if house.list_summary:
        tell(house.list_summary)
    run(house, first_pages)
