"""The daily bag's calendar: the streak, each day's score, and past days to play."""

from calendar import Calendar, day_abbr
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from swipe_tui.play.practice.today import DailyBags
from swipe_tui.practice.daily import Day
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import Player
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Piece
from swipe_tui.ui.kit.dialogs import flow, report
from swipe_tui.ui.kit.lettering import banner
from swipe_tui.ui.kit.plots import PlotLine, line_plot
from swipe_tui.ui.kit.prose import heading, named
from swipe_tui.ui.kit.window import Page, Window

_WIDEST, _TALLEST = 150, 44
_LEAST_PLOT = 9
_EARLIEST = date(1983, 1, 1)
_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7, "pageup": -28, "pagedown": 28}


class CalendarPage(Page):
    """`play` starts or resumes that day's bag."""

    key_map = "calendar"

    def __init__(self, window: Window, player: Player, play: Callable[[date], object]) -> None:
        super().__init__(window)
        self.player, self._play = player, play
        self.new_day()

    def new_day(self) -> None:
        bags = DailyBags(self.resources, self.player)
        self.chosen = self._today = bags.today
        self.streak, self._tries = bags.streak, bags.tries
        finished = (day for day in bags.tries.values() if day.points is not None)
        scores = [(day.date.toordinal(), day.points or 0, day.par) for day in finished]
        self._series = [
            PlotLine("par", [(x, par) for x, _, par in scores], "muted", "-"),
            PlotLine("you", [(x, points) for x, points, _ in scores], "good", "o"),
        ]

    def actions(self) -> list[Action]:
        day = self._tries.get(self.chosen)
        verb = "carry on" if day and day.unfinished else "play for fun"
        verb = "play" if self.chosen == self._today and not day else verb
        scored = day and day.points is not None
        return [
            Action("enter", verb, partial(self._play, self.chosen)),
            Action("←→↑↓", "day"),
            *([share_action(self.window, self.player, self.chosen)] if scored else []),
            *super().actions(),
        ]

    def press(self, key: Key) -> None:
        self._choose(
            self._today
            if key.name in ("home", "end")
            else self.chosen + timedelta(_STEPS.get(key.name, 0))
        )

    def draw(self, canvas: Canvas) -> None:
        body = header(canvas, "DAILY BAG", [named(self.player)])
        body = body.middle(min(body.width - 2, _WIDEST), _TALLEST)
        pitch = max(body.width // 12, 6)
        month = body.area(0, 0, 7 * pitch + 4)
        month.wheel(lambda step: self._choose(self.chosen + timedelta(weeks=step)))
        self._draw_month(month.box("accent", heading(f"{self.chosen:%B %Y}")), pitch)
        side = body.area(month.width, 0)
        self._draw_streak(side.area(0, 0, height=8).box(title=heading("Streak")))
        plotted = side.height >= 16 + _LEAST_PLOT
        told = side.area(0, 8, height=8 if plotted else None)
        inside = told.box(title=heading(f"{self.chosen:%A} {self.chosen.day}"))
        inside.lines(flow([self._about()], inside.width))
        if plotted:
            scores = side.area(0, 16).box(title=heading("Scores"))
            line_plot(scores, self._series, x_label=_date_label, empty="Finish a bag first")

    def _choose(self, day: date) -> None:
        self.chosen = min(max(day, _EARLIEST), max([self._today, *self._tries]))
        if self.chosen > self._today and self.chosen not in self._tries:
            self.chosen = self._today

    def _draw_month(self, canvas: Canvas, pitch: int) -> None:
        days = list(Calendar().itermonthdates(self.chosen.year, self.chosen.month))
        rows = max((canvas.height - 2) * 7 // len(days), 2)
        for column, name in enumerate(day_abbr):
            canvas.area(column * pitch, 0, pitch - 1).centre(0, name, "muted")
        key = [("★", "good bold"), (" above par  ", "muted"), ("✓", "bold"), (" played", "muted")]
        canvas.centre(canvas.height - 1, key)
        for place, day in enumerate(days):
            if day.month == self.chosen.month:
                cell = canvas.area(
                    place % 7 * pitch, 1 + place // 7 * rows, pitch - 1, max(rows - 1, 2)
                )
                self._draw_day(cell, day)

    def _draw_day(self, canvas: Canvas, day: date) -> None:
        text, ink = _mark(self._tries[day]) if day in self._tries else ("", "")
        number = "faint" if day > self._today else "bold underline" if day == self._today else ""
        if day == self.chosen:
            canvas.fill("on accent")
            ink = number = "ink bold"
        elif day <= self._today:
            canvas.fill("on panel")
        top = (canvas.height - 2) // 2
        canvas.centre(top, str(day.day), number)
        canvas.centre(top + 1, text, ink)
        for y in range(canvas.height):
            canvas.link(0, y, canvas.width, partial(self._choose, day))

    def _draw_streak(self, canvas: Canvas) -> None:
        days, best = self.streak
        banner(canvas.area(0, 0, height=5), str(days), "accent", self.window.blocks)
        canvas.centre(5, f"{counted(days, 'day')}; best {best}", "muted")

    def _about(self) -> str:
        day = self._tries.get(self.chosen)
        if day is None and self.chosen == self._today:
            return "Today's bag is waiting. Only your first try counts."
        if day is None:
            return "You missed this one. It can be played, but not for a score or the streak."
        if day.points is None:
            return "You abandoned it." if day.abandoned else "It still counts if you finish it."
        if day.wordless:
            return "You made no word, so it does not count for the streak."
        return f"You scored {day.points}, and par was {day.par}. Only the first try counts."


def share_action(window: Window, player: Player, day: date) -> Action:
    def share() -> None:
        lines = DailyBags(window.resources, player).shared_lines(day)
        window.share("\n".join(lines))
        note = "Copied, if your terminal allows it. It is also printed when you quit."
        text = [*([(line, "bold")] for line in lines), [], [(note, "muted")]]
        window.open(report(window, "Share", text, "Back"))

    return Action("share", "share", share)


def _mark(day: Day) -> Piece:
    if day.points is None:
        return ("open", "accent") if day.unfinished else ("✗", "muted")
    return (f"★{day.points}", "good bold") if day.points > day.par else (f"✓{day.points}", "bold")


def _date_label(ordinal: float) -> str:
    day = date.fromordinal(round(ordinal))
    return f"{day.day} {day:%b}"
