"""The final score."""

from collections.abc import Callable

from swipe_tui.seats.keys import Key
from swipe_tui.swipe.commentary import result
from swipe_tui.swipe.table import Table, Word
from swipe_tui.text import counted
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.dialogs import Scroll
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.page import Action, header
from swipe_tui.ui.kit.prose import colour, named, pack
from swipe_tui.ui.swipe.flow import change_players, close_night, next_game
from swipe_tui.ui.swipe.night import NightPage, award_lines
from swipe_tui.ui.swipe.table import TablePage


class ResultsPage(Finale):
    """It sits on the table's page, since a challenge or an undo can still change the game."""

    def __init__(self, table_page: TablePage) -> None:
        super().__init__(table_page.stage)
        self.table_page = table_page
        self.session, self.night = table_page.session, table_page.night
        self._scroll = Scroll()
        self._news_then = list(self.session.sitting.news)
        self.count()
        self.stage.ring()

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
        return [*self.next_actions(), Action("v", "review", self._review), home, *rulings]

    def next_actions(self) -> list[Action]:
        """What comes after this game."""
        stage, night = self.stage, self.night
        if night.decided:
            return [Action("enter", "crown the champion", lambda: close_night(stage, night))]
        return [
            Action(
                "enter", "next game" if night.hosted else "rematch", lambda: next_game(stage, night)
            ),
            Action("r", "", lambda: next_game(stage, night)),
            Action("s", "standings", lambda: stage.open(NightPage(stage, night))),
            Action("p", "", lambda: change_players(stage, night)),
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
        table, sitting = self.session.table, self.session.sitting
        body = header(canvas, "SWIPE", [("final score", "muted")])
        lines = _tallies(table, min(body.width - 4, 140), body.height - 11)
        # The first award is for the score, which needs no repeating.
        awards = award_lines(self.night.awards(sitting.journal.id)[1:], body.width - 4)
        if awards and len(lines) + len(awards) + 11 <= body.height:
            lines += [[], *awards]
        spare = body.height - len(lines) - 5
        top = min(max(spare, 1), max(spare * 2 // 3, 5))
        inks = [colour(table.setup.players[side]) for side in table.leaders] + ["accent"]
        cry, sentence = self.headline()
        self.draw_cry(body.area(0, 0, height=top), cry, inks)
        body.centre(top, sentence, "bold")
        width = max(map(width_of, lines))
        self._scroll.draw(
            body.area(0, top + 2, height=body.height - top - 4).middle(max(width, 40)), lines
        )
        if list(sitting.news) != self._news_then:
            body.centre(body.height - 2, sitting.news[-1].text, "accent")
        body.centre(body.height - 1, self.footnote())

    def _recounting(self, action: Action) -> Callable[[], None]:
        def run() -> None:
            assert action.run
            action.run()
            self.count()

        return run

    def count(self) -> None:
        """Take down the result as it now stands."""
        self.night.note(self.session.sitting.journal.id, self.session.sitting.game)
        if not self.session.table.over:
            self.stage.back_to(self.table_page)

    def _review(self) -> None:
        from swipe_tui.ui.review.flow import open_review

        open_review(self.stage, self.session.sitting.game, self.session.sitting.dictionary)


def _tallies(table: Table, width: int, height: int) -> list[Line]:
    """Each side with its words and their points: as tiles if there is room, else as text."""
    roomy = _side_lines(table, width, roomy=True)
    return roomy if len(roomy) <= height else _side_lines(table, width, roomy=False)


def _side_lines(table: Table, width: int, roomy: bool) -> list[Line]:
    setup = table.setup
    names = min(max(width_of(setup.side_name(side)) for side in setup.sides), 20)
    lines: list[Line] = []
    for side in sorted(setup.sides, key=table.score, reverse=True):
        hue, name = colour(setup.players[side]), shorten(setup.side_name(side), names)
        label: Line = [
            ("★ " if side in table.leaders else "  ", "accent"),
            (name + " " * (names - width_of(name)), f"{hue} bold"),
            (f" {table.score(side):3}   ", "bold"),
        ]
        words = sorted(table.rack(side), key=table.points, reverse=True)
        atoms = [_word_points(table, word, hue, roomy) for word in words] or [
            [("no words", "muted")]
        ]
        if hints := sum(setup.together(seat, side) for seat in table.hints):
            atoms.append([(f"(with {counted(hints, 'hint')})", "accent")])
        for line in pack(atoms, width - width_of(label), gap=2 + roomy):
            lines += [[*label, *line], []] if roomy else [[*label, *line]]
            label = [(" " * width_of(label), "")]
    return lines[:-1] if roomy else lines


def _word_points(table: Table, word: Word, hue: str, roomy: bool) -> Line:
    bonus = table.bonus(word)
    return [
        (f" {' '.join(word.tiles)} ", f"bold ink on {hue}")
        if roomy
        else (word.tiles, f"{hue} bold"),
        (f" {table.points(word) - bonus}", ""),
        (f"+{bonus}" if bonus else "", "accent bold"),
    ]
