"""Starting solitaire and the daily bag, and how they end."""

from datetime import date

from swipe_tui.play.practice.solitaire import deal_daily, deal_solitaire
from swipe_tui.play.swipe.night import Night, take_up
from swipe_tui.play.swipe.scores import score_of
from swipe_tui.play.swipe.session import Session
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import Progress
from swipe_tui.storage.roster import person
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Line
from swipe_tui.ui.kit.dialogs import Dialog
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.practice.flow import open_practice
from swipe_tui.ui.swipe.flow import review_action, sit_down
from swipe_tui.ui.swipe.results import ResultsPage


def play_solitaire(stage: Stage, player: Player, wordlist: str, seed: int | None = None) -> None:
    night = Night(stage.resources)
    sit_down(stage, deal_solitaire(night, player, wordlist, seed), night, show_solitaire_results)


def play_daily(stage: Stage, player: Player) -> None:
    """An unfinished first try is resumed. After a finished one, the bag is offered for fun."""
    today = date.today()

    def deal() -> None:
        night = Night(stage.resources)
        sit_down(stage, deal_daily(night, player, today), night, show_solitaire_results)

    first = Progress(stage.resources.store, player).first_try(str(today))
    if first is None:
        deal()
        return
    score, saved = first
    if saved.state == "open":
        session, night, _ = take_up(stage.resources, saved)
        sit_down(stage, session, night, show_solitaire_results)
        return
    went = "abandoned it" if score.points is None else f"scored {score.points}, par {score.par}"
    text = [f"You have had today's bag, and {went}. Only the first try counts."]
    items = [Item("Wait for tomorrow's", stage.back), Item("Play it again for fun", deal)]
    stage.open(Dialog(stage, "Daily bag", text, lambda: items))


def show_solitaire_results(stage: Stage, session: Session, night: Night) -> None:
    setup, resources = session.table.setup, stage.resources
    # By name, since they may have been removed while the game was put aside.
    player = person(resources.store, setup.name(0))
    wordlist = resources.settings.wordlist if setup.terms.day else setup.terms.wordlist

    def practise() -> None:
        stage.home()
        open_practice(stage, player, wordlist=wordlist)

    onward = [
        Action("enter", "a new bag", lambda: play_solitaire(stage, player, wordlist)),
        Action("players", "practice", practise),
        review_action(stage, session),
    ]
    stage.open(SolitaireResults(stage, session, night, lambda: onward))


class SolitaireResults(ResultsPage):
    def shown(self, now: float) -> None:
        store, game_id = self.resources.store, self.session.recorder.journal.id
        self._best = Progress(store, self.session.players[0]).best(
            "solitaire", "daily", but=game_id
        )
        self._counts = score_of(store, game_id, self.session.table) is not None
        super().shown(now)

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
        if table.setup.terms.day and not self._counts:
            facts.append("only the day's first try counts")
        elif best and self._counts:
            facts.append(f"best before this {best.points}{', with hints' * bool(best.hints)}")
        return [(" · ".join(facts), "muted")]
