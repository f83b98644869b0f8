"""SWIPE's lobby: the seats, with presets and house rules beside them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from swipe_tui.play.seating import new_bot
from swipe_tui.play.swipe.night import Night
from swipe_tui.seats.player import ADAPTIVE, Player, people
from swipe_tui.swipe.setup import FAMILY, MIN_LENGTHS, HouseRules, Setup, Terms
from swipe_tui.swipe.tiles import MOST_SETS, TILE_SETS
from swipe_tui.text import listed
from swipe_tui.ui.kit.bars import Action
from swipe_tui.ui.kit.menu import Item, choice, switch
from swipe_tui.ui.kit.stage import Stage
from swipe_tui.ui.lobby.lobby import Lobby
from swipe_tui.ui.swipe.help import RULES
from swipe_tui.ui.swipe.night_options import night_options, series_option
from swipe_tui.ui.swipe.seat import TIMER_CHOICES, seat_options, seconds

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
    "family": "Slurs and obscenities are refused. With a junior that is the default.",
    "tiles": "SWIPE's 85 tiles, or Scrabble's 100 with two blanks.",
    "sets": "How many sets of tiles are mixed together.",
}
_AT_ONCE = "typed at once"
_MOST_OPTIONS, _MOST_NAMED = 14, 2
# More people than this cannot all reach the letters.
_MOST_TYPISTS = 3


class SwipeLobby(Lobby):
    def __init__(
        self,
        stage: Stage,
        night: Night,
        players: Sequence[Player],
        rules: HouseRules,
        terms: Terms | None,
        deal: Callable[[Sequence[Player], HouseRules, Terms], object],
        teach: Callable[[Sequence[Player], bool, Terms, Callable[[], object]], object],
    ) -> None:
        super().__init__(stage, "SWIPE NIGHT" if night.hosted else "SWIPE", players)
        self.night, self.rules, self._deal = night, rules, deal
        self.terms = terms or Terms(wordlist=self.resources.settings.wordlist)
        self._spoken = self.terms.spoken if self.terms.spoken or night.played else None
        self.rows = _MOST_OPTIONS + len(self._night_options())
        self._teach, self._taught = teach, set[str]()
        self._against_bots = bool(players) and not people(players)

    @property
    def needs_keys(self) -> bool:
        return not self.rules.turns and not (self._against_bots and not people(self.players))

    @property
    def spoken(self) -> bool:
        typists = sum(not (each.bot or self.has_phone(each)) for each in self.players)
        return typists > _MOST_TYPISTS if self._spoken is None else self._spoken

    @property
    def _phones_all_round(self) -> bool:
        return all(each.bot or self.has_phone(each) for each in self.players) and bool(
            self.stage.phones
        )

    @property
    def _words(self) -> str:
        if self.terms.open_floor and self._phones_all_round:
            return _AT_ONCE
        return "spoken" if self.spoken else "typed"

    def _set_words(self, words: str) -> None:
        self._spoken = words == "spoken"
        self.terms = replace(self.terms, open_floor=words == _AT_ONCE)

    def help(self) -> str:
        return super().help() and super().help() + RULES

    def new_bot(self) -> Player:
        return new_bot(ADAPTIVE, self.players)

    def seat_options(self, seat: int) -> list[Item]:
        return seat_options(self.players, seat, self.resources.store)

    def problem(self) -> str | None:
        if not people(self.players):
            return "Type a name first"
        if len(Setup(tuple(self.players), "").sides) < 2:
            key = self.resources.keys["add_bot"]
            return f"SWIPE needs two sides: add a player, or press {key} for a bot"
        return None

    def start(self) -> None:
        self._deal(self.players, self.rules, self._agreed)

    def to_remember(self, player: Player) -> Player:
        """A handicap set here is for good, and one that catch-up gave is not."""
        as_played = self.night.latest.players if self.night.latest else ()
        untouched = any(
            (each.id, each.handicap) == (player.id, player.handicap) for each in as_played
        )
        return self.night.unaided(player) if untouched else player

    def own_actions(self) -> list[Action]:
        teach_in = Action("teach_in", "teach-in" * bool(self.offer()), self._teach_in)
        return [teach_in] * bool(people(self.players))

    def offer(self) -> str:
        names = [player.name for player in self.newcomers if player.id not in self._taught]
        who = f", {listed(names)}" * (len(names) <= _MOST_NAMED)
        key = self.resources.keys["teach_in"]
        return f"New to SWIPE{who}? {key} teaches everyone in a minute." * bool(names)

    def _teach_in(self) -> None:
        self._taught |= {player.id for player in self.players}
        self._teach(self.players, self.rules.turns, self._agreed, self._start)

    @property
    def _agreed(self) -> Terms:
        words = self._words
        return replace(self.terms, spoken=words == "spoken", open_floor=words == _AT_ONCE)

    def _night_options(self) -> list[Item]:
        return [series_option(self.night), *night_options(self.night)] * self.night.hosted

    def options(self) -> list[Item]:
        rules, rule = self.rules, self._rule
        preset = next(
            (name for name, set_ in _PRESETS.items() if replace(rules, **set_) == rules), "custom"
        )
        return [
            *self._night_options(),
            choice("Preset", preset, list(_PRESETS), self._preset, _ABOUT["preset"]),
            rule("Play", "turns", (False, True), lambda turns: "take turns" if turns else "race"),
            *self._pace(),
            rule(
                "Length", "bag_size", (0, 30, 45, 60), lambda n: f"{n} tiles" if n else "whole bag"
            ),
            rule("Judging", "judging", ("auto", "table")),
            rule("Shortest word", "min_length", MIN_LENGTHS),
            rule("Forgiving", "forgiving"),
            rule("Merging", "merge"),
            rule("Derived words", "allow_derived"),
            switch("Refuse rude words", self._polite, self._refuse_rude_words, _ABOUT["family"]),
            rule("Tiles", "tiles", list(TILE_SETS)),
            rule("Sets", "sets", range(1, MOST_SETS + 1)),
        ]

    def _pace(self) -> list[Item]:
        if self.rules.turns:
            about = "With a clock, the table is hidden while the keyboard is handed over."
            return [
                choice(
                    "Turn clock",
                    self.terms.turn_clock,
                    TIMER_CHOICES["turn_clock"],
                    self._term("turn_clock"),
                    about,
                    seconds,
                )
            ]
        return [
            choice(
                "Words are",
                self._words,
                ("typed", "spoken", *[_AT_ONCE] * self._phones_all_round),
                self._set_words,
                "Spoken, suggested from four players: say it, and whoever is nearest types it."
                " With phones all round, everyone can type at once, with no buzzer.",
            ),
            choice(
                "Auto-flip",
                self.terms.auto_flip,
                TIMER_CHOICES["auto_flip"],
                self._term("auto_flip"),
                "A tile turns itself after this long with nothing happening.",
                seconds,
            ),
        ]

    @property
    def _polite(self) -> bool:
        return Setup(tuple(self.players), "", self.rules).polite

    def _refuse_rude_words(self, on: bool) -> None:
        junior = any(player.handicap.junior for player in self.players)
        self.rules = replace(self.rules, family=on, unfiltered=junior and not on)

    def _preset(self, name: str) -> None:
        self.rules = replace(self.rules, **_PRESETS[name])

    def _rule(
        self, label: str, name: str, options: Sequence[Any] = (), show: Callable[[Any], str] = str
    ) -> Item:
        def change(value: Any) -> None:
            self.rules = replace(self.rules, **{name: value})

        if not options:
            return switch(label, getattr(self.rules, name), change, _ABOUT[name])
        return choice(label, getattr(self.rules, name), options, change, _ABOUT[name], show)

    def _term(self, name: str) -> Callable[[Any], None]:
        return lambda value: setattr(self, "terms", replace(self.terms, **{name: value}))
