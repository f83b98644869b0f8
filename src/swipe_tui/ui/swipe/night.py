"""A night's standings between games, and its closing screen."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby

from swipe_tui.play.swipe.awards import awards
from swipe_tui.play.swipe.catch_up import Suggestion
from swipe_tui.play.swipe.night import Night
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import Player
from swipe_tui.storage.statistics import Award, Standing, ranks
from swipe_tui.text import counted, listed
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.dialogs import PANEL_TEXT, Dialog, Scroll
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.menu import Item, switch
from swipe_tui.ui.kit.prose import colour, columns, headings, meter, named
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.swipe.night_options import night_options
from swipe_tui.ui.swipe.podium import LEAST_HEIGHT, draw_ladder, draw_podium, podium_height

Job = Callable[[], object]
_LEAST_BAR = 10
_ARROW = " → "
_TITLE, _DIALOG = 17, 72
NO_BOTS = "Awards and records are for people: bots are left out."


def standings_lines(rows: Sequence[Standing], width: int = 0) -> list[Line]:
    """Any of `width` that is left over goes to a bar of each player's points."""
    placed = any(row.placing is not None for row in rows)
    names = [*["Placing"] * placed, "Wins", "Games", "Points", "Average", "Swipes"]
    cells = [headings("", "Player", *names)]
    for rank, row in zip(ranks(rows), rows, strict=True):
        average = round(row.points / row.games)
        first, *rest = *[row.placing] * placed, row.wins, row.games, row.points, average, row.swipes
        cells.append([(f"{rank}.", "muted"), named(row.player), (str(first), "bold")])
        cells[-1] += [(str(figure), "") for figure in rest]
    titles, *lines = columns(cells, "><" + ">" * len(names))
    sizes = [row.placing or 0 if placed else row.points for row in rows]
    room, most = width - width_of(titles) - 2, max(sizes, default=0)
    if room >= _LEAST_BAR and most:
        for place, row in enumerate(rows):
            bar, _ = meter(sizes[place] / most, room, colour(row.player))
            lines[place] = [*lines[place], ("  ", ""), bar]
    return [titles, *lines]


def award_lines(given: Sequence[Award], width: int, players: Iterable[Player]) -> list[Line]:
    """Those who share an award share its line, as far as it goes."""
    names = max((width_of(award.player.name) for award in given), default=0)
    room, lines = max(width - _TITLE - names - 2, 20), list[Line]()
    for title, shared in groupby(given, lambda award: award.title):
        for place, (_, player, text) in enumerate(shared):
            feat = shorten(_abridged(text, room), room)
            more = [("  ·  ", "muted"), named(player), (f" {feat}", "")]
            if place and width_of(lines[-1]) + width_of(more) <= width:
                lines[-1] = [*lines[-1], *more]
            else:
                label, gap = "" if place else title, " " * (names + 2 - width_of(player.name))
                lines.append([(label.ljust(_TITLE), "accent"), named(player), (gap + feat, "")])
    if lines and any(player.bot for player in players):
        lines.append([(NO_BOTS, "muted")])
    return lines


def _abridged(text: str, width: int) -> str:
    """A long lineage loses its middle, since its last word is the point."""
    forms = text.split(_ARROW)
    while width_of(text) > width and len(forms) > 2:
        del forms[1]
        text = _ARROW.join([forms[0], "…", *forms[1:]])
    return text


class NightPage(Dialog):
    """`heard` is told when a phone has acted."""

    def __init__(
        self, stage: Stage, night: Night, heard: Job, play: Job, change: Job, close: Job
    ) -> None:
        def items() -> list[Item]:
            end = Item("End the night: champion and awards", close, key="e")
            if night.decided:
                return [end]
            return [
                Item(f"Play game {night.played + 1}", play, key="n"),
                Item("Join, leave or change the rules", change, key="p"),
                end,
                *night_options(night),
            ]

        of = f" of {night.best_of}" if night.best_of else ""
        super().__init__(stage, f"Standings after game {night.played}{of}", [], items)
        self.night, self._heard = night, heard

    def refresh(self) -> None:
        self._heard()

    def draw(self, canvas: Canvas) -> None:
        standings = self.night.standings()
        self.text = standings_lines(standings, PANEL_TEXT)
        spare = canvas.area(0, 0, canvas.width - _DIALOG)
        used = draw_ladder(spare, standings) if self.stage.blocks else 0
        super().draw(canvas.area(used, 0))


class CatchUpPage(Dialog):
    """`play` is given the players whose new handicaps were taken."""

    def __init__(
        self, stage: Stage, suggested: Sequence[Suggestion], play: Callable[[list[Player]], object]
    ) -> None:
        text = ["These would make the next game closer, and last only tonight."]
        super().__init__(stage, "Even things up?", text, self._items)
        self.suggested, self._play = suggested, play
        self._taken = {each.player: True for each in suggested}

    def _items(self) -> list[Item]:
        taken = [player for player, on in self._taken.items() if on]
        return [
            Item("Play with these", partial(self._play, taken), key="y"),
            Item("Play as we are", partial(self._play, []), key="n"),
            *(
                switch(
                    f"{player.name}: {change}",
                    self._taken[player],
                    partial(self._taken.__setitem__, player),
                    f"{player.name} scored {score}, and the others {others} on average.",
                )._replace(ink=f"{colour(player)} bold")
                for player, change, score, others in self.suggested
            ),
        ]


class ChampionPage(Finale):
    def __init__(self, stage: Stage, night: Night) -> None:
        super().__init__(stage)
        self.night, self._scroll = night, Scroll()
        self.awards = awards(list(night.cards.values()))
        stage.sound("win")

    def actions(self) -> list[Action]:
        return [Action("escape", "home", self.stage.home)]

    def press(self, key: Key) -> None:
        self._scroll.press(key)

    def draw(self, canvas: Canvas) -> None:
        night, champions = self.night, self.night.champions()
        body = header(canvas, "SWIPE NIGHT", [(counted(night.played, "game"), "muted")])
        standings = night.standings()
        given = award_lines(
            self.awards, min(body.width - 4, 100), (row.player for row in standings)
        )
        lines = [*standings_lines(standings, max(map(width_of, given), default=0)), [], *given]
        spare = body.height - len(lines) - 2
        steps = podium_height(max(spare // 2 - 1, min(spare - 4, LEAST_HEIGHT)))
        top = min(max(spare - steps - bool(steps), 1), body.height // 2)
        names = listed([player.name for player in champions])
        self.draw_cry(body.area(0, 0, height=top), names, [*map(colour, champions), "accent"])
        title = "are the champions" if len(champions) > 1 else "is the champion"
        body.centre(top, f"★ {names} {title}{_tie_break(standings)} ★", "accent bold")
        draw_podium(body.area(0, top + 2, height=steps), standings, self.stage.blocks)
        self._scroll.draw(body.area(0, top + 2 + steps).middle(max(map(width_of, lines))), lines)


def _tie_break(standings: Sequence[Standing]) -> str:
    best = standings[0]
    rival = next((row for row in standings if row.merit != best.merit), None)
    if rival is None or rival.placing != best.placing:
        return ""
    return ", on points" if rival.wins == best.wins else ", on wins" * (best.placing is not None)
