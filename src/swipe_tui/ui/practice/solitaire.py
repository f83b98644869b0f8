"""Starting solitaire and the daily bag, and going on from their results."""

from collections.abc import Callable
from datetime import date
from functools import partial

from swipe_tui.play.practice import solitaire
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.practice import days
from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import Terms
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.practice.calendar import CalendarPage
from swipe_tui.ui.practice.solitaire_results import SolitaireResults
from swipe_tui.ui.swipe.flow import page_for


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
