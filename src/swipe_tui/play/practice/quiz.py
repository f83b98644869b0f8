"""A run of questions from one study set."""

from swipe_tui.errors import InputError
from swipe_tui.play.clock import Clock
from swipe_tui.play.practice.study import Study
from swipe_tui.practice.recall import Recall
from swipe_tui.practice.study_progress import Mark
from swipe_tui.practice.study_sets import StudySet


class Quiz:
    """Times are seconds on `clock`. Raises InputError if there is nothing to ask."""

    def __init__(
        self, study: Study, chosen: StudySet, extra: bool = False, ahead: bool = False
    ) -> None:
        self.study, self.set = study, chosen
        self.recalls = study.pick(chosen, extra, ahead)
        if ahead and not self.recalls:
            raise InputError(f"nothing in {chosen.name} is waiting for a later day")
        if not self.recalls:
            progress = study.progress(chosen)
            if progress.due or progress.new or (extra and progress.seen < progress.size):
                raise InputError(f"this word list has no answer to what is left of {chosen.name}")
            raise InputError(f"nothing more is due today in {chosen.name}")
        self.clock = Clock()
        self.marks: list[Mark] = []
        """One for each question that has been settled."""
        self.place, self._since = 0, 0.0

    @property
    def recall(self) -> Recall:
        return self.recalls[self.place]

    @property
    def settled(self) -> bool:
        return len(self.marks) > self.place

    @property
    def over(self) -> bool:
        return len(self.marks) == len(self.recalls)

    def guess(self, word: str, now: float) -> str | None:
        """Why it does not count, if it does not. The last answer settles the question."""
        refusal = self.recall.guess(word)
        if not self.recall.missing:
            self.settle(now)
        return refusal

    def settle(self, now: float) -> None:
        self.marks.append(self.study.record(self.recall, now - self._since))

    def advance(self, now: float) -> None:
        self.place, self._since = self.place + 1, now
