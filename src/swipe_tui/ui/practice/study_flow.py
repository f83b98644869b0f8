"""The ways into study, and which of its pages opens which."""

from functools import partial

from swipe_tui.errors import InputError
from swipe_tui.play.practice.quiz import Quiz
from swipe_tui.play.practice.study import Study
from swipe_tui.practice.study_sets import Filters, StudySet, choose
from swipe_tui.ui.kit.busy import Busy
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.practice.new_set import NewSetPage
from swipe_tui.ui.practice.quiz import QuizPage
from swipe_tui.ui.practice.quiz_summary import QuizSummary
from swipe_tui.ui.practice.sets import SetsPage


def open_study(stage: Stage, study: Study, chosen: StudySet | None = None) -> None:
    """The player's sets, with a quiz on top if one is `chosen` and has work for today."""

    def start(chosen: StudySet, extra: bool = False) -> None:
        quiz = Quiz(study, chosen, extra)
        stage.back_to(sets)
        stage.open(QuizPage(stage, quiz, partial(sum_up, quiz)))

    def sum_up(quiz: Quiz) -> None:
        stage.swap(QuizSummary(stage, quiz, partial(start, quiz.set)))

    def take_up(chosen: StudySet) -> None:
        progress = study.progress(chosen)
        start(chosen, extra=not (progress.due or progress.new))

    def reopen(chosen: StudySet) -> None:
        take_up(study.open(chosen))

    def make(filters: Filters, name: str = "") -> None:
        only, note = study.source(filters)

        def keep(questions: list[str]) -> None:
            take_up(study.make(filters, questions, name))
            if note:
                stage.notify(note)

        work = partial(choose, filters, study.dictionary, only)
        stage.open(Busy(stage, "Choosing the questions", work, keep))

    sets = SetsPage(stage, study, reopen, make, lambda: stage.open(NewSetPage(stage, make)))
    stage.open(sets)
    if chosen:
        try:
            start(chosen)
        except InputError as error:
            stage.notify(str(error))
