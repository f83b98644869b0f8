"""What the commands that draw have in common."""

from collections.abc import Callable
from dataclasses import replace

from swipe_tui.cache import from_cache
from swipe_tui.cli.lines import tell
from swipe_tui.cli.word_options import show_progress
from swipe_tui.errors import InputError
from swipe_tui.languages import Language
from swipe_tui.phones.addresses import Address
from swipe_tui.play.resources import Resources
from swipe_tui.storage.backup import back_up_daily
from swipe_tui.swipe.setup import HouseRules
from swipe_tui.ui.explore.flow import open_explorer
from swipe_tui.ui.home.home import HomePage
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.phones.flow import open_phones
from swipe_tui.ui.terminal import need_terminal, run
from swipe_tui.words import commonness


def show(
    open_pages: Callable[[Window], object] | None = None,
    wordlist: str | None = None,
    phones: Address | bool = False,
    language: Language | None = None,
) -> None:
    """Run the app: the home page, whatever `open_pages` puts on it, and any joining screen."""
    resources = Resources()
    resources.on_progress = show_progress
    if language:
        resources.speak(language.code)
    if wordlist:
        resources.dictionary(wordlist)
    need_terminal()
    commonness.cache_with(from_cache)
    missing = ""
    try:
        resources.dictionary(wordlist or "")
    except InputError as error:
        # The settings screen is where this is mended, so it must still be reachable.
        missing = f"Using the standard words: {error}"
        resources.settings = replace(resources.settings, wordlist="standard")

    def first_pages(window: Window) -> None:
        window.open(HomePage(window))
        if open_pages:
            open_pages(window)
        if phones:
            go_on = "start" if window.evening and window.evening.stage == "game" else "done"
            open_phones(window, None if phones is True else phones, go_on)
        if missing:
            window.notify(missing)
        resources.on_progress = None

    if resources.list_summary:
        tell(resources.list_summary)
    run(resources, first_pages)
    back_up_daily()


def show_explorer(
    word: str, rack: bool, rules: HouseRules, wordlist: str | None, language: Language
) -> None:
    def open_pages(window: Window) -> None:
        open_explorer(window, word, window.resources.dictionary(wordlist or ""), rules, rack=rack)

    show(open_pages, wordlist, language=language)
