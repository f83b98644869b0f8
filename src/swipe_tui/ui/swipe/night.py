"""A night's standings between games, and its closing screen."""

from collections.abc import Callable, Sequence

from swipe_tui.play.swipe.night import Night
from swipe_tui.seats.keys import Key
from swipe_tui.storage.statistics import Award, Standing
from swipe_tui.text import counted, listed
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, width_of
from swipe_tui.ui.kit.dialogs import Dialog, Scroll
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.menu import Item
from swipe_tui.ui.kit.prose import colour, columns, headings, meter, named
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.swipe.podium import draw_podium, podium_height

Job = Callable[[], object]
_LEAST_BAR = 10
_ARROW = " → "


def standings_lines(rows: Sequence[Standing], width: int = 0) -> list[Line]:
    """Any of `width` that is left over goes to a bar of each player's points."""
    cells = [headings("", "Player", "Wins", "Games", "Points", "Average", "Swipes")]
    for rank, row in enumerate(rows, 1):
        figures = (row.games, row.points, round(row.points / row.games), row.swipes)
        cells.append([(f"{rank}.", "muted"), named(row.player), (str(row.wins), "bold")])
        cells[-1] += [(str(figure), "") for figure in figures]
    titles, *lines = columns(cells, "><>>>>>")
    room, most = width - width_of(titles) - 2, max((row.points for row in rows), default=0)
    if room >= _LEAST_BAR and most:
        for place, row in enumerate(rows):
            bar, _ = meter(row.points / most, room, colour(row.player))
            lines[place] = [*lines[place], ("  ", ""), bar]
    return [titles, *lines]


def award_lines(awards: Sequence[Award], width: int) -> list[Line]:
    names = max((width_of(award.player.name) for award in awards), default=0)
    room = max(width - names - 19, 20)
    cells = [
        [(title, "accent"), named(player), (_abridged(text, room), "")]
        for title, player, text in awards
    ]
    return columns(cells, "<<<", most=room) if cells else []


def _abridged(text: str, width: int) -> str:
    """A long lineage loses its middle, since its last word is the point."""
    forms = text.split(_ARROW)
    while width_of(text) > width and len(forms) > 2:
        del forms[1]
        text = _ARROW.join([forms[0], "…", *forms[1:]])
    return text


class NightPage(Dialog):
    def __init__(self, stage: Stage, night: Night, play: Job, change: Job, close: Job) -> None:
        items = [
            Item(f"Play game {night.played + 1}", play, key="n"),
            Item("Join, leave or change the rules", change, key="p"),
            Item("End the night: champion and awards", close, key="e"),
        ][-1 if night.decided else 0 :]
        of = f" of {night.best_of}" if night.best_of else ""
        title = f"Standings after game {night.played}{of}"
        super().__init__(stage, title, standings_lines(night.standings()), lambda: items)
        self.night = night


class ChampionPage(Finale):
    def __init__(self, stage: Stage, night: Night) -> None:
        super().__init__(stage)
        self.night, self._scroll = night, Scroll()
        stage.sound("win")

    def actions(self) -> list[Action]:
        return [Action("escape", "home", self.stage.home)]

    def press(self, key: Key) -> None:
        self._scroll.press(key)

    def draw(self, canvas: Canvas) -> None:
        night, champions = self.night, self.night.champions()
        body = header(canvas, "SWIPE NIGHT", [(counted(night.played, "game"), "muted")])
        standings, awards = night.standings(), award_lines(night.awards(), body.width - 4)
        lines = [*standings_lines(standings, max(map(width_of, awards), default=0)), [], *awards]
        spare = body.height - len(lines) - 2
        steps = podium_height(spare // 2 - 1)
        top = min(max(spare - steps - bool(steps), 1), body.height // 2)
        names = listed([player.name for player in champions])
        self.draw_cry(body.area(0, 0, height=top), names, [*map(colour, champions), "accent"])
        title = "are the champions" if len(champions) > 1 else "is the champion"
        level = sum(row.wins == standings[0].wins for row in standings) > len(champions)
        body.centre(top, f"★ {names} {title}{', on points' * level} ★", "accent bold")
        draw_podium(body.area(0, top + 2, height=steps), standings, self.stage.blocks)
        self._scroll.draw(body.area(0, top + 2 + steps).middle(max(map(width_of, lines))), lines)
