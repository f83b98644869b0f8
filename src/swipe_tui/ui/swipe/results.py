"""The final score."""

from collections.abc import Callable

from swipe_tui.seats.keys import Key
from swipe_tui.swipe.commentary import result
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, width_of
from swipe_tui.ui.kit.dialogs import Scroll
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.prose import colour, named
from swipe_tui.ui.swipe.flow import change_players, close_night, next_game
from swipe_tui.ui.swipe.night import NightPage, award_lines
from swipe_tui.ui.swipe.table import TablePage
from swipe_tui.ui.swipe.tallies import tally_lines

_TALL, _WIDEST = 32, 180


class ResultsPage(Finale):
    """It sits on the table's page, since a challenge or an undo can still change the game."""

    key_map = "results"

    def __init__(self, table_page: TablePage) -> None:
        super().__init__(table_page.stage)
        self.table_page = table_page
        self.session, self.night = table_page.session, table_page.night
        self._scroll = Scroll()
        self._news_then = list(self.session.recorder.news)
        self.count()
        self.stage.sound("win")

    def shown(self, now: float) -> None:
        super().shown(now)
        self.count()

    def actions(self) -> list[Action]:
        if not self.listening:
            return []
        rulings = [
            action._replace(run=self._recounting(action))
            for action in self.table_page.ruling_actions()
        ]
        home = Action("escape", "home", self.stage.home)
        return [*self.next_actions(), Action("review", "review", self._review), home, *rulings]

    def next_actions(self) -> list[Action]:
        """What comes after this game."""
        stage, night = self.stage, self.night
        if night.decided:
            return [Action("enter", "crown the champion", lambda: close_night(stage, night))]
        return [
            Action(
                "enter", "next game" if night.hosted else "rematch", lambda: next_game(stage, night)
            ),
            Action("rematch", "", lambda: next_game(stage, night)),
            Action("standings", "standings", lambda: stage.open(NightPage(stage, night))),
            Action("players", "", lambda: change_players(stage, night)),
        ]

    def headline(self) -> tuple[str, str]:
        """The banner, and the sentence under it."""
        table = self.session.table
        name = table.setup.side_name(table.leaders[0])
        verb = "win" if len(table.winners) > 1 else "wins"
        return "A draw!" if len(table.leaders) > 1 else f"{name} {verb}!", result(table)

    def footnote(self) -> Line:
        if self.night.played < 2 and not self.night.hosted:
            return []
        line = [(f"After {counted(self.night.played, 'game')}, wins:", "muted")]
        for row in self.night.standings():
            line += [("  ", ""), named(row.player), (f" {row.wins}", "bold")]
        return line

    def press(self, key: Key) -> None:
        if self.listening:
            self._scroll.press(key)

    def draw(self, canvas: Canvas) -> None:
        table, recorder = self.session.table, self.session.recorder
        body = header(canvas, "SWIPE", [("final score", "muted")])
        # The first award is for the score, which needs no repeating.
        awards = award_lines(self.night.awards(recorder.journal.id)[1:], body.width - 4)
        roomy = body.height >= _TALL
        room = body.height - (len(awards) + 14 if roomy else 11)
        lines = tally_lines(table, min(body.width - 4, _WIDEST), room)
        if awards and len(lines) + len(awards) + 11 <= body.height:
            lines += [[], *awards]
        spare = body.height - len(lines) - 5
        top = min(max(spare, 1), max(spare * 3 // 4, 5))
        inks = [colour(table.setup.players[side]) for side in table.leaders] + ["accent"]
        cry, sentence = self.headline()
        self.draw_cry(body.area(0, 0, height=top), cry, inks)
        body.centre(top, sentence, "bold")
        width = max(map(width_of, lines))
        self._scroll.draw(
            body.area(0, top + 2, height=body.height - top - 4).middle(max(width, 40)), lines
        )
        if list(recorder.news) != self._news_then:
            body.centre(body.height - 2, recorder.news[-1].text, "accent")
        body.centre(body.height - 1, self.footnote())

    def _recounting(self, action: Action) -> Callable[[], None]:
        def run() -> None:
            assert action.run
            action.run()
            self.count()

        return run

    def count(self) -> None:
        """Take down the result as it now stands."""
        self.night.note(self.session.recorder.journal.id, self.session.recorder.game)
        if not self.session.table.over:
            self.stage.back_to(self.table_page)

    def _review(self) -> None:
        from swipe_tui.ui.review.flow import open_review

        open_review(self.stage, self.session.recorder.game, self.session.recorder.dictionary)
