"""Starting solitaire and the daily bag. Pages past the table are imported when they are wanted."""

from collections.abc import Callable
from datetime import date
from functools import partial

from swipe_tui.play.door import Command
from swipe_tui.play.practice.solitaire import deal_daily, deal_solitaire, lacks_par, local_now
from swipe_tui.play.swipe.night import Night, take_up
from swipe_tui.play.swipe.session import Session
from swipe_tui.practice.solitaire import par_of
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import Progress
from swipe_tui.storage.roster import person
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.errand import Errand
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.swipe.flow import review_action
from swipe_tui.ui.swipe.table import TablePage


class SolitaireTable(TablePage):
    """The bot plays for par once the table is on show, since that takes longer than the start."""

    def __init__(self, stage: Stage, session: Session, finished: Callable[[], object]) -> None:
        super().__init__(stage, session, finished)
        work = partial(par_of, session.table.setup, session.recorder.dictionary)
        self._errand = Errand(lambda: work, partial(self._send, "par"))

    def shown(self, now: float) -> None:
        if lacks_par(self.session.table.setup):
            self._errand.shown(now)
        super().shown(now)

    def tick(self, now: float) -> None:
        if now >= self._errand.wake_at:
            self._errand.tick(now)
        super().tick(now)

    @property
    def wake_at(self) -> float:
        return min(super().wake_at, self._errand.wake_at)


class Bags:
    """The router for games played alone. `practise` opens the menu, given a player and a list."""

    def __init__(self, stage: Stage, practise: Callable[[Player, str], object]) -> None:
        self._stage, self._practise = stage, practise

    def solitaire(self, player: Player, wordlist: str, seed: int | None = None) -> None:
        night = Night(self._stage.resources)
        self._sit_down(deal_solitaire(night, player, wordlist, seed), night)

    def today(self, player: Player) -> None:
        """Today's bag, or once that has been had, the calendar."""
        day = local_now().date()
        first = Progress(self._stage.resources.store, player).first_try(str(day))
        if first and first[1].state != "open":
            self.calendar(player)
        else:
            self._daily(player, day)

    def calendar(self, player: Player) -> None:
        from swipe_tui.ui.practice.calendar import CalendarPage

        self._stage.open(CalendarPage(self._stage, player, partial(self._daily, player)))

    def results(self, session: Session, night: Night) -> None:
        from swipe_tui.ui.practice.solitaire_results import SolitaireResults

        stage, setup = self._stage, session.table.setup
        if lacks_par(setup):
            # The game ended, or was put aside, before the bot had played.
            par = par_of(setup, session.recorder.dictionary)
            session.handle(Command(None, "par", stage.now, par))
        # By name, since they may have been removed while the game was put aside.
        player = person(stage.resources.store, setup.name(0))
        wordlist = stage.resources.settings.wordlist if setup.terms.day else setup.terms.wordlist

        def practise() -> None:
            stage.home()
            self._practise(player, wordlist)

        again = Action("enter", "a new bag", partial(self.solitaire, player, wordlist))
        if setup.terms.day:
            again = Action("enter", "calendar", partial(self.calendar, player))
        onward = [again, Action("players", "practice", practise), review_action(stage, session)]
        stage.open(SolitaireResults(stage, session, night, lambda: onward))

    def _daily(self, player: Player, day: date) -> None:
        """An unfinished first try is resumed, however old."""
        resources = self._stage.resources
        first = Progress(resources.store, player).first_try(str(day))
        if first and first[1].state == "open":
            session, night, _ = take_up(resources, first[1])
        else:
            night = Night(resources)
            session = deal_daily(night, player, day)
        self._sit_down(session, night)

    def _sit_down(self, session: Session, night: Night) -> None:
        stage = self._stage
        stage.home()
        stage.open(SolitaireTable(stage, session, partial(self.results, session, night)))
