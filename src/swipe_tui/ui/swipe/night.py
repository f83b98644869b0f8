"""A night's standings between games, and its closing screen."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from swipe_tui.play.commands import ChangeSeat, Gather, Start
from swipe_tui.play.swipe.commands import Decline, EndNight
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.play.swipe.view import GameView, NightView, Suggestion
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import Player
from swipe_tui.swipe.scorecard import Award, Standing, champions, ranks
from swipe_tui.text import counted, listed
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.dialogs import PANEL_TEXT, Scroll, Text
from swipe_tui.ui.kit.evening_page import EveningMenu
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.menu import Item, switch
from swipe_tui.ui.kit.prose import colour, columns, headings, meter, named
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.phones.flow import invitation, phones_action
from swipe_tui.ui.swipe.options import scoring_options
from swipe_tui.ui.swipe.page import SwipePage
from swipe_tui.ui.swipe.podium import LEAST_HEIGHT, draw_ladder, draw_podium, podium_height

_LEAST_BAR = 10
_ARROW = " → "
_TITLE, _DIALOG = 17, 72
NO_BOTS = "Awards and records are for people: bots are left out."


def standings_lines(rows: Sequence[Standing], width: int = 0) -> list[Line]:
    """Any of `width` that is left over goes to a bar of each player's points."""
    placed = any(row.placing is not None for row in rows)
    names = ["Wins", "Games", "Points", "Average", "Swipes"]
    if placed:
        names.insert(0, "Placing")
    cells = [headings("", "Player", *names)]
    for rank, row in zip(ranks(rows), rows, strict=True):
        average = round(row.points / row.games)
        figures = row.placing, row.wins, row.games, row.points, average, row.swipes
        first, *rest = figures if placed else figures[1:]
        cells.append([(f"{rank}.", "muted"), named(row.player), (str(first), "bold")])
        cells[-1] += [(str(figure), "") for figure in rest]
    titles, *lines = columns(cells, "><" + ">" * len(names))
    sizes = [row.placing or 0 if placed else row.points for row in rows]
    room = width - width_of(titles) - 2
    most = max(sizes, default=0)
    if room >= _LEAST_BAR and most:
        for place, row in enumerate(rows):
            bar, _ = meter(sizes[place] / most, room, colour(row.player))
            lines[place] = [*lines[place], ("  ", ""), bar]
    return [titles, *lines]


def award_lines(given: Sequence[Award], width: int, players: Iterable[Player]) -> list[Line]:
    """Those who share an award share its line, as far as it goes."""
    names = max((width_of(award.player.name) for award in given), default=0)
    room = max(width - _TITLE - names - 2, 20)
    lines = list[Line]()
    for title, shared in groupby(given, lambda award: award.title):
        for place, (_, player, text) in enumerate(shared):
            feat = shorten(_abridged(text, room), room)
            more = [("  ·  ", "muted"), named(player), (f" {feat}", "")]
            if place and width_of(lines[-1]) + width_of(more) <= width:
                lines[-1] = [*lines[-1], *more]
            else:
                label = "" if place else title
                gap = " " * (names + 2 - width_of(player.name))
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


class StandingsPage(EveningMenu[GameView, NightView]):
    def text(self) -> Text:
        lines = standings_lines(self.view.night.standings, PANEL_TEXT)
        join = invitation(self.window)
        return [*lines, join] if join else lines

    def actions(self) -> list[Action]:
        code = phones_action(self.window, "joining code" if self.window.phones else "")
        return [*super().actions(), code]

    def items(self) -> list[Item]:
        end = Item("End the night: champion and awards", partial(self.send, EndNight()), key="e")
        if self.view.night.decided:
            return [end]
        return [
            Item(f"Play game {self.view.night.played + 1}", partial(self.send, Start()), key="n"),
            Item("Join, leave or change the rules", partial(self.send, Gather()), key="p"),
            end,
            *scoring_options(self),
        ]

    def draw(self, canvas: Canvas) -> None:
        spare = canvas.area(0, 0, canvas.width - _DIALOG)
        used = draw_ladder(spare, self.view.night.standings) if self.window.blocks else 0
        super().draw(canvas.area(used, 0))


class CatchUpPage(EveningMenu[GameView, NightView]):
    def text(self) -> Text:
        return ["These would make the next game closer, and last only tonight."]

    def items(self) -> list[Item]:
        return [
            Item("Play with these", partial(self.send, Start()), key="y"),
            Item("Play as we are", partial(self.send, Decline()), key="n"),
            *map(self._switch, self.view.night.suggestions),
        ]

    def _switch(self, suggestion: Suggestion) -> Item:
        player, score, others = suggestion.player, suggestion.score, suggestion.others
        return switch(
            f"{player.name}: {suggestion.change}",
            player in self.view.players,
            partial(self._take, suggestion),
            f"{player.name} scored {score}, and the others {others} on average.",
        )._replace(ink=f"{colour(player)} bold")

    def _take(self, suggestion: Suggestion, taken: bool) -> None:
        player = suggestion.player if taken else replace(suggestion.player, handicap=suggestion.had)
        self.send(ChangeSeat(player.id, player))


class ChampionPage(SwipePage, Finale):
    def __init__(self, window: Window, evening: SwipeEvening) -> None:
        super().__init__(window, evening)
        self._scroll = Scroll()
        window.sound("win")

    def actions(self) -> list[Action]:
        return [Action("escape", "home", self.window.home)]

    def press(self, key: Key) -> None:
        self._scroll.press(key)

    def draw(self, canvas: Canvas) -> None:
        night, standings = self.view.night, self.view.night.standings
        body = header(canvas, "SWIPE NIGHT", [(counted(night.played, "game"), "muted")])
        given = award_lines(
            night.awards, min(body.width - 4, 100), (row.player for row in standings)
        )
        lines = [*standings_lines(standings, max(map(width_of, given), default=0)), [], *given]
        spare = body.height - len(lines) - 2
        steps = podium_height(max(spare // 2 - 1, min(spare - 4, LEAST_HEIGHT)))
        top = min(max(spare - steps - 1 if steps else spare, 1), body.height // 2)
        winners = champions(standings)
        names = listed([player.name for player in winners])
        self.draw_cry(body.area(0, 0, height=top), names, [*map(colour, winners), "accent"])
        body.centre(top, f"★ {self.view.prompt.headline}{_tie_break(standings)} ★", "accent bold")
        draw_podium(body.area(0, top + 2, height=steps), standings, self.window.blocks)
        self._scroll.draw(body.area(0, top + 2 + steps).middle(max(map(width_of, lines))), lines)


def _tie_break(standings: Sequence[Standing]) -> str:
    best = standings[0]
    rival = next((row for row in standings if row.merit != best.merit), None)
    if rival is None or rival.placing != best.placing:
        return ""
    if rival.wins == best.wins:
        return ", on points"
    return "" if best.placing is None else ", on wins"
