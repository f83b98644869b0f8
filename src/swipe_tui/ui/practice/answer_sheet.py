"""A find-all question's answers, with their hooks and meanings."""

from functools import cache, partial

from swipe_tui.play.practice.study import Study
from swipe_tui.practice.explorer import Neighbourhood
from swipe_tui.practice.recall import Recall
from swipe_tui.seats.keys import Key
from swipe_tui.ui.explore.flow import open_explorer
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.canvas import Canvas, Piece, shorten
from swipe_tui.ui.kit.dialogs import flow
from swipe_tui.ui.kit.menu import Item, Menu
from swipe_tui.ui.kit.prose import columns, definition, heading
from swipe_tui.ui.kit.window import Window

_SENSES = 4
_MOST_HOOKS = 7


def grade(recall: Recall) -> Piece:
    if recall.score == 1:
        return "✓", "good bold"
    return ("○", "accent bold") if recall.got else ("✗", "bad bold")


class AnswerSheet:
    """The cursor starts on the first word that was missed. Its meanings are given in full."""

    def __init__(self, window: Window, study: Study, recall: Recall) -> None:
        self._window, self._study, self._recall = window, study, recall
        self._words = recall.answers + recall.extras
        items = [Item(word) for word in self._words]
        first = recall.answers.index((recall.missing or recall.answers)[0])
        self._menu = Menu(items, first)
        self._hooks = cache(lambda word: Neighbourhood(word, study.dictionary).hooks)
        self.rows = len(items) + _SENSES + 3

    @property
    def word(self) -> str:
        return self._menu.chosen.label

    def actions(self) -> list[Action]:
        study = self._study
        explore = partial(
            open_explorer, self._window, self.word, study.dictionary, None, study.player
        )
        moves = [Action("↑↓", "word")] if len(self._words) > 1 else []
        return [*moves, Action("explore", f"explore {self.word}", explore)]

    def press(self, key: Key) -> None:
        self._menu.press(key)

    def draw(self, canvas: Canvas) -> None:
        answers, place = self._words, self._menu.place
        dictionary = self._study.dictionary
        senses = flow(definition(self.word, _SENSES, True, dictionary), canvas.width - 4)[:_SENSES]
        room = max(min(canvas.height - _SENSES - 3, len(answers)), 1)
        first = max(min(place - room // 2, len(answers) - room), 0)
        part = f" ({first + 1} to {first + room} of {len(answers)})" if room < len(answers) else ""
        inside = canvas.box(
            title=heading(f"{self._recall.tiles}{' + ?' if self._recall.steal else ''} makes{part}")
        )
        inside.wheel(lambda step: self._point(place + step))
        shown = answers[first : first + room]
        for y, label in enumerate(columns([*map(self._row, shown)], "<<><<", gap=1)):
            x = inside.write(0, y, label) + 1
            inside.write(x, y, definition(shown[y], 1, True, dictionary)[0])
            inside.link(0, y, inside.width, partial(self._point, first + y))
        inside.put(0, room, "─" * inside.width, "faint")
        rare = "" if self._study.dictionary.is_common(self.word) else "rare "
        inside.write(0, room, [(f"{self.word} ", "bold"), (rare, "muted")])
        inside.lines(senses, room + 1)

    def _point(self, place: int) -> None:
        self._menu.place = max(min(place, len(self._words) - 1), 0)

    def _row(self, word: str) -> list[Piece]:
        recall = self._recall
        front, back = (shorten(hooks.lower(), _MOST_HOOKS) for hooks in self._hooks(word))
        mark = ("○", "accent bold") if word in recall.hints else ("✓", "good bold")
        here = word == self.word
        return [
            mark if word in recall.found else ("✗" if word in recall.answers else " ", "bad bold"),
            (f"+{recall.added(word)}" if recall.steal else "", "accent"),
            (front, "muted"),
            (
                word,
                "ink bold on accent"
                if here
                else "bold"
                if self._study.dictionary.is_common(word)
                else "",
            ),
            (back, "muted"),
        ]
