"""The final score."""

from collections.abc import Callable, Sequence

from swipe_tui.play.swipe.awards import awards
from swipe_tui.play.swipe.night import Night
from swipe_tui.play.swipe.session import Session
from swipe_tui.seats.keys import Key
from swipe_tui.swipe.scorecard import AWARDS
from swipe_tui.text import counted, listed
from swipe_tui.ui.explore.flow import open_explorer
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, width_of
from swipe_tui.ui.kit.dialogs import Scroll
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.prose import named
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.swipe.lookup import LookupPage
from swipe_tui.ui.swipe.night import award_lines
from swipe_tui.ui.swipe.rulings import RULINGS, ask, room_actions
from swipe_tui.ui.swipe.tallies import tally_lines

_TALL, _WIDEST = 32, 180


class ResultsPage(Finale):
    """It sits on the table's page, since a challenge or an undo can still change the game.

    `onward` gives the ways on from here. The first is also taken when every phone is ready.
    """

    key_map = "results"

    def __init__(
        self, stage: Stage, session: Session, night: Night, onward: Callable[[], Sequence[Action]]
    ) -> None:
        super().__init__(stage)
        self.session, self.night, self._onward = session, night, onward
        self.view = session.view(None)
        self._scroll, self._news_then = Scroll(), self.view.news
        self._all_ready = False
        stage.sound("win" if session.table.winners else "word")

    def shown(self, now: float) -> None:
        super().shown(now)
        self._rating = _rating_news(self.session)
        self.refresh()

    def refresh(self) -> None:
        self.view = view = self.session.view(None)
        people = [seat for seat in view.seats if not (seat.left or seat.player.bot)]
        if view.phase != "over":
            self.stage.back()
        elif view.question:
            ask(self.stage, self.session, view.question)
        elif self._all_ready != all(seat.ready for seat in people):
            # Only as the last gets ready, so that the host can come back here from what follows.
            self._all_ready = not self._all_ready
            if self._all_ready and (go_on := self._onward()[0].run):
                go_on()

    def actions(self) -> list[Action]:
        if not self.listening:
            return []
        home = Action("escape", "home", self.stage.home)
        words, dictionary = self.view.table.words, self.session.recorder.dictionary
        looking = [
            Action(
                "look_up",
                "words",
                lambda: self.stage.open(
                    LookupPage(self.stage, self.view, dictionary, self._explore)
                ),
            ),
            Action("explore", "", lambda: self._explore(max(words, key=lambda w: w.points).text)),
        ] * bool(words)
        return [
            *self._onward(),
            home,
            *room_actions(self, self.session, self.session.available(None), RULINGS),
            *looking,
        ]

    def _explore(self, word: str) -> None:
        open_explorer(self.stage, word, self.session.recorder.dictionary, self.view.rules)

    def headline(self) -> tuple[str, str]:
        """The banner, and the sentence under it."""
        leaders = [rack.name for rack in self.view.table.racks if rack.leads]
        verb = "win" if sum(seat.won for seat in self.view.seats) > 1 else "wins"
        return "A draw!" if len(leaders) > 1 else f"{leaders[0]} {verb}!", self.view.result

    def footnote(self) -> Line:
        line = [(f"{self._rating}  ", "accent bold")] * bool(self._rating)
        if self.night.played < 2 and not self.night.hosted:
            return line
        by = "placing points" if self.night.placing else "wins"
        line += [(f"After {counted(self.night.played, 'game')}, {by}:", "muted")]
        for row in self.night.standings():
            figure = row.wins if row.placing is None else row.placing
            line += [("  ", ""), named(row.player), (f" {figure}", "bold")]
        return line

    def press(self, key: Key) -> None:
        if self.listening:
            self._scroll.press(key)

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        ready = listed([seat.player.name for seat in view.seats if seat.ready])
        body = header(
            canvas, "SWIPE", [("final score", "muted")], [(f"Ready: {ready}", "good")] * bool(ready)
        )
        given = self._award_lines(min(body.width - 4, 100))
        room = body.height - (len(given) + 14 if body.height >= _TALL else 11)
        lines = tally_lines(view, min(body.width - 4, _WIDEST), room, self.stage.blocks)
        most = max(body.height - len(lines) - 5, 1)
        lines += [[], *given] * bool(given)
        top = min(most, max((body.height - len(lines) - 5) * 3 // 4, 5))
        inks = [f"p{rack.colour}" for rack in view.table.racks if rack.leads] + ["accent"]
        cry, sentence = self.headline()
        self.draw_cry(body.area(0, 0, height=top), cry, inks)
        body.centre(top, sentence, "bold")
        width = max(map(width_of, lines))
        self._scroll.draw(
            body.area(0, top + 2, height=body.height - top - 4).middle(max(width, 40)), lines
        )
        if view.news != self._news_then:
            body.centre(body.height - 2, view.news[0].text, "accent")
        body.centre(body.height - 1, self.footnote())

    def _award_lines(self, width: int) -> list[Line]:
        card = self.night.cards.get(self.session.recorder.journal.id)
        # The score needs no repeating.
        given = [each for each in awards([card] if card else []) if each.title != AWARDS["score"]]
        return award_lines(given, width, self.session.players)


def _rating_news(session: Session) -> str:
    persons, journal = [each for each in session.players if not each.bot], session.recorder.journal
    if not len(persons) == 1 < len(session.players):
        return ""
    # The rating's library is slow to import, and most games do without it.
    from swipe_tui.play.practice.ladder import Ladder

    return Ladder(journal.store, persons[0]).news(journal.id)
