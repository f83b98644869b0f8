"""SWIPE's lobby: the seats, with presets and house rules beside them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from swipe_tui.languages import CODES, language_of
from swipe_tui.play.commands import Start
from swipe_tui.play.seating import new_bot, suggested_level
from swipe_tui.play.swipe.commands import Teach
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.play.swipe.view import GameView, NightView
from swipe_tui.seats.player import Player, people
from swipe_tui.swipe.setup import FAMILY, MIN_LENGTHS, HouseRules, Setup, Terms
from swipe_tui.swipe.tiles import MOST_SETS, TILE_SETS
from swipe_tui.text import listed
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.busy import with_words
from swipe_tui.ui.kit.menu import Item, choice, folded, switch
from swipe_tui.ui.kit.window import Window
from swipe_tui.ui.lobby.lobby import Lobby
from swipe_tui.ui.swipe.help import RULES
from swipe_tui.ui.swipe.options import (
    TIMER_CHOICES,
    change_plan,
    length_option,
    scoring_options,
    seat_options,
    seconds,
)

_PRESETS: dict[str, dict[str, Any]] = {
    "classic": {name: getattr(HouseRules(), name) for name in FAMILY},
    "family": FAMILY,
}
_ABOUT = {
    "preset": "Family is forgiving, has no ties or meanings challenges, and refuses rude words.",
    "turns": "Race on the buzzer, or take turns and hand the keyboard round.",
    "bag_size": "A short game uses only part of the bag.",
    "judging": "Auto rules on every shout. Under table judging a bluff stands until challenged.",
    "min_length": "The fewest letters that a word may have.",
    "forgiving": "A wrong shout is not barred.",
    "merge": "One shout may take several words: GUN + ONE + D makes DUNGEON.",
    "allow_derived": "FARM may become FARMER. Plurals and tenses are still refused.",
    "family": "Obscenities are refused. With a junior that is the default.",
    "slurs": "Slurs are refused in every game, unless this is on and rude words are allowed.",
    "tiles": "SWIPE's 85 tiles, or Scrabble's 100 with two blanks.",
    "sets": "How many sets of tiles are mixed together.",
}
_AT_ONCE = "typed at once"
_MOST_NAMED = 2
# More people than this cannot all reach the letters.
_MOST_TYPISTS = 3


class SwipeLobby(Lobby[GameView, NightView]):
    def __init__(self, window: Window, evening: SwipeEvening) -> None:
        super().__init__(window, evening, "SWIPE NIGHT" if evening.night.series.hosted else "SWIPE")
        self._spoken = self.terms.spoken if self.terms.spoken or self.view.night.played else None
        """None until somebody chooses: it then goes by how many must share the keyboard."""
        self._against_bots = bool(self.players) and not people(self.players)

    @property
    def rules(self) -> HouseRules:
        return self.view.night.plan.rules

    @property
    def terms(self) -> Terms:
        return self.view.night.plan.terms

    def _set_rules(self, **changes: Any) -> None:
        change_plan(self, "rules", **changes)

    def _set_terms(self, **changes: Any) -> None:
        change_plan(self, "terms", **changes)

    @property
    def needs_keys(self) -> bool:
        return not self.rules.turns and not (self._against_bots and not people(self.players))

    @property
    def _typists(self) -> int:
        return sum(1 for seat in self.view.seats if seat.playing and not seat.phone)

    @property
    def _phones_all_round(self) -> bool:
        return bool(self.window.phones) and not self._typists

    @property
    def _words(self) -> str:
        if self.terms.open_floor and self._phones_all_round:
            return _AT_ONCE
        spoken = self._typists > _MOST_TYPISTS if self._spoken is None else self._spoken
        return "spoken" if spoken else "typed"

    def _choose_words(self, words: str) -> None:
        self._spoken = words == "spoken"
        self._set_words(words)

    def _set_words(self, words: str) -> None:
        self._set_terms(spoken=words == "spoken", open_floor=words == _AT_ONCE)

    def help(self) -> str:
        return super().help() and super().help() + RULES

    def new_bot(self) -> Player:
        return new_bot(suggested_level(self.resources, self.players), self.players)

    def seat_options(self, seat: int) -> list[Item]:
        change = partial(self.change, self.players[seat])
        return seat_options(self.resources, self.players, seat, change)

    def start(self) -> None:
        if self.view.prompt.allows(Start):
            self._set_words(self._words)
            with_words(self.window, self.rules.language, super().start)
        else:
            super().start()

    def own_actions(self) -> list[Action]:
        teach_in = Action("teach_in", "teach-in" if self.offer() else "", self._teach_in)
        return [teach_in] if self.view.prompt.allows(Teach) else []

    def offer(self) -> str:
        names = [each.name for each in self.newcomers if each.id not in self.view.night.taught]
        who = f", {listed(names)}" if len(names) <= _MOST_NAMED else ""
        key = self.resources.keys["teach_in"]
        return f"New to SWIPE{who}? {key} teaches everyone in a minute." if names else ""

    def _teach_in(self) -> None:
        self._set_words(self._words)
        self.send(Teach())

    def options(self) -> list[Item]:
        rules, rule = self.rules, self._rule
        preset = next(
            (name for name, set_ in _PRESETS.items() if replace(rules, **set_) == rules), "custom"
        )
        usual = [
            choice("Preset", preset, list(_PRESETS), self._preset, _ABOUT["preset"]),
            rule("Play", "turns", (False, True), lambda turns: "take turns" if turns else "race"),
            rule(
                "Length", "bag_size", (0, 30, 45, 60), lambda n: f"{n} tiles" if n else "whole bag"
            ),
            length_option(self),
            choice(
                "Language",
                rules.language,
                CODES,
                self._choose_language,
                "That of the words and tiles. The screens stay in English.",
                lambda code: language_of(code).name,
            ),
        ]
        pace = self._pace()
        # How words are given matters as soon as the keyboard is crowded, or nobody needs it.
        if self._typists > _MOST_TYPISTS or self._phones_all_round:
            usual.append(pace.pop(0))
        others = [
            *pace,
            *(scoring_options(self) if self.view.night.plan.series.hosted else []),
            rule("Judging", "judging", ("auto", "table")),
            rule("Shortest word", "min_length", MIN_LENGTHS),
            rule("Forgiving", "forgiving"),
            rule("Merging", "merge"),
            rule("Derived words", "allow_derived"),
            switch("Refuse rude words", self._polite, self._refuse_rude_words, _ABOUT["family"]),
            rule("Allow slurs", "slurs"),
            rule("Tiles", "tiles", list(TILE_SETS)),
            rule("Sets", "sets", range(1, MOST_SETS + 1)),
        ]
        return usual + folded(others)

    def _pace(self) -> list[Item]:
        if self.rules.turns:
            about = "With a clock, the table is hidden while the keyboard is handed over."
            return [
                choice(
                    "Turn clock",
                    self.terms.turn_clock,
                    TIMER_CHOICES["turn_clock"],
                    lambda limit: self._set_terms(turn_clock=limit),
                    about,
                    seconds,
                )
            ]
        return [
            choice(
                "Words are",
                self._words,
                ("typed", "spoken", _AT_ONCE) if self._phones_all_round else ("typed", "spoken"),
                self._choose_words,
                "Spoken, suggested from four players: say it, and whoever is nearest types it."
                " With phones all round, everyone can type at once, with no buzzer.",
            ),
            choice(
                "Auto-flip",
                self.terms.auto_flip,
                TIMER_CHOICES["auto_flip"],
                lambda gap: self._set_terms(auto_flip=gap),
                "A tile turns itself after this long with nothing happening.",
                seconds,
            ),
        ]

    @property
    def _polite(self) -> bool:
        return Setup(tuple(self.players), "", self.rules).polite

    def _refuse_rude_words(self, on: bool) -> None:
        junior = any(player.handicap.junior for player in self.players)
        self._set_rules(family=on, unfiltered=junior and not on)

    def _choose_language(self, language: str) -> None:
        self._set_rules(language=language)
        self._set_terms(wordlist=self.resources.settings.wordlist_for(language))
        # Phones start the game by themselves, so the wait for the words cannot be left until then.
        if self.window.phones:
            with_words(self.window, language, lambda: None)

    def _preset(self, name: str) -> None:
        self._set_rules(**_PRESETS[name])

    def _rule(
        self, label: str, name: str, options: Sequence[Any] = (), show: Callable[[Any], str] = str
    ) -> Item:
        def change(value: Any) -> None:
            self._set_rules(**{name: value})

        if not options:
            return switch(label, getattr(self.rules, name), change, _ABOUT[name])
        return choice(label, getattr(self.rules, name), options, change, _ABOUT[name], show)
