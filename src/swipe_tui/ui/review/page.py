"""The review: four views of one game."""

from functools import partial

from swipe_tui.practice.review import wording
from swipe_tui.practice.review.analysis import Review
from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, width_of
from swipe_tui.ui.kit.dialogs import PANEL_TEXT, Reader, flow, panel
from swipe_tui.ui.kit.stage import Page, Stage
from swipe_tui.ui.review.graph import ScoreGraph
from swipe_tui.ui.review.overview import Overview
from swipe_tui.ui.review.stops import MissedStop, MoveStop, Stop, WordStop, timeline
from swipe_tui.ui.review.tour import Tour

_TITLE = "REVIEW"
_HELP = """
# The four views
Tab, or 1 to 4 | Change the view.
1 Overview | The scores move by move, and the best plays that got away.
2 Replay | The game on the table, with each missed play where it first appeared.
3 Missed | The best plays that nobody made, everyday words first, with their tiles lit.
4 Words | Where each final word came from, and what could still take it.
# In the replay
← → | One move back or on. PgUp and PgDn go ten; Home and End go all the way.
↑ ↓ | The word before, or the next word.
m, b | The next missed play, or back to the one before.
# Missed plays
A play is missed if it lay there for 4 seconds of play or more, and nobody then made it or took \
the same chance with as good a word. Its worth is what its maker gains, plus what an opponent \
loses. Enter finds it in the replay.
# Final words
at risk | An everyday word could take it with the pool as it lies.
rare risk | Only a rarer word could.
safe | Nothing could, though one or two more letters might.
+M DREAM | With an M, DREAM takes it. A word in brackets is merged with it. \
Enter lists every way, with the word's lineage and meanings.
"""


class ReviewPage(Page):
    def __init__(self, stage: Stage, review: Review) -> None:
        super().__init__(stage)
        graph = ScoreGraph(review.game)
        tour = partial(Tour, review, graph, blocks=stage.blocks)
        self._overview = Overview(review, graph)
        self._replay = tour("Moves", timeline(review), listed=False)
        self._missed = tour("Missed", [MissedStop(missed) for missed in review.missed])
        self._words = tour("Words", [WordStop(review, word) for word in review.words])
        self._views: dict[Overview | Tour, str] = {
            self._overview: "Overview",
            self._replay: "Replay",
            self._missed: "Missed",
            self._words: "Words",
        }
        self._view: Overview | Tour = self._overview
        self._unfinished = not review.game.table.over

    def help(self) -> str:
        return _HELP

    def actions(self) -> list[Action]:
        views = list(self._views)
        place = views.index(self._view)
        return [
            *self._own_actions(),
            Action("tab", "next view", partial(self._show, views[(place + 1) % len(views)])),
            Action("shift+tab", "", partial(self._show, views[place - 1])),
            *(Action(str(n), "", partial(self._show, view)) for n, view in enumerate(views, 1)),
            *super().actions(),
        ]

    def press(self, key: Key) -> None:
        tour = self._view
        if not isinstance(tour, Tour):
            return
        far = len(tour.stops)
        steps = {"left": -1, "right": 1, "up": -1, "down": 1, "space": 1}
        steps |= {"pageup": -10, "pagedown": 10, "home": -far, "end": far}
        if tour is self._replay and key.name in ("up", "down"):
            tour.seek(steps[key.name], _changes_words)
        else:
            tour.go(tour.menu.place + steps.get(key.name, 0))

    def draw(self, canvas: Canvas) -> None:
        body = header(canvas, _TITLE, right=[("unfinished" * self._unfinished, "muted")])
        x = width_of(_TITLE) + 4
        for number, (view, name) in enumerate(self._views.items(), 1):
            here = view is self._view
            tab = [(f" {number}", "accent bold"), (f" {name} ", "muted")]
            end = canvas.write(
                x, 0, [(f" {number} {name} ", "letter bold on tile")] if here else tab
            )
            canvas.link(x, 0, end - x, partial(self._show, view))
            x = end + 1
        if isinstance(self._view, Overview) or self._view.stops:
            self._view.draw(body)
        elif self._view is self._missed:
            hidden = [wording.HIDDEN] * self._unfinished
            lines = flow([wording.NONE_MISSED, *hidden], PANEL_TEXT)
            panel(body, "Nothing missed", len(lines), blocks=self.stage.blocks).lines(lines)
        else:
            panel(body, "No words", 1, blocks=self.stage.blocks).put(
                0, 0, "Nobody has a word on the table."
            )

    def _own_actions(self) -> list[Action]:
        view, replay = self._view, self._replay
        if not isinstance(view, Tour):
            missed = [Action("m", "missed plays", partial(self._show, self._missed))]
            return [Action("enter", "replay it", partial(self._show, replay)), *missed]
        if view is replay:
            jumps = [
                Action("m", "missed", partial(self._jump_to_missed, 1)),
                Action("b", "", partial(self._jump_to_missed, -1)),
            ]
            return [Action("←→", "move"), Action("↑↓", "word"), *jumps * bool(self._missed.stops)]
        if not view.stops:
            return []
        if isinstance(stop := view.stop, WordStop):
            return [Action("↑↓", "word"), Action("enter", "in full", partial(self._read, stop))]
        return [Action("↑↓", "play"), Action("enter", "replay from here", self._replay_missed)]

    def _show(self, view: Overview | Tour) -> None:
        self._view = view

    def _jump_to_missed(self, direction: int) -> None:
        """It goes round, from the last to the first."""
        replay = self._replay
        places = [n for n, stop in enumerate(replay.stops) if isinstance(stop, MissedStop)]
        here, count = replay.menu.place, len(replay.stops)
        replay.go(min(places, key=lambda place: ((place - here) * direction - 1) % count))

    def _replay_missed(self) -> None:
        self._replay.go(self._replay.stops.index(self._missed.stop))
        self._show(self._replay)

    def _read(self, stop: WordStop) -> None:
        self.stage.open(Reader(self.stage, stop.word.text, stop.in_full()))


def _changes_words(stop: Stop) -> bool:
    return isinstance(stop, MoveStop) and stop.changes_words
