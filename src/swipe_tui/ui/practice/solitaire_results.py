"""How solitaire and the daily bag end."""

from datetime import date

from swipe_tui.play.practice.solitaire import local_now
from swipe_tui.play.swipe.scores import score_of
from swipe_tui.practice.daily import streak
from swipe_tui.storage.progress import Progress
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Line
from swipe_tui.ui.practice.calendar import share_action
from swipe_tui.ui.swipe.results import ResultsPage


class SolitaireResults(ResultsPage):
    def shown(self, now: float) -> None:
        store, game_id = self.resources.store, self.session.recorder.journal.id
        progress = Progress(store, self.session.players[0])
        self._best = progress.best("solitaire", "daily", but=game_id)
        self._counts = score_of(store, game_id, self.session.table) is not None
        self._streak = streak(progress.days(), local_now()).days
        super().shown(now)

    def actions(self) -> list[Action]:
        actions, day = super().actions(), self.session.table.setup.terms.day
        if actions and day and self._counts:
            actions.insert(
                1, share_action(self.stage, self.session.players[0], date.fromisoformat(day))
            )
        return actions

    def headline(self) -> tuple[str, str]:
        table = self.session.table
        score, par = table.score(0), table.setup.terms.par
        sentence = counted(score, "point")
        if table.hints:
            sentence += f" with {counted(len(table.hints), 'hint')}"
        if par:
            margin = f"{abs(score - par)} {'above' if score > par else 'short of'}"
            sentence += f": {'level with' if score == par else margin} the bot's par of {par}"
        if self._counts and self._best and score > (self._best.points or 0):
            return "New best!", sentence
        return "Par beaten!" if 0 < par < score else counted(score, "point"), sentence

    def footnote(self) -> Line:
        table, best = self.session.table, self._best
        lengthened = sum(
            bool(form.parents and form.added) for word in table.words for form in word.lineage()
        )
        facts = [counted(lengthened, "lengthening"), f"{counted(len(table.burnt), 'tile')} burnt"]
        if table.setup.terms.day:
            run = f"{counted(self._streak, 'day')} in a row"
            facts.append(run if self._counts else "only the day's first try counts")
        if best and self._counts:
            facts.append(f"best before this {best.points}{', with hints' * bool(best.hints)}")
        return [(" · ".join(facts), "muted")]
