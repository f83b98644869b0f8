"""The host's controls, in the pause menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from swipe_tui.errors import InputError
from swipe_tui.play.commands import Command, Join
from swipe_tui.play.people import People
from swipe_tui.play.seating import fitted
from swipe_tui.play.swipe.commands import GiveWord, Host
from swipe_tui.seats.keys import Key, key_label, key_problem
from swipe_tui.seats.player import LONGEST_NAME, Player, name_problem
from swipe_tui.swipe.moves import EndNow, Leave, SetHandicap, SetTimer
from swipe_tui.swipe.setup import TIMERS
from swipe_tui.ui.kit.dialogs import Dialog, TextEntry, confirm
from swipe_tui.ui.kit.menu import Field, Item, choice
from swipe_tui.ui.kit.prose import colour
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.swipe.options import TIMER_CHOICES, handicap_options, seconds
from swipe_tui.ui.swipe.page import SwipePage


class HostControls:
    """After a move, the pause menu comes back, so that play never starts by surprise."""

    def __init__(self, table: SwipePage, ask: Callable[[], object]) -> None:
        """`ask` opens the page for the game's question."""
        self._window, self._table, self._ask = table.window, table, ask

    def items(self) -> list[Item]:
        prompt = self._table.view.prompt
        if not prompt.allows(Host) or self._table.game.question:
            return []
        end = Item("End the game now, and score it", self._end, key="e")
        if not prompt.allows(Join):
            return [end]
        leave = partial(self._pick, "Who is leaving?", lambda seat: self._move(Host(Leave(seat))))
        handicap = partial(self._pick, "Whose handicap?", self._handicap, bots=False)
        items = [
            Item("Someone joins", self._join, key="j"),
            Item("Someone leaves", leave, key="l"),
            Item("Change a handicap", handicap, key="c"),
            Item("Change the timers", self._timers, key="t"),
            end,
        ]
        if prompt.allows(GiveWord):
            items.insert(0, Item("Give a word to whoever said it", self._give, key="g"))
        return items

    def _move(self, command: Command) -> None:
        pages = self._window.pages
        if refusal := self._table.send(command):
            self._window.notify(refusal.message)
        else:
            self._window.back_to(pages[pages.index(self._table) + 1])

    def _pick(self, title: str, then: Callable[[int], object], bots: bool = True) -> None:
        items = [
            Item(player.name, partial(then, seat), key=player.key, ink=f"{colour(player)} bold")
            for seat, player in enumerate(self._table.view.players)
            if not self._table.game.seats[seat].left and (bots or not player.bot)
        ]
        self._window.open(Dialog(self._window, title, [], items))

    def _end(self) -> None:
        text = "It is scored as it stands. Undo takes that back."
        end = partial(self._move, Host(EndNow()))
        confirm(self._window, "End the game now?", text, "Play on", "End it", end)

    def _give(self) -> None:
        self._table.send(GiveWord())
        self._ask()

    def _join(self) -> None:
        window, game = self._window, self._table.game
        here = [each.player for each in game.seats if not each.left]

        def submit(name: str) -> None:
            if problem := name_problem(name, here):
                raise InputError(problem)
            resources = window.resources
            player = fitted(People(resources).named(name), here, resources.settings.layout)
            if game.mode == "turns":
                self._move(Join(player))
            else:
                window.swap(KeyChoice(window, player, here, lambda keyed: self._move(Join(keyed))))

        text = ["Type their name. Someone who has left gets their own seat back."]
        window.open(TextEntry(window, "Who is joining?", text, submit, Field(LONGEST_NAME)))

    def _handicap(self, seat: int) -> None:
        before = player = self._table.view.players[seat]

        def change(changed: Player) -> None:
            nonlocal player
            player = changed

        def apply() -> None:
            if player != before:
                self._table.send(Host(SetHandicap(seat, player.handicap)))

        self._window.swap(
            Changes(self._window, before.name, lambda: handicap_options(player, change), apply)
        )

    def _timers(self) -> None:
        before = self._table.game.timers
        timers = dict(before)

        def items() -> list[Item]:
            return [
                choice(
                    TIMERS[name],
                    value,
                    TIMER_CHOICES[name],
                    partial(timers.__setitem__, name),
                    show=seconds,
                )
                for name, value in timers.items()
            ]

        def apply() -> None:
            for name, value in timers.items():
                if value != before[name]:
                    self._table.send(Host(SetTimer(name, value)))

        self._window.open(Changes(self._window, "Timers", items, apply))


class Changes(Dialog):
    """They are made together as it closes, so that each arrow key is not a move of its own."""

    def __init__(
        self, window: Window, title: str, items: Callable[[], list[Item]], apply: Callable[[], None]
    ) -> None:
        super().__init__(window, title, [], lambda: [*items(), Item("Done", window.back)])
        self._apply = apply

    def closed(self) -> None:
        self._apply()


class KeyChoice(Dialog):
    takes_any_letter = True

    def __init__(
        self, window: Window, player: Player, others: list[Player], then: Callable[[Player], object]
    ) -> None:
        usual = [Item(f"Use {key_label(player.key)}", partial(then, player))]
        text = ["You will buzz with it. Choose a digit or a sign."]
        super().__init__(window, f"{player.name}, press your key", text, usual)
        self._player, self._others, self._then = player, others, then

    def press(self, key: Key) -> None:
        name = self._player.key if key.name == "enter" else key.name.lower()
        if problem := key_problem(name, self._others, self.resources.settings.layout):
            self.text = [[(problem, "bad")]]
        else:
            self._then(replace(self._player, key=name))
