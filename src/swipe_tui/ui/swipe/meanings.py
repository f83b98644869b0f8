"""The meanings challenge. The senses stay hidden until both players have spoken."""

from functools import partial

from swipe_tui.play.swipe.session import Session
from swipe_tui.seats.keys import Key
from swipe_tui.swipe.moves import Outdefine
from swipe_tui.swipe.table import Word
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.page import Action, Page, header
from swipe_tui.ui.kit.prose import colour, named, wrap
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.kit.tiles import centre_tiles
from swipe_tui.words.definitions import Sense, grouped

_NAMING, _OFFERING, _DECIDING = range(3)
# Each group starts with this many of its senses showing, so that RUN's 57 can be taken in.
_FIRST_SENSES = 2


class MeaningsPage(Page):
    def __init__(self, stage: Stage, session: Session, word: Word, challenger: int) -> None:
        super().__init__(stage)
        self.session, self.word, self.seat = session, word, challenger
        self.holder = session.setup.players[word.holder]
        self.challenger = session.setup.players[challenger]
        self._step = _NAMING
        self._groups = grouped(word.text)
        self._unfolded: set[str] = set()
        self._ticks: dict[Sense, int] = {}
        self._menu = Menu(self._items)

    def actions(self) -> list[Action]:
        if self._step < _DECIDING:
            label = "that is all" if self._step == _NAMING else "reveal the senses"
            return [
                Action("enter", label, self._go_on),
                Action("escape", "withdraw", self.stage.back),
            ]
        return [
            Action("t", f"{self.challenger.name} takes it", partial(self._decide, True)),
            Action("k", f"{self.holder.name} keeps it", partial(self._decide, False)),
            Action("space", "tick", lambda: self._menu.press(Key("enter"))),
            Action("↑↓", "move"),
        ]

    def press(self, key: Key) -> None:
        if self._step == _DECIDING:
            self._menu.press(key)

    def draw(self, canvas: Canvas) -> None:
        sides: Line = [named(self.challenger), (" challenges ", "muted"), named(self.holder)]
        body = header(canvas, "MEANINGS", [(self.word.text, "bold")], sides)
        if self._step == _DECIDING:
            self._draw_senses(body.middle(min(body.width - 2, 120)))
            return
        body = body.middle(body.width - 4, 11)
        centre_tiles(
            body.area(0, 0, height=5),
            self.word.tiles,
            colour(self.holder),
            blocks=self.stage.blocks,
        )
        if self._step == _NAMING:
            body.centre(
                7, [named(self.holder), (", name every meaning that you know, aloud.", "bold")]
            )
        else:
            body.centre(7, [named(self.challenger), (", offer one more meaning, aloud.", "bold")])
        body.centre(
            9, "Then press Enter. The dictionary stays shut until both have spoken.", "muted"
        )

    def _draw_senses(self, canvas: Canvas) -> None:
        one_more = 2 in self._ticks.values()
        advice = f"{self.challenger.name} has one more." if one_more else ""
        top = canvas.lines(
            wrap(
                [
                    (f"Tick what was said: once for {self.holder.name}, twice for ", "muted"),
                    (
                        f"{self.challenger.name}. The table decides, even for a sense not listed. ",
                        "muted",
                    ),
                    (advice, "accent bold"),
                ],
                canvas.width,
            ),
        )
        self._menu.draw(canvas.area(0, top + 1, height=canvas.height - top - 4))
        canvas.lines(wrap(self._menu.chosen.about, canvas.width), canvas.height - 2)

    def _items(self) -> list[Item]:
        items = []
        for title, senses in self._groups:
            folded = title not in self._unfolded and len(senses) > _FIRST_SENSES + 1
            for place, sense in enumerate(senses[:_FIRST_SENSES] if folded else senses):
                who = (None, self.holder, self.challenger)[self._ticks.get(sense, 0)]
                text = f"  {sense.gloss}" if place else f"{title.upper()}: {sense.gloss}"
                run, about = partial(self._tick, sense), f"{title}: {sense.gloss}"
                label = f"[{'✓' if who else ' '}] {text}"
                items.append(
                    Item(
                        label,
                        run,
                        who.name if who else "",
                        about=about,
                        ink=colour(who) if who else "",
                    )
                )
            if folded:
                more = f"      and {len(senses) - _FIRST_SENSES} more like these…"
                items.append(Item(more, partial(self._unfolded.add, title), ink="muted"))
        return items or [Item("The dictionary has no senses for this word.")]

    def _tick(self, sense: Sense) -> None:
        self._ticks[sense] = (self._ticks.get(sense, 0) + 1) % 3

    def _go_on(self) -> None:
        self._step += 1

    def _decide(self, won: bool) -> None:
        self.session.play(Outdefine(self.seat, self.word.text, won))
        self.stage.back()
