"""The review: four views of one game. It opens at once, and the analysis fills it in."""

from functools import partial

from swipe_tui.play.review import NO_GAME, Reviewer, latest_language, review_played, review_saved
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.practice.review import wording
from swipe_tui.practice.review.report import Review
from swipe_tui.seats.keys import Key
from swipe_tui.ui.explore.flow import open_explorer
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.busy import BackgroundTask, with_words
from swipe_tui.ui.kit.canvas import Canvas, width_of
from swipe_tui.ui.kit.dialogs import PANEL_TEXT, Reader, flow, panel, report
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.review.overview import Overview, ScoreGraph
from swipe_tui.ui.review.stops import LessonStop, MoveStop, Stop, WordStop, timeline
from swipe_tui.ui.review.tour import Tour
from swipe_tui.ui.review.try_lessons import TryLessonsPage

_TITLE = "REVIEW"
OVERVIEW, REPLAY, LESSONS, WORDS = _VIEWS = "Overview", "Replay", "Lessons", "Words"
_HELP = """
# The four views
Tab, or 1 to 4 | Change the view.
1 Overview | Three lessons, the scores and everyone's accuracy. Enter tries the lessons.
2 Replay | The game on the table. ← and → go by move, ↑ and ↓ by word, Home and End all the way.
3 Lessons | The lessons with their answers. Enter finds one in the replay.
4 Words | Where each final word came from, and what could still take it. Enter lists it all.
# Keys
{keys}
# Lessons
Missed | An everyday play lay there for 4 seconds or more, and nobody made it.
Beaten to it | You could have made it, and a rival got there first.
Better was there | Your word used tiles that a play worth more needed.
Left exposed | A rival swiped a word that you could have changed first.
# Accuracy
It is the worth of your plays, as a share of that and of what you let go. A play's worth is what \
its maker gains plus what a rival loses. One that you let go counts in full if it was there for a \
minute, and for less if it was there for less.
# Final words
at risk | An everyday word could take it with the pool as it lies.
rare risk | Only a rarer word could.
safe | Nothing could, though one or two more letters might.
+M DREAM | With an M, DREAM takes it. A word in brackets is merged with it.
"""


