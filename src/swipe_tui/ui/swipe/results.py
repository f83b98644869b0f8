"""The final score, and each side's words with their points."""

from functools import partial

from swipe_tui.play.commands import Gather, Start
from swipe_tui.play.swipe.commands import EndNight, ShowStandings
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.play.swipe.table_view import WordView
from swipe_tui.play.swipe.view import GameView
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import people
from swipe_tui.swipe.scorecard import AWARDS
from swipe_tui.text import counted
from swipe_tui.ui.explore.flow import open_explorer
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, shorten, width_of
from swipe_tui.ui.kit.dialogs import Scroll
from swipe_tui.ui.kit.finale import Finale
from swipe_tui.ui.kit.lettering import block_rows
from swipe_tui.ui.kit.prose import named, pack
from swipe_tui.ui.kit.tiles import RAISED, SLIM, STRIP, TINY, Size, tile_lines
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.phones.flow import invitation, phones_action
from swipe_tui.ui.review.flow import open_review
from swipe_tui.ui.swipe.challenge import ask
from swipe_tui.ui.swipe.lookup import LookupPage
from swipe_tui.ui.swipe.night import award_lines
from swipe_tui.ui.swipe.page import SwipePage, ruling_actions

_TALL, _WIDEST = 32, 180
_LONGEST_LABEL = 20
_LOUD, _SCORE_WIDTH = 150, 17


