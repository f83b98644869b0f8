"""A player's study sets: how much of each is known, and what is due."""

from collections.abc import Callable
from functools import partial
from math import floor

from swipe_tui.play.practice.study import Study, title
from swipe_tui.practice.study_progress import SetProgress
from swipe_tui.practice.study_sets import LONGEST_SET_NAME, Filters, StudySet
from swipe_tui.seats.keys import Key
from swipe_tui.text import counted
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.canvas import Canvas, Line
from swipe_tui.ui.kit.dialogs import TextEntry, confirm, flow, report
from swipe_tui.ui.kit.menu import Field, Item, Menu
from swipe_tui.ui.kit.prose import columns, heading, meter, named
from swipe_tui.ui.kit.tiles import centre_tiles
from swipe_tui.ui.kit.window import Page, Window
from swipe_tui.ui.practice.questions import QuestionsPage

HELP = """
# Study
A set is the words that you have chosen to learn. Each quiz asks what is due in it, and then a \
few new questions, the likeliest draws first. Shorter words come before longer ones, unless the \
set is only the top draws.
Enter | Start a quiz. Once the day's work is done, it asks extra new questions.
← → | Change how many new questions the set begins each day.
{keys}
# What is known
Known | The share of the set's answers that you found when each question was last asked.
Kept words | In the explorer, {keep_word} adds a word to this set.
"""
_STARTERS = {
    Filters(5, 5, top=300, commonness="everyday"): "A gentle start: five tiles that make a word"
    " which you already know. Can you see it?",
    Filters(4, 4, top=200, commonness="everyday", steals=True): "The short words that are most"
    " often on the table, and the everyday ways to take each with one more tile.",
    Filters(3, 3): "Every three-letter word, rare ones too. They win the race for the pool.",
    Filters(7, 7, top=1000): "The seven tiles that turn up together most often, and all that"
    " they make.",
    Filters(misses=True): "The words that beat you in games, drills and quizzes. It keeps itself"
    " up to date.",
}
_DAILY = (0, 5, 10, 20, 30, 50, 100, 200)
_DAYS = ("tomorrow", *(f"in {days} days" for days in range(2, 8)), "later")


def known_line(progress: SetProgress, width: int) -> Line:
    share = progress.known / max(progress.size, 1)
    said = f" {floor(share * 1000) / 10:g}% known"
    seen = f", {progress.seen:,} of {progress.size:,} seen"
    return [*meter(share, width, "good"), (said, "bold"), (seen, "muted")]


def today_line(progress: SetProgress) -> Line:
    if progress.due or progress.new:
        return [(f"Today: {progress.due:,} due and {progress.new:,} new", "accent bold")]
    if progress.soon:
        return [(f"{progress.soon:,} to ask again in a few minutes", "accent bold")]
    return [("Done for today", "good bold")]


