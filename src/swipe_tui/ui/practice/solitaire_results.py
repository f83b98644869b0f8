"""How solitaire and the daily bag end."""

from collections.abc import Callable
from datetime import date

from swipe_tui.play.practice.solitaire import bag_result
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.practice.solitaire import marks
from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import Terms
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Line
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.practice.calendar import share_action
from swipe_tui.ui.swipe.results import ResultsPage


class SolitaireResults(ResultsPage):
    def __init__(
        self,
        window: Window,
        evening: SwipeEvening,
        ways_on: Callable[[Player, Terms], list[Action]],
    ) -> None:
        super().__init__(window, evening)
        self._ways_on, self._result = ways_on, bag_result(evening)
        self._terms = self.view.night.plan.terms

    def ways_on(self) -> list[Action]:
        player, day = self._result.player, self._terms.day
        actions = self._ways_on(player, self._terms)
        if day and self._result.counts:
            actions.insert(1, share_action(self.window, player, date.fromisoformat(day)))
        return actions

    def headline(self) -> tuple[str, str]:
        game, best = self.game, self._result.best
        score, par, hints = game.table.racks[0].score, game.par, game.seats[0].hints
        sentence = counted(score, "point")
        if hints:
            sentence += f" with {counted(hints, 'hint')}"
        if par:
            margin = f"{abs(score - par)} {'above' if score > par else 'short of'}"
            sentence += f": {'level with' if score == par else margin} the bot's par of {par}"
        reached = [name for name, least in marks(par).items() if score >= least]
        if best and score > (best.points or 0):
            return "New best!", sentence
        return f"{reached[-1]}!" if reached else counted(score, "point"), sentence

    def footnote(self) -> Line:
        result, burnt = self._result, self.game.table.burnt
        facts = [counted(result.lengthenings, "lengthening"), f"{counted(burnt, 'tile')} burnt"]
        if self._terms.day:
            run = f"{counted(result.streak, 'day')} in a row"
            facts.append(run if result.counts else "only the day's first try counts")
        if best := result.best:
            facts.append(f"best before this {best.points}{', with hints' if best.hints else ''}")
        return [(" · ".join(facts), "muted")]

    def aside(self) -> Line:
        score = self.game.table.racks[0].score
        return [
            (
                f"  {'★' if score >= least else '·'} {name} {least}  ",
                "good bold" if score >= least else "",
            )
            for name, least in marks(self.game.par).items()
        ]