class ResultsPage(SwipePage, Finale):
    """A challenge can still change the score here, and an undo can take the ending back."""

    key_map = "results"
    evening: SwipeEvening

    def __init__(self, window: Window, evening: SwipeEvening) -> None:
        super().__init__(window, evening)
        self._scroll, self._news_then = Scroll(), self.game.news
        self._rating = ""
        window.sound("win" if any(seat.won for seat in self.game.seats) else "word")

    def shown(self, now: float) -> None:
        players = self.view.players
        if len(people(players)) == 1 < len(players):
            # The rating's library is slow to import, and most games do without it.
            from swipe_tui.play.practice.ladder import rating_news

            self._rating = rating_news(self.evening)
        super().shown(now)

    def refresh(self) -> None:
        if self.window.pages[-1] is self:
            ask(self, self.evening.dictionary)

    def ways_on(self) -> list[Action]:
        night = self.view.night
        if night.decided:
            return [self.action("enter", "crown the champion", EndNight())]
        return [
            self.action("enter", "next game" if night.plan.series.hosted else "rematch", Start()),
            self.action("rematch", "", Start()),
            self.action("standings", "standings", ShowStandings()),
            self.action("players", "", Gather()),
        ]

    def actions(self) -> list[Action]:
        if not self.listening:
            return []
        actions = [
            *self.ways_on(),
            Action("review", "review", partial(open_review, self.window, self.evening)),
            Action("escape", "home", self.window.home),
            *ruling_actions(self),
            phones_action(self.window, "joining code" if self.window.phones else ""),
        ]
        if best := max(self.game.table.words, key=lambda word: word.points, default=None):
            actions.append(Action("look_up", "words", self._look_up))
            actions.append(Action("explore", "", partial(self._explore, best.text)))
        return actions

    def _look_up(self) -> None:
        self.window.open(LookupPage(self.window, self.game, self.evening.dictionary, self._explore))

    def _explore(self, word: str) -> None:
        open_explorer(self.window, word, self.evening.dictionary, self.game.rules)

    def headline(self) -> tuple[str, str]:
        """The banner, and the sentence under it."""
        prompt = self.view.prompt
        return prompt.headline, prompt.detail

    def aside(self) -> Line:
        """Above the footnote, while there is no news."""
        return invitation(self.window)

    def footnote(self) -> Line:
        night, series = self.view.night, self.view.night.plan.series
        line = [(f"{self._rating}  ", "accent bold")] if self._rating else []
        if night.played < 2 and not series.hosted:
            return line
        by = "placing points" if series.placing else "wins"
        line += [(f"After {counted(night.played, 'game')}, {by}:", "muted")]
        for row in night.standings:
            figure = row.wins if row.placing is None else row.placing
            line += [("  ", ""), named(row.player), (f" {figure}", "bold")]
        return line

    def press(self, key: Key) -> None:
        if self.listening and not self.hear_ready(key):
            self._scroll.press(key)

    def draw(self, canvas: Canvas) -> None:
        view = self.game
        body = header(canvas, "SWIPE", [("final score", "muted")], self.readiness())
        given = self._award_lines(min(body.width - 4, 100))
        room = body.height - len(given) - (14 if body.height >= _TALL else 9)
        lines = tally_lines(view, min(body.width - 4, _WIDEST), room, self.window.blocks)
        if given:
            lines += [[], *given]
        spare = max(body.height - len(lines) - 4, 1)
        top = min(spare, max(spare * 3 // 4, 5))
        inks = [f"p{rack.colour}" for rack in view.table.racks if rack.leads] + ["accent"]
        cry, sentence = self.headline()
        self.draw_cry(body.area(0, 0, height=top), cry, inks)
        body.centre(top, sentence, "bold")
        width = max(map(width_of, lines))
        self._scroll.draw(
            body.area(0, top + 2, height=body.height - top - 4).middle(max(width, 40)), lines
        )
        if refusal := self.view.prompt.last_try:
            body.centre(body.height - 2, refusal, "bad")
        elif view.news != self._news_then:
            body.centre(body.height - 2, view.news[0].text, "accent")
        else:
            body.centre(body.height - 2, self.aside())
        body.centre(body.height - 1, self.footnote())

    def _award_lines(self, width: int) -> list[Line]:
        # The score needs no repeating.
        given = [each for each in self.view.night.awards if each.title != AWARDS["score"]]
        return award_lines(given, width, self.view.players)


def tally_lines(view: GameView, width: int, height: int, blocks: bool) -> list[Line]:
    """In the largest tiles that fit, or else as text."""
    for size in (RAISED, SLIM, STRIP):
        lines = _lines(view, width, size, blocks and size.height > 1 and width >= _LOUD)
        if len(lines) <= height and max(map(width_of, lines)) <= width:
            return lines
    return _lines(view, width, TINY)


def _lines(view: GameView, width: int, size: Size, loud: bool = False) -> list[Line]:
    """`loud` adds each score in block digits."""
    racks = sorted(view.table.racks, key=lambda rack: (rack.left, -rack.score))
    names = min(max(width_of(rack.name) for rack in racks), _LONGEST_LABEL)
    lines: list[Line] = []
    for rack in racks:
        hue, name = f"p{rack.colour}", shorten(rack.name, names)
        label: Line = [
            ("★ " if rack.leads else "  ", "accent"),
            (name + " " * (names - width_of(name)), f"{hue} bold"),
            (f" {rack.score:3}   ", "bold"),
        ]
        margin = _level(label, size)
        if loud:
            digits = block_rows(str(rack.score))
            margin = _beside(margin, [[(f"{row:>{_SCORE_WIDTH}}    ", hue)] for row in digits])
        words = sorted(rack.words, key=lambda word: -word.points)
        atoms = [_word_points(word, hue, size) for word in words]
        atoms = atoms or [_level([("no words", "muted")], size)]
        if rack.left:
            atoms.append(_level([("(left early)", "muted")], size))
        if hints := sum(seat.hints for seat in view.seats if seat.side == rack.side):
            atoms.append(_level([(f"(with {counted(hints, 'hint')})", "accent")], size))
        room = width - width_of(margin[0])
        gap = 2 if size is TINY else 3
        # An atom's rows are equally wide, so each row of the atoms breaks in the same places.
        for shelf in zip(*(pack(row, room, gap) for row in zip(*atoms, strict=True)), strict=True):
            lines += _beside(margin, list(shelf))
            if size is STRIP:
                lines.append([])
            margin = _level([(" " * width_of(margin[0]), "")], size)
    return lines[:-1] if size is STRIP else lines


def _word_points(word: WordView, hue: str, size: Size) -> list[Line]:
    bonus = word.bonus
    points = [(f"{word.points - bonus}", ""), (f"+{bonus}" if bonus else "", "accent bold")]
    if size is TINY:
        return [[(word.tiles, f"{hue} bold"), (" ", ""), *points]]
    if size is STRIP:
        return [[(f" {' '.join(word.tiles)} ", f"bold ink on {hue}"), (" ", ""), *points]]
    return _beside(tile_lines(word.tiles, size, hue), _level(points, size))


def _level(line: Line, size: Size) -> list[Line]:
    """The line, padded to stand level with the letters of tiles."""
    padding: list[Line] = [[(" " * width_of(line), "")]] * (size.height // 2)
    return [*padding, line, *padding]


def _beside(left: list[Line], right: list[Line]) -> list[Line]:
    return [[*first, *second] for first, second in zip(left, right, strict=True)]
