"""The meanings challenge. The senses stay hidden until both players have spoken."""

from functools import partial

from swipe_tui.play.swipe.session import Session
from swipe_tui.seats.keys import Key
from swipe_tui.swipe.moves import Outdefine
from swipe_tui.swipe.table import Word
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.prose import colour, named, wrap
from swipe_tui.ui.kit.stage import Page, Stage
from swipe_tui.ui.kit.tiles import centre_tiles
from swipe_tui.words.definitions import Sense, grouped

_NAMING, _OFFERING, _DECIDING = range(3)
# Each group starts with this many of its senses showing, so that RUN's 57 can be taken in.
_FIRST_SENSES = 2
_TALL, _WIDEST = 32, 140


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
            self._draw_senses(body)
        else:
            self._draw_speaker(body)

    def _draw_speaker(self, canvas: Canvas) -> None:
        speaker, task = self.holder, "name every meaning that you know"
        if self._step == _OFFERING:
            speaker, task = self.challenger, "offer one more meaning"
        sign = 10 if canvas.height >= _TALL else 4
        canvas = canvas.middle(canvas.width - 4, sign + 13)
        banner(canvas.area(0, 0, height=sign - 1), speaker.name, colour(speaker), self.stage.blocks)
        canvas.centre(sign, [named(speaker), (f", {task}, aloud.", "bold")])
        self._draw_word(canvas.area(0, sign + 2, height=7))
        shut = "Then press Enter. The dictionary stays shut until both have spoken."
        canvas.centre(sign + 11, shut, "muted")

    def _draw_word(self, canvas: Canvas) -> None:
        centre_tiles(canvas, self.word.tiles, colour(self.holder), blocks=self.stage.blocks)

    def _draw_senses(self, canvas: Canvas) -> None:
        holder, challenger = self.holder.name, self.challenger.name
        how = (
            f"To keep count, tick what was said: once for {holder}, twice for {challenger}."
            " Then the table decides, even for a sense not listed. "
        )
        advice = f"{challenger} has one more." if 2 in self._ticks.values() else ""
        rows = len(self._items()) + 6
        tiles = next(each for each in (8, 4, 0) if not each or rows + each + 2 <= canvas.height)
        canvas = canvas.middle(min(canvas.width, _WIDEST), tiles + rows)
        if tiles:
            self._draw_word(canvas.area(0, 0, height=tiles - 1))
        text = canvas.area(1, tiles, canvas.width - 2)
        text.lines(wrap([(how, "muted"), (advice, "accent bold")], text.width)[:2])
        self._menu.draw(canvas.area(0, tiles + 2, height=text.height - 4).box())
        text.lines(wrap(self._menu.chosen.about, text.width), text.height - 2)

    def _items(self) -> list[Item]:
        items = []
        for title, senses in self._groups:
            folded = title not in self._unfolded and len(senses) > _FIRST_SENSES + 1
            for place, sense in enumerate(senses[:_FIRST_SENSES] if folded else senses):
                who = (None, self.holder, self.challenger)[self._ticks.get(sense, 0)]
                text = f"{' ' * len(sense.part) if place else sense.part.upper()}  {sense.gloss}"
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
