"""Word Wipe's lobby: the seats, and how hard and how loud the game is to be."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from swipe_tui.errors import InputError
from swipe_tui.play.wipe.commands import SetRules
from swipe_tui.play.wipe.evening import WipeEvening
from swipe_tui.play.wipe.teammate import new_teammate
from swipe_tui.play.wipe.view import GameView
from swipe_tui.seats.player import Player
from swipe_tui.ui.kit.menu import Item, choice
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.lobby.lobby import Lobby
from swipe_tui.ui.wipe.help import RULES
from swipe_tui.wipe.setup import CARDS_DEALT, Rules

_MINUTES = (2, 3, 4, 5, 6, 7, 8, 10, 15, 0)
_ABOUT = {
    "cards": "How many Table Cards you must clear together.",
    "minutes": "The main clock. Each wipe has 30 seconds, whatever this is.",
    "typed": "Spoken: keep the word in your head, and shout guesses. Typed: for a quiet room.",
    "hidden": "Hidden is as printed: a look-away deal, and a peek when you need one.",
}


class WipeLobby(Lobby[GameView, Rules]):
    logo = "WIPE"
    has_juniors = False

    def __init__(self, window: Window, evening: WipeEvening) -> None:
        super().__init__(window, evening, "WORD WIPE")

    @property
    def rules(self) -> Rules:
        return self.view.night

    @property
    def needs_keys(self) -> bool:
        return not self._solo

    @property
    def _solo(self) -> bool:
        return any(player.bot for player in self.players)

    def help(self) -> str:
        return super().help() and super().help() + RULES

    def new_bot(self) -> Player:
        if self._solo or len(self.players) > 1:
            raise InputError("the computer teammate plays with one person, and there is only one")
        return new_teammate(self.players)

    def advice(self) -> str:
        if self._solo and 0 < self.rules.minutes <= 5 and not self.choosing:
            return "With the teammate, five minutes is hard. Tab sets 8 cards or a longer clock."
        if len(self.players) < 2 and not (self._solo or self.choosing):
            key = self.resources.keys["add_bot"]
            return f"Alone? {key} adds the computer teammate. Tab changes the game."
        return super().advice()

    def options(self) -> list[Item]:
        words = self._rule("Words are", "typed", (False, True), ("spoken", "typed").__getitem__)
        if self._solo:
            words = Item("Words are", value="typed", about="The computer teammate cannot hear.")
        return [
            self._rule("Cards", "cards", CARDS_DEALT, _difficulty),
            self._rule("Clock", "minutes", _MINUTES, lambda n: f"{n}:00" if n else "untimed"),
            words,
            self._rule("Hands", "hidden", (False, True), ("face up", "hidden").__getitem__),
        ]

    def _rule(
        self, label: str, name: str, options: Sequence[Any], show: Callable[[Any], str]
    ) -> Item:
        def change(value: Any) -> None:
            self.send(SetRules(replace(self.rules, **{name: value})))

        return choice(label, getattr(self.rules, name), options, change, _ABOUT[name], show)


def _difficulty(cards: int) -> str:
    return f"{cards}, {'easy' if cards < 10 else 'normal' if cards < 12 else 'hard'}"