class SetsPage(Page):
    """`start` quizzes a set, `make` makes one from filters, and `design` asks for filters."""

    key_map = "sets"

    def __init__(
        self,
        window: Window,
        study: Study,
        start: Callable[[StudySet], object],
        ahead: Callable[[StudySet], object],
        make: Callable[[Filters], object],
        design: Callable[[], object],
    ) -> None:
        super().__init__(window)
        self.study, self._start, self._make, self._design = study, start, make, design
        self._ahead = ahead
        self._menu = Menu(self._items)
        self._sets: list[tuple[StudySet, SetProgress]] = []

    def shown(self, now: float) -> None:
        names = [each.name for each, _ in self._sets]
        self._sets = [(each, self.study.progress(each)) for each in self.study.sets]
        if self._sets and names[:1] != [self._sets[0][0].name]:
            self._menu.place = 0

    def new_day(self) -> None:
        self.shown(self.window.now)

    @property
    def _chosen(self) -> StudySet:
        return self._sets[self._menu.place][0]

    def help(self) -> str:
        return HELP

    def actions(self) -> list[Action]:
        own = [
            Action("←→", "daily pace"),
            Action("study_ahead", "ahead", lambda: self._ahead(self._chosen)),
            Action("set_words", "words", self._list),
            Action("export_set", "export", self._export),
            Action("rename_set", "rename", self._rename),
            Action("delete_set", "delete", self._delete),
        ]
        return [
            Action("enter", "start"),
            Action("new_set", "new set", self._design),
            *(own if self._menu.place < len(self._sets) else []),
            *super().actions(),
        ]

    def press(self, key: Key) -> None:
        place = self._menu.place
        if key.name not in ("left", "right") or place >= len(self._sets):
            self._menu.press(key)
            return
        chosen = self._sets[place][0]
        lower = max((each for each in _DAILY if each < chosen.daily), default=_DAILY[0])
        higher = min((each for each in _DAILY if each > chosen.daily), default=_DAILY[-1])
        chosen = chosen._replace(daily=lower if key.name == "left" else higher)
        self.study.set_daily(chosen, chosen.daily)
        self._sets[place] = chosen, self.study.progress(chosen)

    def draw(self, canvas: Canvas) -> None:
        body = header(
            canvas, "STUDY", [named(self.study.player)], [(self.study.dictionary.title, "muted")]
        )
        stride = 2 if body.height >= 34 else 1
        logo = 2 + 2 * stride
        body = body.middle(
            min(body.width - 2, 132), logo + max(17 + stride, len(self._items()) * stride + 3)
        )
        centre_tiles(body.area(0, 0, height=logo - 1), "STUDY", blocks=self.window.blocks)
        width = min(body.width * 3 // 5, 62)
        left = body.area(0, logo, width).box("accent")
        self._menu.draw(left.area(0, stride - 1), stride=stride)
        item, place = self._menu.chosen, self._menu.place
        right = body.area(width, logo).box(title=heading("This set")).area(0, stride - 1)
        text = self._facts(*self._sets[place], right.width) if place < len(self._sets) else []
        right.lines(flow(text or [item.about], right.width))

    def _items(self) -> list[Item]:
        made = {each.filters for each, _ in self._sets}
        return [
            *(
                Item(each.name, partial(self._start, each), _waiting(progress), ink="bold")
                for each, progress in self._sets
            ),
            *(
                Item(title(filters), partial(self._make, filters), about=about)
                for filters, about in _STARTERS.items()
                if filters not in made
            ),
            Item(
                "Make a set of your own",
                self._design,
                about="Choose by length, letters, likelihood or commonness, from the dictionary,"
                " your misses or a file of words.",
                ink="accent",
            ),
        ]

    def _facts(self, chosen: StudySet, progress: SetProgress, width: int) -> list[str | Line]:
        *bar, known, seen = known_line(progress, width)
        source = str(chosen.filters or "words kept in the explorer")
        most = max(*progress.coming, 1)
        week = [
            [(day, "muted"), (f"{count:,}", ""), ("█" * -(-count * (width - 22) // most), "accent")]
            for day, count in zip(_DAYS, progress.coming, strict=True)
        ]
        return [
            f"{counted(progress.size, 'question')}: {source}",
            bar,
            [(known[0].strip(), known[1]), seen],
            today_line(progress),
            [("New each day: ", "muted"), (f"◂ {chosen.daily} ▸", "bold")],
            *([[], heading("Coming back"), *columns(week, "<><", 1)] if progress.seen else []),
        ]

    def _list(self) -> None:
        self.window.open(QuestionsPage(self.window, self.study, self._chosen))

    def _export(self) -> None:
        def submit(name: str) -> None:
            self.window.swap(report(self.window, "Exported", [self.study.export(chosen, name)]))

        chosen, field = self._chosen, Field(1000, "words.txt")
        self.window.open(TextEntry(self.window, "Export to", ["A new file:"], submit, field))

    def _rename(self) -> None:
        chosen = self._chosen

        def submit(name: str) -> None:
            self.study.rename(chosen, name)
            self.window.back()

        field = Field(LONGEST_SET_NAME, chosen.name)
        self.window.open(
            TextEntry(self.window, "Rename", ["A new name for the set:"], submit, field)
        )

    def _delete(self) -> None:
        chosen = self._chosen
        text = f"{chosen.name} will go, with your progress on questions that no other set has."
        drop = partial(self.study.drop, chosen)
        confirm(self.window, "Delete the set?", text, "Keep it", "Delete it", drop)


def _waiting(progress: SetProgress) -> str:
    counts = {"due": progress.due, "new": progress.new, "soon": progress.soon}
    return next((f"{count:,} {kind}" for kind, count in counts.items() if count), "✓")
