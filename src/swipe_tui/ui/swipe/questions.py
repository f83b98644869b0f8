"""What the room must decide, asked in the middle of the screen."""

from collections.abc import Callable
from functools import partial
from math import ceil

from swipe_tui.play.door import Command, Question
from swipe_tui.play.swipe.session import Session
from swipe_tui.play.swipe.view import View
from swipe_tui.seats.keys import Key
from swipe_tui.text import fold, is_word, listed
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.dialogs import Dialog, Prompt, menu_actions
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.menu import Field, Item, Menu
from swipe_tui.ui.kit.prose import colour, heading
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.kit.tiles import centre_tiles

_LONGEST_WORD = 45


def option_items(view: View, question: Question, answer: Callable[[str], object]) -> list[Item]:
    """Where the options are people, each one's own key picks them."""
    items = []
    for option in question.options:
        player = None if option.seat is None else view.seats[option.seat].player
        key = player.key if player and question.kind in ("who", "whose") else ""
        ink = f"{colour(player)} bold" if player else ""
        run = partial(answer, option.id)
        items.append(Item(option.label, run, option.note, None, option.about, key, ink))
    return items


def ballots(view: View, question: Question) -> str:
    if not (question.vote and any(seat.phone for seat in view.seats)):
        return ""
    waiting = [
        view.seats[seat].player.name for seat in question.asked if seat not in question.voted
    ]
    return f"Yet to vote: {listed(waiting)}. The keyboard can decide for all."


def draw_doubt(canvas: Canvas, view: View, question: Question, menu: Menu, blocks: bool) -> None:
    """Over the table, since the game's clock has not stopped."""
    sign, tiles = (4, 5) if blocks and canvas.height >= 26 else (0, 3)
    title = question.title + (f"  {ceil(view.countdown)}" if view.countdown is not None else "")
    # Cleared from side to side, so that no scraps of words and scores show beside it.
    strip = canvas.middle(canvas.width, sign + tiles + len(question.options) + 3)
    strip.fill("on ground")
    inside = strip.box("accent", heading(title), heavy=True)
    if sign:
        banner(inside.area(0, 0, height=sign - 1), question.title, "accent", low=True)
    centre_tiles(inside.area(0, sign, height=tiles), question.text[0], blocks=blocks)
    menu.draw(inside.area(0, sign + tiles + 1).middle(44))


class QuestionPage(Dialog):
    """One step of a challenge. It closes once the question is settled, here or on the phones."""

    def __init__(self, stage: Stage, session: Session, question: Question) -> None:
        super().__init__(stage, question.title, question.text, self._items)
        self.session, self.question, self._under = session, question, stage.pages[-1]
        self.view = session.view(None)
        if question.kind == "word":
            self.text = ["Play is paused. Choose a word, or type its first letter."]

    def actions(self) -> list[Action]:
        overrule = [Action("overrule", "", partial(self.answer, "overrule"))]
        return [*menu_actions(self.menu), Action("escape", "back", self.back), *overrule]

    def press(self, key: Key) -> None:
        if not self.menu.press(key) and key.letter:
            self._pick_by_letter(key.letter)

    def refresh(self) -> None:
        self.view = self.session.view(None)
        asked = self.view.question
        if not asked or (asked.kind, asked.title) != (self.question.kind, self.question.title):
            self.stage.back_to(self._under)
        elif asked.vote:
            self.question, self.text = asked, [*asked.text, ballots(self.view, asked)]

    def shown(self, now: float) -> None:
        self.refresh()

    def answer(self, choice: str) -> None:
        self.session.handle(Command(None, "answer", self.stage.now, choice))
        self.refresh()

    def back(self) -> None:
        self.session.handle(Command(None, "back", self.stage.now))
        self.refresh()

    def _pick_by_letter(self, letter: str) -> None:
        if self.question.kind != "ground":
            self.menu.seek(letter)

    def _items(self) -> list[Item]:
        items = option_items(self.view, self.question, self.answer)
        if self.question.kind == "ground":
            return [item._replace(key=key) for item, key in zip(items, "wsm", strict=False)]
        return items + [Item("Another word…", self._type_one)] * self.question.typed

    def _type_one(self) -> None:
        def submit(text: str) -> str | None:
            if not is_word(fold(text)):
                return "Type one word, in letters"
            self.stage.back()
            self.answer(fold(text))
            return None

        self.stage.open(Prompt(self.stage, self.title, [], submit, Field(_LONGEST_WORD)))
