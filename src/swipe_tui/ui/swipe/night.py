"""A night's standings between games, and its closing screen."""

from collections.abc import Sequence

from swipe_tui.play.swipe.night import Night
from swipe_tui.seats.keys import Key
from swipe_tui.storage.statistics import Award, Standing
from swipe_tui.text import counted, listed
from swipe_tui.ui.kit.canvas import Canvas, Line, width_of
from swipe_tui.ui.kit.dialogs import Dialog, Scroll
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.page import Action, header
from swipe_tui.ui.kit.prose import colour, columns, headings, named
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.swipe.flow import change_players, close_night, next_game


def standings_lines(rows: Sequence[Standing]) -> list[Line]:
    cells = [headings("", "Player", "Wins", "Games", "Points", "Average", "Swipes")]
    for rank, row in enumerate(rows, 1):
        figures = (row.games, row.points, round(row.points / row.games), row.swipes)
        cells.append([(f"{rank}.", "muted"), named(row.player), (str(row.wins), "bold")])
        cells[-1] += [(str(figure), "") for figure in figures]
    return columns(cells, "><>>>>>")


def award_lines(awards: Sequence[Award], width: int) -> list[Line]:
    cells = [[(title, "accent"), named(player), (text, "")] for title, player, text in awards]
    names = max((width_of(award.player.name) for award in awards), default=0)
    return columns(cells, "<<<", most=max(width - names - 19, 20)) if cells else []


class NightPage(Dialog):
    def __init__(self, stage: Stage, night: Night) -> None:
        of = f" of {night.best_of}" if night.best_of else ""
        title = f"Standings after game {night.played}{of}"
        super().__init__(stage, title, standings_lines(night.standings()), self._items)
        self.night = night

    def _items(self) -> list[Item]:
        stage, night = self.stage, self.night
        close = Item(
            "End the night: champion and awards", lambda: close_night(stage, night), key="e"
        )
        if night.decided:
            return [close]
        return [
            Item(f"Play game {night.played + 1}", lambda: next_game(stage, night), key="n"),
            Item("Join, leave or change the rules", lambda: change_players(stage, night), key="p"),
            close,
        ]


class ChampionPage(Finale):
    def __init__(self, stage: Stage, night: Night) -> None:
        super().__init__(stage)
        self.night, self._scroll = night, Scroll()
        stage.ring()

    def actions(self) -> list[Action]:
        return [Action("escape", "home", self.stage.home)]

    def press(self, key: Key) -> None:
        self._scroll.press(key)

    def draw(self, canvas: Canvas) -> None:
        night, champions = self.night, self.night.champions()
        body = header(canvas, "SWIPE NIGHT", [(counted(night.played, "game"), "muted")])
        lines = [
            *standings_lines(night.standings()),
            [],
            *award_lines(night.awards(), body.width - 4),
        ]
        top = min(max(body.height - len(lines) - 2, 1), body.height // 2)
        names = listed([player.name for player in champions])
        self.draw_cry(body.area(0, 0, height=top), names, [*map(colour, champions), "accent"])
        title = "are the champions" if len(champions) > 1 else "is the champion"
        body.centre(top, f"★ {names} {title} ★", "accent bold")
        self._scroll.draw(body.area(0, top + 2).middle(max(map(width_of, lines))), lines)
