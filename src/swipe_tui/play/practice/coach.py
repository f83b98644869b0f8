"""The coach: what one player is asked next, and what is kept of their answers."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from math import inf
from random import Random

from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.drills import Drill, Kind, Puzzle, pose
from swipe_tui.practice.form import Outcome, favoured
from swipe_tui.practice.grades import Level
from swipe_tui.practice.maker import Maker
from swipe_tui.practice.patterns import STEALS, Pattern, pattern_of
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import RECENT, Card, Progress
from swipe_tui.storage.roster import remember
from swipe_tui.storage.swipe_games import load_game
from swipe_tui.swipe.game import Game

Harvest = dict[str, list[Puzzle]]
"""By the id of the game."""

_DAY = 86_400
_GAMES_A_VISIT = 3
# With this many waiting, older games stay unread.
_BACKLOG = 20
_READING_TIME = 0.5


class Coach:
    """Making one remembers the player."""

    def __init__(
        self, resources: Resources, player: Player, wordlist: str = "", seed: int | None = None
    ) -> None:
        self.resources, self.player, self.seed = resources, player, seed
        self.wordlist = wordlist or resources.settings.wordlist
        self.dictionary = resources.dictionary(self.wordlist)
        remember(resources.store, [player], keep_old=True)
        self.progress = Progress(resources.store, player)
        self.outcomes = self.progress.outcomes()
        self.set_level(self.progress.level())
        self._earned: Level | None = None
        self.chance = Random(seed)

    @cached_property
    def _maker(self) -> Maker:
        return Maker(self.player, self.dictionary, self.chance)

    def set_level(self, level: Level) -> None:
        self.level = level
        self.progress.set_level(level)

    def fix_level(self, number: int) -> None:
        """0 lets it follow results again: from where it was, if it was fixed on this visit."""
        if not self.level.fixed:
            self._earned = self.level
        following = self._earned or self.level._replace(fixed=False)
        self.set_level(Level(number, fixed=True) if number else following)

    def new_drill(self, kinds: list[Kind], level: int, asked: list[Drill]) -> Drill:
        """Of the first kind that has one not yet `asked`. Raises InputError if none has."""
        for kind in kinds[:-1]:
            with suppress(InputError):
                return self._make(kind, level, asked)
        return self._make(kinds[-1], level, asked)

    def count_due(self) -> int:
        return self.progress.count_due(time.time())

    def next_due(self) -> float | None:
        """In how many seconds a puzzle will come back, if one is waiting."""
        return next((card.due - time.time() for card in self.progress.due(inf, 1)), None)

    def due_drill(self) -> Drill | None:
        """A puzzle that this word list cannot answer is put off for a day."""
        now = time.time()
        for card in self.progress.due(now, _BACKLOG):
            if drill := pose(card.puzzle, self.player, self.dictionary):
                return drill
            self.progress.file(card._replace(due=now + _DAY))
        return None

    def record(self, attempt: Attempt, seconds: float, graded: bool) -> None:
        """A failed drill comes back. Only a `graded` one moves the level."""
        puzzle, solved, hints = attempt.drill.puzzle, attempt.found is not None, attempt.hints
        outcome = Outcome(pattern_of(attempt.drill.target), solved, hints, round(seconds, 2))
        self.outcomes = [*self.outcomes, outcome][-RECENT:]
        if graded:
            self.level = self.level.after(solved, hints)
        card = self.progress.card(puzzle) or (None if solved else Card(puzzle))
        if card:
            from swipe_tui.practice import schedule

            rating = schedule.rating(solved, hints, seconds)
            card = Card(puzzle, *schedule.reviewed(card.memory, rating, time.time()))
        self.progress.record(outcome, self.level, card)

    def unread_games(self) -> dict[str, Game]:
        """A few of the latest, by id. A damaged one is marked as read."""
        games = {}
        if self.count_due() < _BACKLOG:
            for saved in self.progress.unread_games(_GAMES_A_VISIT):
                try:
                    games[saved.id] = load_game(self.resources.store, saved)
                except InputError:
                    self.progress.harvest(saved.id, [])
        return games

    def read_games(self, games: dict[str, Game], progress: Callable[[float], None]) -> Harvest:
        """Stops early after a slow game. It leaves the store alone, so any thread may call it."""
        # The review and the bots behind it are seldom needed, and slow every start.
        from swipe_tui.practice.harvest import puzzles_from

        harvest: Harvest = {}
        ends = time.monotonic() + _READING_TIME
        for game_id, game in games.items():
            harvest[game_id] = puzzles_from(
                game, self.player.id, self.dictionary, self.level.number
            )
            progress(len(harvest) / len(games))
            if time.monotonic() > ends:
                break
        return harvest

    def keep(self, harvest: Harvest) -> None:
        now = time.time()
        for game_id, puzzles in harvest.items():
            self.progress.harvest(game_id, [Card(puzzle, due=now) for puzzle in puzzles])

    def _make(self, kind: Kind, level: int, asked: list[Drill]) -> Drill:
        if kind is Kind.ANAGRAM:
            return self._maker.make(kind, level, asked=asked)
        among = [each for each in STEALS if kind is not Kind.STEAL or each is not Pattern.ANAGRAM]
        return self._maker.make(kind, level, favoured(self.outcomes, among, self.chance), asked)
