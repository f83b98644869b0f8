"""The practice menu."""

from collections.abc import Callable
from functools import partial

from swipe_tui.play.practice.coach import BestScore, Coach
from swipe_tui.play.practice.today import DailyBags
from swipe_tui.practice.daily import Day
from swipe_tui.practice.form import weakest
from swipe_tui.practice.grades import GRADES
from swipe_tui.seats.keys import Key
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.dialogs import menu_actions
from swipe_tui.ui.kit.menu import Item, Menu, choice
from swipe_tui.ui.kit.prose import colour, heading, named, wrap
from swipe_tui.ui.kit.tiles import centre_tiles
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.practice.tiles import draw_example
from swipe_tui.ui.practice.wording import HELP, OFFERS

_FOLLOWING = 0
_MENU_WIDTH, _LEAST_ROWS = 38, 16
_FIRST = ("mixed", "study", "solitaire", "daily")


class PracticePage(Page):
    """`start` opens whatever is chosen, by its name."""

    def __init__(self, window: Window, coach: Coach, start: Callable[[str], object]) -> None:
        super().__init__(window)
        self.coach, self._start = coach, start
        self._menu = Menu(self._items)
        self._values: dict[str, str] = {}
        self._notes: dict[str, str] = {}
        self._due = 0

    def shown(self, now: float) -> None:
        coach, bags = self.coach, DailyBags(self.resources, self.coach.player)
        self._due, later, study_due = coach.agenda()
        self._notes = {"due": f" {later} not due yet."} if later else {}
        self._values = {
            "sprint": _best(coach.best("sprint")),
            "due": f"{self._due} due",
            "study": f"{study_due:,} due" if study_due else "",
            "solitaire": _best(coach.best("solitaire", "daily")),
            "daily": _today(bags.tries.get(bags.today)),
            "calendar": f"streak {bags.streak.days}" if bags.streak.days else "",
        }

    def new_day(self) -> None:
        self.shown(self.window.now)

    def help(self) -> str:
        return HELP

    def actions(self) -> list[Action]:
        return [*menu_actions(self._menu), *super().actions()]

    def press(self, key: Key) -> None:
        self._menu.press(key)

    def draw(self, canvas: Canvas) -> None:
        player = self.coach.player
        body = header(canvas, "PRACTICE", [named(player)], [(self.coach.dictionary.title, "muted")])
        stride = 2 if body.height >= 2 * self._menu.height + 9 else 1
        rows = max(self._menu.height * stride + stride + 1, _LEAST_ROWS)
        logo = next((logo for logo in (6, 3) if body.height >= rows + logo), 0)
        body = body.middle(min(body.width - 2, 100 if stride == 1 else 132), logo + rows)
        centre_tiles(body.area(0, 0, height=min(logo, 5)), "PRACTICE", blocks=self.window.blocks)
        width = _MENU_WIDTH + 6 * (stride - 1)
        left = body.area(0, logo, width).box("accent", heading("Practice"))
        self._menu.draw(left.area(0, stride - 1), stride=stride)
        item = self._menu.chosen
        right = body.area(width + 1, logo).box(title=heading(item.label))
        y = right.lines(wrap(item.about, right.width), stride - 1)
        offer = next((each for each in OFFERS.values() if each.label == item.label), None)
        if offer and offer.example:
            draw_example(right.area(0, y), *offer.example, colour(player), self.window.blocks)

    def _items(self) -> list[Item]:
        coach = self.coach
        items = [
            Item(
                offer.label,
                partial(self._start, mode),
                self._values.get(mode, ""),
                about=offer.about + self._notes.get(mode, ""),
                key=offer.key,
                ink="accent bold" if mode == "due" and self._due else "",
                folded=not (mode in _FIRST or (mode == "due" and self._due)),
            )
            for mode, offer in OFFERS.items()
        ]
        level = choice(
            "Level",
            coach.level.number if coach.level.fixed else _FOLLOWING,
            [_FOLLOWING, *GRADES],
            coach.fix_level,
            "On auto, the drills get harder as you solve them and easier when you are stuck."
            " Use ← and → to fix a level instead.",
            lambda n: f"{n} {GRADES[n].name}" if n else f"auto, now {coach.level.number}",
        )
        weak = weakest(coach.outcomes)
        about = "Your accuracy and speed, and the kinds of steal that you miss."
        if weak:
            about += f" Your weakest is '{weak.label}', as in {weak.example}, so it comes up more."
        return [
            *items,
            level._replace(key="l", folded=True),
            Item("Progress", partial(self._start, "progress"), about=about, key="p"),
            Item(
                "Change player",
                partial(self._start, "who"),
                about=f"Not {coach.player.name}? Each player has their own level and progress.",
                key="w",
                folded=True,
            ),
        ]


def _best(best: BestScore) -> str:
    return f"best {best.points}" if best.points else ""


def _today(day: Day | None) -> str:
    if day is None:
        return "new today"
    if day.points is None:
        return "carry on" if day.unfinished else "played"
    return f"{day.points}, par {day.par}"
