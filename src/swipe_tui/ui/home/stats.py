"""All-time tables, head-to-heads and records."""

from swipe_tui.play.people import Stats
from swipe_tui.seats.keys import Key
from swipe_tui.text import counted
from swipe_tui.ui.home.players import PlayersPage
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import Scroll, panel
from swipe_tui.ui.kit.prose import columns, heading, named, pack
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.swipe.night import award_lines, standings_lines
from swipe_tui.ui.swipe.podium import draw_podium, podium_height

_WIDEST = 116


class StatsPage(Page):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._scroll = Scroll()

    def shown(self, now: float) -> None:
        self.stats = Stats(self.resources)

    def actions(self) -> list[Action]:
        players = Action(
            "p",
            "rename, merge or remove players",
            lambda: self.window.open(PlayersPage(self.window)),
        )
        return [Action("↑↓", "scroll"), players, *super().actions()]

    def press(self, key: Key) -> None:
        self._scroll.press(key)

    def draw(self, canvas: Canvas) -> None:
        body = header(canvas, "STATS", [("all time", "muted")]).area(0, 1)
        if not self.stats.standings:
            inside = panel(body, "No finished games yet", 1, blocks=self.window.blocks)
            inside.put(0, 0, "Standings, records and head-to-heads will show here.")
            return
        width = min(body.width - 4, _WIDEST)
        rivalries = [
            [
                named(row.player),
                (f"{row.wins} – {row.losses}", "bold"),
                named(row.rival),
                (f"{drawn} drawn" if (drawn := row.games - row.wins - row.losses) else "", "muted"),
            ]
            for row in self.stats.rivalries
        ]
        lines: list[Line] = [
            heading("Standings"),
            *standings_lines(self.stats.standings, width),
            [],
            *self._history(width),
            heading("Records"),
            *award_lines(self.stats.records, width, (row.player for row in self.stats.standings)),
            [],
            heading("Head to head"),
            *pack(columns(rivalries, ">><<") if rivalries else [], width),
        ]
        steps = podium_height(body.height - len(lines) - 1)
        body = body.middle(width, steps + len(lines))
        draw_podium(body.area(0, 0, height=steps), self.stats.standings, self.window.blocks)
        self._scroll.draw(body.area(0, steps), lines)

    def _history(self, width: int) -> list[Line]:
        if not self.stats.nights:
            return []
        titles: list[Line] = [
            [("★ ", "accent"), named(row.player), (f" {counted(row.nights, 'night')}", "")]
            for row in self.stats.champions
        ]
        lines = [heading("Nights and champions"), *pack(titles, width, gap=3)]
        for date, games, champions, players in self.stats.nights:
            when = f"{date}  {counted(games, 'game'):<8}  "
            order: list[Line] = [
                [("★ ", "accent"), named(each)] if each in champions else [(each.name, "")]
                for each in players
            ]
            for place, line in enumerate(pack(order, width - len(when))):
                lines.append([(" " * len(when) if place else when, "muted"), *line])
        return [*lines, []]
