"""Searching by pattern or by rack. The results follow the typing."""

from collections.abc import Callable
from functools import partial

from swipe_tui.languages import Language
from swipe_tui.play.practice.study import keep_search
from swipe_tui.practice.search import WILDCARDS, has_wildcards, read_query, search
from swipe_tui.practice.study_sets import Filters
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import LONGEST_SHOUT
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.dialogs import flow
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.prose import definition, heading
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.words.dictionary import Dictionary

_MOST_LISTED = 2000
_HOW = {
    False: "The letters in this order. ? is any one letter, and * any number.",
    True: "These tiles in any order. ? is a blank, and * any number more.",
}


class SearchPage(Page):
    key_map = "search"

    def __init__(
        self,
        window: Window,
        dictionary: Dictionary,
        player: Player | None,
        explore: Callable[[str], object],
        query: str = "",
        rack: bool = False,
    ) -> None:
        super().__init__(window)
        self._dictionary, self._player, self._explore = dictionary, player, explore
        self._menu = Menu(lambda: self._items)
        self._find(query, rack)

    @property
    def _word(self) -> str:
        """Any letters can be explored, whether or not they make a word."""
        return self._menu.chosen.label or ("" if has_wildcards(self._query) else self._query)

    def _enter(self) -> None:
        self._explore(self._word)

    def language(self) -> Language:
        return self._dictionary.language

    def actions(self) -> list[Action]:
        other = partial(self._find, self._query, not self._rack)
        return [
            Action("tab", "as a pattern" if self._rack else "as a rack", other),
            *([Action("enter", "explore it", self._enter)] if self._word else []),
            *([Action("keep_word", "study them all", self._keep)] if self._found else []),
            *super().actions(),
        ]

    def press(self, key: Key) -> None:
        if key.name == "backspace":
            self._find(self._query[:-1], self._rack)
        elif typed := key.letter or (key.char if key.char in WILDCARDS else ""):
            self._find((self._query + typed)[:LONGEST_SHOUT], self._rack)
        elif self._items:
            self._menu.press(key)

    def paste(self, text: str) -> None:
        self._find(read_query(self._query + text[: LONGEST_SHOUT + 1], self.language()), self._rack)

    def draw(self, canvas: Canvas) -> None:
        body = header(canvas, "SEARCH", right=[(self._dictionary.title, "muted")])
        body = body.middle(min(body.width, 110))
        field = body.area(0, 0, height=4).box(
            "accent", heading("Rack" if self._rack else "Pattern")
        )
        field.lines([[(self._query, "bold"), ("_", "accent bold")], [self._note]])
        shown = f", the first {_MOST_LISTED:,}" if self._found > _MOST_LISTED else ""
        self._menu.draw(
            body.area(0, 4, 36).box(title=heading(counted(self._found, "word") + shown))
        )
        if self._items:
            word = self._menu.chosen.label
            meanings = body.area(36, 4).box(title=heading(word))
            meanings.lines(flow(definition(word, 5, True, self._dictionary), meanings.width))

    def _find(self, query: str, rack: bool) -> None:
        words = search(self._dictionary, query, rack) if query else []
        self._query, self._rack, self._found, self._menu.place = query, rack, len(words), 0
        self._note = _HOW[rack], "muted"
        self._items = [
            Item(
                word,
                partial(self._explore, word),
                ink="bold" if self._dictionary.is_common(word) else "muted",
            )
            for word in words[:_MOST_LISTED]
        ]

    def _keep(self) -> None:
        filters = Filters(rack=self._query) if self._rack else Filters(pattern=self._query)
        kept = keep_search(self.resources, self._player, self._dictionary, filters)
        self._note = f"✓ {kept}", "good bold"
