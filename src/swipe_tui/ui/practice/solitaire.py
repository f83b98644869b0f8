"""Starting solitaire and the daily bag, their results, and going on from there."""

from collections.abc import Callable
from datetime import date
from functools import partial

from swipe_tui.play.practice import solitaire
from swipe_tui.play.practice.solitaire import bag_result
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.practice import days
from swipe_tui.practice.solitaire import marks
from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import Terms
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Line
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.practice.calendar import CalendarPage, share_action
from swipe_tui.ui.swipe.flow import page_for
from swipe_tui.ui.swipe.results import ResultsPage


class Bags:
    """The router for games played alone. `practise` opens the menu, given a player and a list."""

    def __init__(self, window: Window, practise: Callable[[Player, str], object]) -> None:
        self._window, self._resources, self._practise = window, window.resources, practise

    def solitaire(self, player: Player, wordlist: str, seed: int | None = None) -> None:
        self.sit_down(solitaire.deal_solitaire(self._resources, player, wordlist, seed))

    def today(self, player: Player) -> None:
        """Today's bag, or once that has been had, the calendar."""
        if solitaire.has_had_today(self._resources, player):
            self.calendar(player)
        else:
            self._daily(player, days.local_now().date())

    def calendar(self, player: Player) -> None:
        self._window.open(CalendarPage(self._window, player, partial(self._daily, player)))

    def sit_down(self, evening: SwipeEvening) -> None:
        # The pages that follow a resumed bag are in its language too.
        self._resources.speak(evening.language.code)
        self._window.host(evening, partial(self._page_for, evening))

    def _daily(self, player: Player, day: date) -> None:
        self.sit_down(solitaire.daily_bag(self._resources, player, day))

    def _page_for(self, evening: SwipeEvening) -> Page:
        if evening.stage == "results" and len(evening.players) == 1:
            return SolitaireResults(self._window, evening, self._ways_on)
        return page_for(self._window, evening)

    def _ways_on(self, player: Player, terms: Terms) -> list[Action]:
        wordlist = self._resources.settings.wordlist if terms.day else terms.wordlist

        def practise() -> None:
            self._window.home()
            self._practise(player, wordlist)

        again = Action("enter", "a new bag", partial(self.solitaire, player, wordlist))
        if terms.day:
            again = Action("enter", "calendar", partial(self.calendar, player))
        return [again, Action("players", "practice", practise)]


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
