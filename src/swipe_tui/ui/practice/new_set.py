"""Asking what a new study set should hold."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from msgspec.structs import replace

from swipe_tui.play.practice.study import full_path, title
from swipe_tui.practice.search import read_word
from swipe_tui.practice.study_sets import LONGEST_SET_NAME, Commonness, Filters
from swipe_tui.swipe.tiles import TILE_SETS
from swipe_tui.ui.kit.dialogs import Dialog, TextEntry
from swipe_tui.ui.kit.menu import Field, Item, choice, switch
from swipe_tui.ui.kit.window import Window

_LENGTHS = (0, *range(2, 16))
_TOPS = (0, 25, 50, 100, 250, 500, 1000, 2500, 5000)
_LONGEST_PATH = 1000


class NewSetPage(Dialog):
    """It stays open when `make` raises InputError, so that a filter can be mended."""

    def __init__(self, window: Window, make: Callable[[Filters, str], object]) -> None:
        super().__init__(window, "New set", [], self._items)
        self.filters, self._name, self._make = Filters(5, 5), "", make

    def _items(self) -> list[Item]:
        filters = self.filters

        def option(label: str, field: str, options: Any, about: str, show: Any = str) -> Item:
            current = getattr(filters, field)
            return choice(label, current, options, partial(self._set, field), about, show)

        def text(label: str, value: str, about: str, longest: int, take: Any) -> Item:
            return Item(label, partial(self._ask, label, about, longest, take), value, about=about)

        return [
            option(
                "Questions",
                "steals",
                (False, True),
                "Anagrams: every word in some letters. Steals: every way to take a word with one"
                " more letter.",
                lambda steals: "steals" if steals else "anagrams",
            ),
            option("Shortest", "shortest", _LENGTHS, "The fewest letters.", _or_any),
            option("Longest", "longest", _LENGTHS, "The most letters.", _or_any),
            text(
                "Letters",
                filters.contains or "any",
                "Letters that every word must have, such as Q or ING. Leave it empty for any.",
                15,
                lambda typed: self._set("contains", typed and read_word(typed, self.language())),
            ),
            option(
                "Commonness",
                "commonness",
                get_args(Commonness),
                "Which words to choose. An everyday set asks only for everyday answers.",
            ),
            option("Likeliest", "top", _TOPS, "Keep only so many of the likeliest draws.", _or_any),
            option("Tiles", "tiles", list(TILE_SETS), "The set that decides which are likeliest."),
            switch(
                "Only my misses",
                filters.misses,
                partial(self._set, "misses"),
                "The words that beat you in games, drills and quizzes.",
            ),
            text(
                "From a file",
                filters.file or "none",
                "The path of a file of words to learn. It does not replace the dictionary.",
                _LONGEST_PATH,
                self._set_file,
            ),
            text(
                "Name",
                self._name or title(filters),
                "What to call the set.",
                LONGEST_SET_NAME,
                partial(setattr, self, "_name"),
            ),
            Item("Make it and start", lambda: self._make(filters, self._name), key="m", ink="bold"),
        ]

    def _set(self, field: str, value: Any) -> None:
        """Neither length may pass the other, so it takes the other along."""
        filters = replace(self.filters, **{field: value})
        crossed = 0 < filters.longest < filters.shortest
        self.filters = replace(filters, shortest=value, longest=value) if crossed else filters

    def _set_file(self, typed: str) -> None:
        """Someone who names a file wants all of it, until they say otherwise."""
        if typed:
            self.filters = replace(self.filters, shortest=0, longest=0)
        self._set("file", full_path(typed))

    def _ask(self, label: str, about: str, longest: int, take: Callable[[str], object]) -> None:
        def submit(typed: str) -> None:
            take(typed)
            self.window.back()

        self.window.open(TextEntry(self.window, label, [about], submit, Field(longest)))


def _or_any(number: int) -> str:
    return f"{number:,}" if number else "any"
