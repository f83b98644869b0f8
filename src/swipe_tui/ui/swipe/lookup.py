"""Looking up the words on the table: meanings, lineage, and everyone's bars."""

from collections.abc import Callable
from functools import partial

from swipe_tui.play.swipe.table_view import WordView
from swipe_tui.play.swipe.view import GameView
from swipe_tui.seats.keys import Key
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import Scroll, flow
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.prose import colour, definition, heading, named
from swipe_tui.ui.kit.tiles import centre_tiles
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.words.dictionary import Dictionary

_MOST_SENSES = 60
_USUAL_HEIGHT = 34


class LookupPage(Page):
    """`explore` is given once the game is over, as it would show everyone what to swipe."""

    key_map = "look_up"

    def __init__(
        self,
        window: Window,
        view: GameView,
        dictionary: Dictionary,
        explore: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(window)
        self._dictionary, self._explore = dictionary, explore
        self.view, self.words = view, view.table.words[::-1]
        players = [seat.player for seat in view.seats]
        items = [Item(word.text, ink=f"{colour(players[word.holder])} bold") for word in self.words]
        self._scroll = Scroll()
        self._menu = Menu(lambda: [*items, Item("Bars and voids")], pointed=self._scroll.rewind)

    def actions(self) -> list[Action]:
        closers = [Action(key, "", self.window.back) for key in ("enter", "look_up")]
        if self._explore and self._menu.place < len(self.words):
            word = self.words[self._menu.place].text
            closers.append(Action("explore", "explore", partial(self._explore, word)))
        return [Action("↑↓", "word"), Action("pagedown", "read on"), *super().actions(), *closers]

    def press(self, key: Key) -> None:
        if key.name in Scroll.PAGING:
            self._scroll.press(key)
            return
        self._scroll.top = 0
        if not self._menu.press(key):
            self._menu.seek(key.letter)

    def draw(self, canvas: Canvas) -> None:
        body = header(
            canvas, "LOOK UP", [] if self.view.phase == "over" else [("play is paused", "muted")]
        )
        body = body.middle(min(body.width, 150), max(len(self.words) + 3, _USUAL_HEIGHT))
        self._menu.draw(body.area(0, 0, 24).box(title=heading("On the table")))
        right = body.area(24, 0)
        if self._menu.place < len(self.words):
            bars = flow(self._bars(), right.width - 4)[: right.height // 4]
            split = right.height - len(bars) - 2
            right.area(0, split).box(title=heading("Bars and voids")).lines(bars)
            title, lines = self.words[self._menu.place].text, self._word()
            right = right.area(0, 0, height=split)
        else:
            title, lines = "Bars and voids", self._bars()
        inside = right.box(title=heading(title))
        if self._menu.place < len(self.words):
            inside = self._draw_tiles(inside, self.words[self._menu.place])
        self._scroll.draw(inside, flow(lines, inside.width))

    def _draw_tiles(self, canvas: Canvas, word: WordView) -> Canvas:
        """Returns what is left."""
        rows = 7 if canvas.height >= 26 else 3
        face, points = colour(self.view.seats[word.holder].player), self.view.table.points
        centre_tiles(canvas.area(0, 0, height=rows), word.tiles, face, points, self.window.blocks)
        return canvas.area(0, rows + 1 if rows > 3 else rows)

    def _word(self) -> list[Line]:
        view, word = self.view, self.words[self._menu.place]
        holder = named(view.seats[word.holder].player)
        shut = "Its meanings are hidden while it can still face a meanings challenge."
        return [
            [(f"{counted(word.points, 'point')}, held by", "muted"), (" ", ""), holder],
            [("Made from the pool" if word.lineage == word.text else word.lineage, "bold")],
            [],
            *(
                [[(shut, "muted")]]
                if word.shut
                else definition(word.text, _MOST_SENSES, view.polite, self._dictionary)
            ),
        ]

    def _bars(self) -> list[Line]:
        lines: list[Line] = [
            [
                (f"{seat.player.name} ", named(seat.player)[1]),
                (f"may not shout {', '.join(seat.barred)}", ""),
            ]
            for seat in self.view.seats
            if seat.barred
        ]
        if void := self.view.table.void:
            lines.append([("void ", "bad bold"), (", ".join(void), "")])
        return lines or [[("None", "muted")]]
