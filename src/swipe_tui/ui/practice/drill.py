"""The page on which a round of drills is played."""

from collections.abc import Callable
from math import ceil, inf

from swipe_tui.play.practice.round import DEFENCE_TIME, SPRINT_TIME, Round, Sprint
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.drills import RIVAL_NAME, Drill, DrillKind
from swipe_tui.practice.grades import GRADES
from swipe_tui.practice.hints import recipe
from swipe_tui.seats.keys import Debounce, Key
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line, Piece
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.menu import Item, spell
from swipe_tui.ui.kit.pause import PauseDialog
from swipe_tui.ui.kit.prose import colour, meter, named, wrap
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.practice.drill_result import DrillResult, explore_action, mark
from swipe_tui.ui.practice.tiles import DrillTiles, draw_entry
from swipe_tui.ui.practice.wording import HELP, instructions_for

_TALL = 32
_TALLEST = 44
_HURRY = 10
# Someone whom the clock has just beaten is still typing, and is about to press Enter.
_DEAF_FOR = 1.0


class DrillPage(Page):
    """Once the round is over, it calls `finish`."""

    key_map = "drill"

    def __init__(self, window: Window, round_: Round, finish: Callable[[], object]) -> None:
        super().__init__(window)
        self.round, self._finish = round_, finish
        self._sprint = isinstance(round_, Sprint)
        self._debounce = Debounce()
        self._deaf_until = -inf
        self._set_out()

    def shown(self, now: float) -> None:
        self.round.clock.resume(now)

    def hidden(self, now: float) -> None:
        self.round.clock.pause(now)

    def interrupted(self) -> None:
        self._pause()

    def help(self) -> str:
        return HELP

    def actions(self) -> list[Action]:
        if self._result:
            last = len(self.round.done) == self.round.length
            more = [Action("↑↓", "scroll")] if self._result.scrolls else []
            onwards = Action("enter", "finish" if last else "next")
            explore = explore_action(self.window, self.round.coach, self._attempt.shown.word)
            return [onwards, explore, *more, *super().actions()]
        return [
            Action("enter", "answer"),
            Action("hint", "hint"),
            Action("tab", "skip" if self._sprint else "give up"),
            Action("space", "shuffle"),
            Action("shuffle", ""),
            Action("pause", "pause" if self._sprint else "", self._pause),
            *([] if self._sprint else super().actions()),
        ]

    def press(self, key: Key) -> None:
        held = self._debounce.is_repeat(key) and key.name in ("enter", "tab", "hint")
        late = not held and self._watch_the_clock()
        if key.letter and self._result:
            self._deaf_until = key.at + _DEAF_FOR
        if held or late or key.at < self._deaf_until:
            return
        if not self._result:
            self._play(key)
        elif key.name == "enter":
            self.round.advance(self._now)
        else:
            self._result.press(key)
        self._keep_up()
        self._watch_the_clock()

    @property
    def wake_at(self) -> float:
        deadline = self.round.deadline
        if deadline == inf:
            return inf
        # A hair later, so that rounding cannot leave the clock just short of the next second.
        return self.round.clock.stamp(deadline - max(ceil(deadline - self._now) - 1, 0)) + 1e-6

    def tick(self, now: float) -> None:
        self._watch_the_clock()

    def draw(self, canvas: Canvas) -> None:
        body = self._draw_header(canvas)
        if self._attempt.problem.puzzle.kind is not DrillKind.TABLE:
            body = body.middle(body.width, _TALLEST)
        if self._result:
            self._result.draw(body)
            return
        tall = body.height >= _TALL
        band = 5 if tall else 3
        top = self._draw_task(body, tall)
        tiles = body.area(1, top, body.width - 2, body.height - top - band - 2)
        self._tiles.draw(tiles, self._typed)
        entry = body.area(0, top + tiles.height, height=band)
        draw_entry(entry, self._typed, colour(self.round.coach.player), self.window.blocks)
        hint = self.round.attempt.hint
        notes = wrap(self._note, body.width - 2) if self._note else []
        notes += wrap(f"Hint: {hint}", body.width - 2, "accent bold") if hint else []
        body.centre_lines(body.height - 2, notes[-2:])

    @property
    def _now(self) -> float:
        return self.round.clock.read(self.window.now)

    def _set_out(self) -> None:
        self._attempt, self._level = self.round.attempt, self.round.level
        self._tiles = DrillTiles(self._attempt, self.window.blocks)
        self._typed = ""
        self._result: DrillResult | None = None
        self._note: Line = _recap(self.round.done[-1]) if self._sprint and self.round.done else []

    def _play(self, key: Key) -> None:
        round_, word = self.round, self._typed
        self._typed = spell(word, key)
        if key.name in ("space", "shuffle"):
            self._tiles.shuffles += 1
        elif key.name == "hint":
            self._note = [] if self._attempt.hints_left else [("That was the last hint", "muted")]
            round_.hint()
        elif key.name == "tab":
            round_.give_up(self._now)
        elif key.name == "enter" and not word:
            hint = self.resources.keys["hint"]
            self._note = [(f"Type a word first. Stuck? {hint} gives a hint", "muted")]
        elif key.name == "enter" and (refusal := round_.answer(word, self._now)):
            self._typed, self._note = "", [(f"✗ No: {refusal}", "bad bold")]

    def _watch_the_clock(self) -> bool:
        """Returns whether the time has just run out."""
        if late := self._now >= self.round.deadline:
            self.round.run_out()
            self._deaf_until = self.window.now + _DEAF_FOR
            self._keep_up(late)
        return late

    def _keep_up(self, late: bool = False) -> None:
        round_, window = self.round, self.window
        if round_.over:
            self._finish()
        elif round_.attempt is not self._attempt:
            self._set_out()
        elif round_.attempt.settled and not self._result:
            self._result = DrillResult(round_, round_.level - self._level, late, window.blocks)

    def _pause(self) -> None:
        window = self.window

        def leave() -> None:
            window.back()
            window.back()

        items = [Item("Play on", window.back, key="p"), Item("Back to the menu", leave, key="m")]
        text = ["The tiles are hidden and the clock has stopped."]
        window.open(PauseDialog(window, "Paused", text, items))

    def _draw_header(self, canvas: Canvas) -> Canvas:
        round_ = self.round
        level = f" · level {round_.level}, {GRADES[round_.level].name}"
        marks: list[Piece] = [mark(attempt) for attempt in round_.done[-round_.length :]]
        if not self._sprint:
            marks += [("·", "muted")] * (round_.length - len(marks))
        right = [*marks, (f"  {counted(round_.points, 'point')}", "bold")]
        title = "SPRINT" if self._sprint else "PRACTICE"
        return header(canvas, title, [named(round_.coach.player), (level, "muted")], right)

    def _draw_task(self, canvas: Canvas, tall: bool) -> int:
        """Returns the rows taken."""
        puzzle = self._attempt.problem.puzzle
        task, deadline = instructions_for(puzzle), self.round.deadline
        if deadline < inf:
            left = max(deadline - self._now, 0)
            whole = SPRINT_TIME if self._sprint else DEFENCE_TIME
            ink = "bad" if left <= _HURRY else "accent"
            who = "" if self._sprint else f"{RIVAL_NAME} pounces in "
            bar = meter(ceil(left) / whole, canvas.width // 2, ink)
            canvas.centre(0, [(f"{who}{ceil(left):2} s ", f"{ink} bold"), *bar])
        elif puzzle.story or self.round.returning:
            canvas.centre(0, puzzle.story or "This one beat you before", "muted")
        rows, gap = (4, 1) if tall else (1, 0)
        title = canvas.area(0, 1 + gap, height=rows)
        banner(title, task.title.upper(), "accent", self.window.blocks)
        canvas.centre(1 + gap + rows, task.order)
        return 2 + 2 * gap + rows


def _recap(attempt: Attempt[Drill]) -> Line:
    """In a sprint, the drill that has just gone."""
    play = attempt.shown
    text = f" {recipe(play)} → {play.word}"
    if attempt.found:
        return [mark(attempt), (f"{text}  +{play.points}", "good bold")]
    return [mark(attempt), (text, "muted")]
