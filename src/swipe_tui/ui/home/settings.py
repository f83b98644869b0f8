"""The settings screen. Each change is written to the settings file at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from swipe_tui.languages import language_of
from swipe_tui.play.resources import BUILT_IN_LISTS, full_name
from swipe_tui.play.settings import (
    back_up_to,
    restore_from,
    settings_path,
    use_deck,
    usual_backup_name,
)
from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import COLOURS
from swipe_tui.settings import OPTIONS
from swipe_tui.swipe.tiles import tile_set
from swipe_tui.ui.home.keys import KeysPage
from swipe_tui.ui.home.rulings import RulingsPage
from swipe_tui.ui.kit.bars import Action, header
from swipe_tui.ui.kit.busy import Busy
from swipe_tui.ui.kit.canvas import Canvas
from swipe_tui.ui.kit.dialogs import TextEntry, menu_actions, report
from swipe_tui.ui.kit.menu import Field, Item, Menu, choice, switch
from swipe_tui.ui.kit.prose import heading, wrap
from swipe_tui.ui.kit.tiles import STRIP, centre_tiles, draw_tiles
from swipe_tui.ui.kit.window import Page, Window

_LONGEST_PATH = 1000
_GROUPS = {"language": "Words and cards", "tie_ms": "Buzzers and timers"}
_SAMPLES = ("READ", "DEAR", "DREAM", "MARRED", "MARRIED", "ADMIRER", "MERMAID", "SWIPED")


class SettingsPage(Page):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._menu = Menu(self._items)

    def actions(self) -> list[Action]:
        return [*menu_actions(self._menu), *super().actions()]

    def press(self, key: Key) -> None:
        self._menu.press(key)

    def draw(self, canvas: Canvas) -> None:
        body = header(canvas, "SETTINGS", right=[(settings_path()[-60:], "muted")])
        body = body.middle(min(body.width, 110), self._menu.height + 4)
        half, height = body.width * 3 // 5, body.height - 2
        self._menu.draw(body.area(0, 0, half, height).box("accent", heading("Screen and sound")))
        sample = body.area(half, 0, height=height).box(title=heading("How it looks"))
        centre_tiles(sample.area(0, 0, height=3), "TILE", points=tile_set().points)
        for hue, word in zip(range(COLOURS), _SAMPLES, strict=True):
            y = 4 + hue * (2 if sample.height >= 19 else 1)
            draw_tiles(
                sample, (sample.width - STRIP.width(len(word))) // 2, y, word, STRIP, f"p{hue}"
            )
        body.centre_lines(height, wrap(self._menu.chosen.about, body.width - 2, "muted"))

    def _items(self) -> list[Item]:
        items = [self._item(name)._replace(heading=_GROUPS.get(name, "")) for name in OPTIONS]
        household = Item(
            "Your own rulings",
            lambda: self.window.open(RulingsPage(self.window)),
            str(len(self.resources.household().rulings)),
            about="Words and pairs on which this house outranks the dictionary.",
        )
        items.insert(list(OPTIONS).index("wordlist") + 1, household)
        keys = Item(
            "Keys",
            lambda: self.window.open(KeysPage(self.window)),
            about="Move an action off a key that your terminal keeps for itself.",
            heading="Actions",
        )
        back_up = Item(
            "Back up everything",
            partial(self._ask_for_file, "Back up to", back_up_to, usual_backup_name()),
            about="Games, players, practice, rulings and settings, in one file.",
            heading="Backups",
        )
        restore = Item(
            "Restore a backup",
            partial(self._ask_for_file, "Restore from", restore_from),
            about="It is merged with what is here, and nothing newer is overwritten.",
        )
        return [*items, back_up, restore, keys]

    def _ask_for_file(self, title: str, work: Callable[[str], list[str]], name: str = "") -> None:
        def submit(name: str) -> None:
            self.window.open(Busy(self.window, "Working", lambda _: work(name), done))

        def done(lines: list[str]) -> None:
            self._report("Done", *lines)
            self.resources.read_files_again()

        field = Field(_LONGEST_PATH, name)
        self.window.open(TextEntry(self.window, title, ["Type the file's path."], submit, field))

    def _item(self, name: str) -> Item:
        label, about, allowed = OPTIONS[name]
        value = getattr(self.resources.settings, name)
        change = partial(self.resources.change, name)
        if isinstance(value, bool):
            return switch(label, value, change, about)
        if isinstance(allowed, range):

            def nudge(step: int) -> None:
                change(min(max(value + step * allowed.step, allowed[0]), allowed[-1]))
                if name == "volume":
                    self.window.sound("word")

            return Item(label, value=str(value), adjust=nudge, about=about)
        if name == "language":
            return choice(
                label, value, allowed, change, about, lambda code: language_of(str(code)).name
            )
        if allowed:
            return choice(label, value, allowed, change, about)
        built_in = (
            choice(label, value, BUILT_IN_LISTS, change).adjust if name == "wordlist" else None
        )
        return Item(
            label, partial(self._ask, name), Path(value).name or "built in", built_in, about
        )

    def _ask(self, name: str) -> None:
        def submit(text: str) -> None:
            # A file dropped on a terminal arrives in quotes.
            text = text.strip("'\"")
            if name == "wordlist":
                self._use_list(full_name(text))
            elif text:
                self._report("Read", use_deck(self.resources, name, full_name(text)))
            else:
                self.window.back()
                self.resources.change(name, "")

        label, about, _ = OPTIONS[name]
        field = Field(_LONGEST_PATH, getattr(self.resources.settings, name))
        self.window.open(
            TextEntry(self.window, label, [f"{about} Leave it empty for our own."], submit, field)
        )

    def _use_list(self, wordlist: str) -> None:
        def done(_: object) -> None:
            summary = self.resources.list_summary or f"Using the {Path(wordlist).name} list."
            self._report("Read", summary)
            self.resources.change("wordlist", wordlist)

        work = partial(self.resources.dictionary, wordlist, "")
        self.window.open(Busy(self.window, "Reading the word list", work, done))

    def _report(self, title: str, *lines: str) -> None:
        self.window.back_to(self)
        self.window.open(report(self.window, title, lines))
