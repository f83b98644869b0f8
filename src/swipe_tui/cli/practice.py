"""`swipe practice`, and the screens that `study`, `review` and `explore` open in a terminal."""

from functools import partial

import click

from swipe_tui.cli.lines import tell
from swipe_tui.cli.options import player_option
from swipe_tui.cli.screen import show
from swipe_tui.cli.word_options import language_option, wordlist_option
from swipe_tui.languages import Language
from swipe_tui.play.practice.study import Study, words_to_learn
from swipe_tui.practice.study_sets import Filters, choose
from swipe_tui.seats.player import Player
from swipe_tui.storage.roster import person
from swipe_tui.swipe.setup import HouseRules
from swipe_tui.ui.explore.flow import open_explorer
from swipe_tui.ui.explore.search import SearchPage
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.practice.flow import MODES, open_practice
from swipe_tui.ui.practice.study_flow import open_study
from swipe_tui.ui.practice.who import as_someone
from swipe_tui.ui.review.page import open_saved


@click.command("practice")
@player_option
@click.option("--drill", type=click.Choice(MODES, case_sensitive=False), help="Skip the menu.")
@click.option("--seed", type=int, help="The same seed gives the same drills, or the same bag.")
@wordlist_option
@language_option
def practice(
    player: str, drill: str | None, seed: int | None, wordlist: str | None, language: Language
) -> None:
    """Practise alone: drills, solitaire, the daily bag and your progress."""

    def open_pages(window: Window) -> None:
        who = person(window.resources.store, player) if player else None
        open_practice(window, who, drill or "", wordlist or "", seed)

    show(open_pages, wordlist, language=language)


def show_review(number: int | None) -> None:
    show(lambda window: open_saved(window, number))


def show_explorer(word: str, rules: HouseRules, wordlist: str | None, language: Language) -> None:
    def open_pages(window: Window) -> None:
        open_explorer(window, word, window.resources.dictionary(wordlist or ""), rules)

    show(open_pages, wordlist, language=language)


def show_search(query: str, rack: bool, wordlist: str | None, language: Language) -> None:
    def open_pages(window: Window) -> None:
        dictionary = window.resources.dictionary(wordlist or "")
        explore = partial(open_explorer, window, dictionary=dictionary)
        window.open(SearchPage(window, dictionary, None, explore, query, rack))

    show(open_pages, wordlist, language=language)


def show_study(
    filters: Filters,
    name: str,
    player: str,
    wordlist: str | None,
    language: Language,
    seed: int | None,
) -> None:
    def open_pages(window: Window) -> None:
        store, dictionary = window.resources.store, window.resources.dictionary(wordlist or "")
        questions = []
        # Before anyone is asked their name, so that an empty set ends the command.
        if filters != Filters() and not filters.misses:
            only, note = words_to_learn(filters.file, dictionary)
            questions = choose(filters, dictionary, only)
            if note:
                tell(note)

        def begin(who: Player) -> None:
            study, chosen = Study(store, who, dictionary, seed), None
            if filters.misses:
                missed, _ = study.source(filters)
                chosen = study.make(filters, choose(filters, dictionary, missed), name)
            elif questions:
                chosen = study.make(filters, questions, name)
            elif name:
                chosen = study.open(study.saved(name))
            open_study(window, study, chosen)

        as_someone(window, person(store, player) if player else None, begin)

    show(open_pages, wordlist, language=language)
