"""The pages of a challenge. A word's senses stay hidden until both players have spoken."""

from collections.abc import Callable
from functools import partial

from swipe_tui.play.view import Question
from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.prose import colour, heading, wrap
from swipe_tui.ui.kit.tiles import centre_tiles
from swipe_tui.ui.swipe.page import SwipePage
from swipe_tui.ui.swipe.questions import DOUBTS, QuestionPage, ballots
from swipe_tui.words.definitions import Sense
from swipe_tui.words.dictionary import Dictionary

# Each group starts with this many of its senses showing, so that RUN's 57 can be taken in.
_FIRST_SENSES = 2
_TALL, _WIDEST = 32, 140


def ask(table: SwipePage, dictionary: Dictionary) -> None:
    """Open the page for the step that a challenge has reached, if one is being heard."""
    question, ask_next = table.game.question, partial(ask, table, dictionary)
    if question is None or question.kind in DOUBTS:
        return
    if question.kind == "deciding":
        table.window.open(SensesPage(table, question, ask_next, dictionary))
    elif question.kind in ("naming", "offering"):
        table.window.open(SpeakerPage(table, question, ask_next))
    else:
        table.window.open(QuestionPage(table, question, ask_next))


class SpeakerPage(QuestionPage):
    """The holder, and then the challenger, says their meanings aloud."""

    def actions(self) -> list[Action]:
        done, *concede = self.question.options
        go_on = Action("enter", done.label.lower(), partial(self.answer, done.id))
        if concede:
            return [go_on, Action("c", "concede", partial(self.answer, concede[0].id))]
        return [go_on, Action("escape", "withdraw", self.back)]

    def draw(self, canvas: Canvas) -> None:
        (word,) = self.question.text
        blocks = self.window.blocks
        speaker = self.view.seats[self.question.options[0].seat or 0].player
        canvas = header(canvas, "MEANINGS", [(word, "bold")])
        sign = 10 if canvas.height >= _TALL else 4
        canvas = canvas.middle(canvas.width - 4, sign + 13)
        banner(canvas.area(0, 0, height=sign - 1), speaker.name, colour(speaker), blocks)
        canvas.centre(sign, f"{self.question.title}.", "bold")
        centre_tiles(canvas.area(0, sign + 2, height=7), word, colour(speaker), blocks=blocks)
        shut = "Then press Enter. The dictionary stays shut until both have spoken."
        canvas.centre(sign + 11, shut, "muted")


class SensesPage(QuestionPage):
    """The decision, over the dictionary's senses."""

    def __init__(
        self,
        table: SwipePage,
        question: Question,
        ask_next: Callable[[], object],
        dictionary: Dictionary,
    ) -> None:
        super().__init__(table, question, ask_next)
        seats = (self.view.seats[option.seat or 0] for option in question.options)
        self.holder, self.challenger = (seat.player for seat in seats)
        self._groups = dictionary.grouped(question.text[0])
        self._unfolded: set[str] = set()
        self._ticks: dict[Sense, int] = {}
        self.menu = Menu(self._senses)

    def actions(self) -> list[Action]:
        return [
            Action("k", "keeps it", partial(self.answer, "keeps")),
            Action("t", "takes it", partial(self.answer, "takes")),
            *self.vote_actions(),
            Action("space", "tick", lambda: self.menu.press(Key("enter"))),
            Action("↑↓", "move"),
        ]

    def press(self, key: Key) -> None:
        self.menu.press(key)

    def draw(self, canvas: Canvas) -> None:
        (word,) = self.question.text
        holder = self.holder.name
        challenger = self.challenger.name
        canvas = header(canvas, "MEANINGS", [(word, "bold")])
        how = f"Tick what was said: once for {holder}, twice for {challenger}. "
        advice = f"{challenger} has one more." if 2 in self._ticks.values() else ""
        tall = canvas.height >= _TALL
        tiles, asking = (8, 8) if tall else (0, 4)
        canvas = canvas.middle(min(canvas.width, _WIDEST), tiles + asking + len(self._senses()) + 5)
        if tall:
            area = canvas.area(0, 0, height=tiles - 1)
            centre_tiles(area, word, colour(self.holder), blocks=self.window.blocks)
        self._draw_decision(canvas.area(0, tiles, height=asking))
        text = canvas.area(1, tiles + asking, canvas.width - 2)
        text.write(0, 0, [(how, "muted"), (advice, "accent bold")])
        self.menu.draw(canvas.area(0, tiles + asking + 1, height=text.height - 3).box())
        text.lines(wrap(self.menu.chosen.about, text.width), text.height - 2)

    def _draw_decision(self, canvas: Canvas) -> None:
        inside = canvas.box("accent", heading(self.question.title), heavy=True)
        half = inside.width // 2
        for x, key, option in zip((0, half), "KT", self.question.options, strict=True):
            hue = colour(self.view.seats[option.seat or 0].player)
            button = inside.area(x, 0, half - 1, inside.height - 1)
            button.fill(f"on {hue}")
            if button.height > 3:
                banner(
                    button.area(0, 0, height=4),
                    f"{key}: {option.id}",
                    "ink",
                    self.window.blocks,
                    low=True,
                )
            button.centre(button.height - 1, f"{key}: {option.label}", "ink bold")
            for y in range(button.height):
                button.link(0, y, button.width, partial(self.answer, option.id))
        note = (
            ballots(self.view, self.question) or "The table decides, even for a sense not listed."
        )
        inside.centre(inside.height - 1, note, "muted")

    def _senses(self) -> list[Item]:
        items = []
        for title, senses in self._groups:
            folded = title not in self._unfolded and len(senses) > _FIRST_SENSES + 1
            for place, sense in enumerate(senses[:_FIRST_SENSES] if folded else senses):
                who = (None, self.holder, self.challenger)[self._ticks.get(sense, 0)]
                text = f"{' ' * len(sense.part) if place else sense.part.upper()}  {sense.gloss}"
                item = Item(
                    f"[ ] {text}", partial(self._tick, sense), about=f"{title}: {sense.gloss}"
                )
                if who:
                    item = item._replace(label=f"[✓] {text}", value=who.name, ink=colour(who))
                items.append(item)
            if folded:
                more = f"      and {len(senses) - _FIRST_SENSES} more like these…"
                items.append(Item(more, partial(self._unfolded.add, title), ink="muted"))
        return items or [Item("The dictionary has no senses for this word.")]

    def _tick(self, sense: Sense) -> None:
        self._ticks[sense] = (self._ticks.get(sense, 0) + 1) % 3
