"""The screens of `swipe study`, which it loads only to draw in a terminal."""

from swipe_tui.cli.lines import tell
from swipe_tui.cli.screen import show
from swipe_tui.languages import Language
from swipe_tui.play.practice.study import Study, words_to_learn
from swipe_tui.practice.study_sets import Filters, choose
from swipe_tui.seats.player import Player
from swipe_tui.storage.roster import person
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.practice.study_flow import open_study
from swipe_tui.ui.practice.who import as_someone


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