class ReviewPage(Page):
    key_map = "review"

    def __init__(self, window: Window, reviewer: Reviewer) -> None:
        super().__init__(window)
        self._reviewer = reviewer
        self.view, self.pupil = OVERVIEW, self.review.pupils[0]
        self._graph = ScoreGraph(self.review.history)
        self._tours: dict[str, Tour] = {}
        self._lessons_wanted = False
        self._lay_out()
        self._task = BackgroundTask(reviewer.analysis())

    @property
    def review(self) -> Review:
        return self._reviewer.review

    @property
    def wake_at(self) -> float:
        return self._task.wake_at

    def shown(self, now: float) -> None:
        self._task.shown(now)

    def tick(self, now: float) -> None:
        self._task.tick(now)
        if self._task.done:
            self._reviewer.review = self._task.result()
            self._lay_out()
            if self._lessons_wanted:
                self._try()

    def help(self) -> str:
        return _HELP

    def actions(self) -> list[Action]:
        place, pupils = _VIEWS.index(self.view), self.review.pupils
        return [
            *self._own_actions(),
            Action("tab", "views", partial(self._show, _VIEWS[(place + 1) % len(_VIEWS)])),
            *([Action("pupil", "player", self._next_pupil)] if len(pupils) > 1 else []),
            *(Action(str(n), "", partial(self._show, view)) for n, view in enumerate(_VIEWS, 1)),
            *super().actions(),
        ]

    def press(self, key: Key) -> None:
        if self.view == OVERVIEW:
            return
        tour = self.tour
        far = len(tour.stops)
        steps = {"left": -1, "right": 1, "up": -1, "down": 1, "space": 1}
        steps |= {"pageup": -10, "pagedown": 10, "home": -far, "end": far}
        if self.view == REPLAY and key.name in ("up", "down"):
            tour.seek(steps[key.name], _changes_words)
        else:
            tour.go(tour.menu.place + steps.get(key.name, 0))

    def draw(self, canvas: Canvas) -> None:
        unfinished = not self.review.table.over
        body = header(canvas, _TITLE, right=[("unfinished" if unfinished else "", "muted")])
        x = width_of(_TITLE) + 4
        for number, view in enumerate(_VIEWS, 1):
            tab = [(f" {number}", "accent bold"), (f" {view} ", "muted")]
            chosen = [(f" {number} {view} ", "letter bold on tile")]
            end = canvas.write(x, 0, chosen if view == self.view else tab)
            canvas.link(x, 0, end - x, partial(self._show, view))
            x = end + 1
        if self.view == OVERVIEW:
            self._overview.draw(body)
        elif self.tour.stops:
            self.tour.draw(body)
        else:
            text = [wording.NO_LESSONS, wording.HIDDEN] if unfinished else [wording.NO_LESSONS]
            if self.view == WORDS:
                text = ["Nobody has a word on the table."]
            lines = flow(text if self._task.done else ["Looking over the game…"], PANEL_TEXT)
            panel(body, self.view, len(lines), blocks=self.window.blocks).lines(lines)

    @property
    def tour(self) -> Tour:
        """The present view's stops. Each view is laid out when it is first seen."""
        if self.view not in self._tours:
            review = self.review
            lessons = [
                LessonStop(review.history, one) for one in review.lessons.get(self.pupil, ())
            ]
            stops: dict[str, list[Stop]] = {
                REPLAY: timeline(review.history, lessons),
                LESSONS: list(lessons),
                WORDS: [WordStop(review, final) for final in review.words],
            }
            title = review.table.setup.name(self.pupil) if self.view == LESSONS else self.view
            self._tours[self.view] = Tour(
                review,
                self._graph,
                title,
                stops[self.view],
                self.window.blocks,
                self.view != REPLAY,
            )
        return self._tours[self.view]

    def _lay_out(self) -> None:
        """Afresh, for new findings or another player. The view keeps its place."""
        old, self._tours = self._tours.get(self.view), {}
        self._overview = Overview(self.review, self._graph, self.pupil)
        if old and self.view == REPLAY:
            self._go_to_move(old.stop.step)
        elif old and self.view == WORDS:
            self.tour.go(old.menu.place)

    def _own_actions(self) -> list[Action]:
        turn = self._overview.turn
        turning = []
        if turn and self.view in (OVERVIEW, REPLAY):
            turning = [
                Action("turning_point", "turning point", partial(self._go_to_move, turn.step))
            ]
        lessons = bool(self.review.lessons.get(self.pupil))
        if self.view == OVERVIEW:
            if turn:
                turning.append(self._exploring(turn.play.word)._replace(label=""))
            if lessons or not self._task.done:
                return [Action("enter", "try lessons", self._try), *turning]
            return turning
        if not self.tour.stops:
            return []
        stop = self.tour.stop
        explore = [self._exploring(stop.text)] if stop.text else []
        if self.view == REPLAY:
            jumps = [
                Action("next_lesson", "lesson", partial(self._jump_to_lesson, 1)),
                Action("last_lesson", "", partial(self._jump_to_lesson, -1)),
            ]
            return [
                Action("←→", "move"),
                Action("↑↓", "word"),
                *(jumps if lessons else []),
                *explore,
                *turning,
            ]
        if isinstance(stop, WordStop):
            reading = partial(self._read, stop)
            return [Action("↑↓", "word"), Action("enter", "in full", reading), *explore]
        return [Action("↑↓", "lesson"), Action("enter", "replay it", self._replay_lesson), *explore]

    def _exploring(self, word: str) -> Action:
        table = self.review.table
        if not table.over:
            return Action(
                "explore", "", partial(self.window.notify, wording.HIDDEN), wording.HIDDEN
            )

        def explore() -> None:
            player = table.setup.players[self.pupil]
            keeper = None if player.bot else player
            open_explorer(self.window, word, self._reviewer.dictionary, table.setup.rules, keeper)

        return Action("explore", "explore", explore)

    def _show(self, view: str) -> None:
        self.view, self._lessons_wanted = view, False

    def _next_pupil(self) -> None:
        pupils = self.review.pupils
        self.pupil = pupils[(pupils.index(self.pupil) + 1) % len(pupils)]
        self._lay_out()

    def _try(self) -> None:
        """If the analysis is not done yet, the lessons open as soon as it is."""
        self._lessons_wanted = not self._task.done
        if self.review.lessons.get(self.pupil):
            self.window.open(
                TryLessonsPage(self.window, self._reviewer, self.pupil, self._exploring)
            )

    def _go_to_move(self, step: int) -> None:
        self._show(REPLAY)
        self.tour.go(self.tour.stops.index(MoveStop(self.review.history, step)))

    def _jump_to_lesson(self, direction: int) -> None:
        """It goes round, from the last to the first."""
        replay = self.tour
        places = [n for n, stop in enumerate(replay.stops) if isinstance(stop, LessonStop)]
        here, count = replay.menu.place, len(replay.stops)
        replay.go(min(places, key=lambda place: ((place - here) * direction - 1) % count))

    def _replay_lesson(self) -> None:
        stop = self.tour.stop
        self._show(REPLAY)
        self.tour.go(self.tour.stops.index(stop))

    def _read(self, stop: WordStop) -> None:
        self.window.open(
            Reader(self.window, stop.text, stop.in_full(), [self._exploring(stop.text)])
        )


def _changes_words(stop: Stop) -> bool:
    return isinstance(stop, MoveStop) and stop.changes_words


def open_page(window: Window, game: SwipeEvening | int | None) -> None:
    def show(reviewer: Reviewer | None) -> None:
        if reviewer:
            window.open(ReviewPage(window, reviewer))
        else:
            text = [NO_GAME, "Play one, and then come back to see what got away."]
            window.open(report(window, "Review", text, "Back"))

    resources = window.resources
    if isinstance(game, SwipeEvening):
        show(review_played(game))
    elif game:
        show(review_saved(resources, game))
    else:
        with_words(window, latest_language(resources), lambda: show(review_saved(resources)))
