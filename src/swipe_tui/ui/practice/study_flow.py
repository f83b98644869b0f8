"""The ways into study, and which of its pages opens which."""

from functools import partial

from swipe_tui.errors import InputError
from swipe_tui.play.practice.coach import Coach
from swipe_tui.play.practice.quiz import Quiz
from swipe_tui.play.practice.study import Study
from swipe_tui.practice.study_sets import Filters, StudySet, choose
from swipe_tui.ui.kit.busy import Busy
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.practice.new_set import NewSetPage
from swipe_tui.ui.practice.quiz import QuizPage
from swipe_tui.ui.practice.quiz_summary import QuizSummary
from swipe_tui.ui.practice.sets import SetsPage


def study_with(window: Window, coach: Coach) -> None:
    open_study(window, Study(window.resources.store, coach.player, coach.dictionary, coach.seed))


def open_study(window: Window, study: Study, chosen: StudySet | None = None) -> None:
    """The player's sets, with a quiz on top if one is `chosen` and has work for today."""

    def start(chosen: StudySet, extra: bool = False, ahead: bool = False) -> None:
        quiz = Quiz(study, chosen, extra, ahead)
        window.back_to(sets)
        window.open(QuizPage(window, quiz, partial(sum_up, quiz)))

    def sum_up(quiz: Quiz) -> None:
        window.swap(QuizSummary(window, quiz, partial(start, quiz.set)))

    def take_up(chosen: StudySet) -> None:
        progress = study.progress(chosen)
        done = not (progress.due or progress.new)
        start(chosen, extra=done, ahead=done and progress.seen == progress.size)

    def reopen(chosen: StudySet) -> None:
        take_up(study.open(chosen))

    def make(filters: Filters, name: str = "") -> None:
        only, note = study.source(filters)

        def keep(questions: list[str]) -> None:
            take_up(study.make(filters, questions, name))
            if note:
                window.notify(note)

        work = partial(choose, filters, study.dictionary, only)
        window.open(Busy(window, "Choosing the questions", work, keep))

    ahead = partial(start, ahead=True)
    sets = SetsPage(
        window, study, reopen, ahead, make, lambda: window.open(NewSetPage(window, make))
    )
    window.open(sets)
    if chosen:
        try:
            start(chosen)
        except InputError as error:
            window.notify(str(error))
