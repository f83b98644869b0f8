"""What the room must decide, asked in the middle of the screen."""

from collections.abc import Callable
from functools import partial
from math import ceil

from swipe_tui.errors import InputError
from swipe_tui.play.commands import SCREEN, Answer, Back, Command, Viewer
from swipe_tui.play.swipe.commands import CountVotes
from swipe_tui.play.swipe.view import GameView
from swipe_tui.play.view import Question
from swipe_tui.seats.keys import Key, Keyboard
from swipe_tui.swipe.setup import LONGEST_SHOUT
from swipe_tui.text import listed
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.dialogs import Dialog, TextEntry, flow, menu_actions
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.menu import Field, Item, Menu
from swipe_tui.ui.kit.prose import colour, heading
from swipe_tui.ui.kit.tiles import centre_tiles
from swipe_tui.ui.swipe.page import SwipePage

_WIDE, _TALL = 160, 44
DOUBTS = ("whose", "slip")
"""The kinds of question that are asked over the table, while its clock runs."""


def option_items(view: GameView, question: Question, answer: Callable[[str], object]) -> list[Item]:
    """Where the options are people, each one's own key picks them."""
    items = []
    for option in question.options:
        player = None if option.seat is None else view.seats[option.seat].player
        key = player.key if player and question.kind in ("who", "whose") else ""
        ink = f"{colour(player)} bold" if player else ""
        run = partial(answer, option.id)
        items.append(Item(option.label, run, option.note, None, option.about, key, ink))
    return items


def ballots(view: GameView, question: Question) -> str:
    """How a vote by ballot stands. It is empty for a show of hands."""
    if not (question.vote and (question.voted or any(seat.phone for seat in view.seats))):
        return ""
    count = f"{len(question.voted)} of {len(question.asked)} have voted."
    if question.voter is not None:
        return f"{count} {view.seats[question.voter].player.name} votes here, at the keyboard."
    return f"{count} Waiting for {listed([view.seats[s].player.name for s in question.awaited])}."


def draw_doubt(
    canvas: Canvas, view: GameView, question: Question, menu: Menu, blocks: bool
) -> None:
    """Over the table, since the game's clock has not stopped."""
    sign, tiles = (4, 5) if blocks and canvas.height >= 26 else (0, 3)
    title = question.title + (f"  {ceil(view.countdown)}" if view.countdown is not None else "")
    # Cleared from side to side, so that no scraps of words and scores show beside it.
    large = sign and canvas.width >= _WIDE and canvas.height >= 12 + 4 * len(question.options)
    rows = len(question.options) * (4 if large else 1)
    strip = canvas.middle(canvas.width, sign + tiles + rows + 3)
    strip.fill("on ground")
    inside = strip.box("accent", heading(title), heavy=True)
    if sign:
        banner(inside.area(0, 0, height=sign - 1), question.title, "accent", low=True)
    centre_tiles(inside.area(0, sign, height=tiles), question.text[0], blocks=blocks)
    options = inside.area(0, sign + tiles + 1)
    if large:
        menu.draw_large(options)
    else:
        menu.draw(options.middle(44))


class QuestionPage(Dialog):
    """One step of a challenge on `table`, which is the table's page or that of the results.

    Once it is answered, here or on the phones, it closes and calls `ask_next`.
    """

    def __init__(
        self, table: SwipePage, question: Question, ask_next: Callable[[], object]
    ) -> None:
        super().__init__(table.window, question.title, question.text, self._items)
        self.question, self.view = question, table.game
        self._table, self._ask_next, self._under = table, ask_next, table.window.pages[-1]
        if question.kind == "word":
            self.text = ["Play is paused. Choose a word, or type its first letter."]

    def actions(self) -> list[Action]:
        overrule = [Action("overrule", "", partial(self.answer, "overrule"))]
        back = Action("escape", "back", self.back)
        return [*menu_actions(self.menu), *self.vote_actions(), back, *overrule]

    def draw(self, canvas: Canvas) -> None:
        if not (self.window.blocks and canvas.width >= _WIDE and canvas.height >= _TALL):
            super().draw(canvas)
            return
        lines = flow(self.text, canvas.width // 2)
        rows = min(4 * self.menu.height, canvas.height - len(lines) - 11)
        body = canvas.middle(canvas.width - 8, len(lines) + rows + 10)
        banner(body.area(0, 0, height=5), self.title, "accent")
        body.centre_lines(6, lines)
        self.menu.draw_large(body.area(0, len(lines) + 7, height=rows))
        body.centre(body.height - 1, self.menu.chosen.about, "muted")

    def vote_actions(self) -> list[Action]:
        count = Action("c", "count the votes now", partial(self._send, CountVotes()))
        return [count] if self._table.view.prompt.allows(CountVotes) else []

    def press(self, key: Key) -> None:
        players = [each.player for each in self.view.seats]
        seat = Keyboard(players, self.resources.settings.layout).seat(key)
        # An arrow may be someone's key, but here it must still move between the options.
        if self.question.vote and seat is not None and key.char:
            self._send(Answer(self.question.options[self.menu.place].id), Viewer(seat))
        elif not self.menu.press(key) and key.letter:
            self._pick_by_letter(key.letter)

    def refresh(self) -> None:
        self.view = self._table.game
        asked = self.view.question
        if not asked or (asked.kind, asked.title) != (self.question.kind, self.question.title):
            self.window.back_to(self._under)
            self._ask_next()
        elif asked.vote:
            self.question, self.text = asked, [*asked.text, ballots(self.view, asked)]

    def shown(self, now: float) -> None:
        self.refresh()

    def answer(self, choice: str) -> None:
        self._send(Answer(choice))

    def back(self) -> None:
        self._send(Back())

    def _send(self, command: Command, viewer: Viewer = SCREEN) -> None:
        self._table.send(command, viewer)
        self.refresh()

    def _pick_by_letter(self, letter: str) -> None:
        if self.question.kind != "ground":
            self.menu.seek(letter)

    def _items(self) -> list[Item]:
        items = option_items(self.view, self.question, self.answer)
        if self.question.kind == "ground":
            keys = (option.id[0] for option in self.question.options)
            return [item._replace(key=key) for item, key in zip(items, keys, strict=True)]
        return [*items, Item("Another word…", self._type_one)] if self.question.typed else items

    def _type_one(self) -> None:
        def submit(text: str) -> None:
            language = self.language()
            if not language.spells(language.fold(text)):
                raise InputError("type one word, in letters")
            self.window.back()
            self.answer(language.fold(text))

        self.window.open(TextEntry(self.window, self.title, [], submit, Field(LONGEST_SHOUT)))
