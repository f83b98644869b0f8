"""The coach: what one player is asked next, and what is kept of their answers."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from math import inf
from random import Random
from typing import NamedTuple

from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources
from swipe_tui.practice import schedule
from swipe_tui.practice.attempt import Attempt
from swipe_tui.practice.days import midnight
from swipe_tui.practice.drills import Drill, DrillKind, Puzzle, pose
from swipe_tui.practice.form import Outcome, favoured
from swipe_tui.practice.grades import Level
from swipe_tui.practice.maker import Maker
from swipe_tui.practice.missed_plays import puzzles_from
from swipe_tui.practice.patterns import STEALS, Pattern, pattern_of
from swipe_tui.seats.player import Player
from swipe_tui.storage.progress import RECENT, Contest, Progress, SecondChance
from swipe_tui.storage.roster import remember
from swipe_tui.storage.study import Shelf
from swipe_tui.storage.swipe_games import load_game
from swipe_tui.swipe.game import Game

MissedPlays = dict[str, list[Puzzle]]
"""By the id of the game."""

_DAY = 86_400
_GAMES_A_VISIT = 3
# While this many puzzles are due, no more games are searched for missed plays.
_BACKLOG = 20
_READING_TIME = 0.5


class BestScore(NamedTuple):
    points: int
    hints: int


class Agenda(NamedTuple):
    """What waits for a player: second chances `due` now and `later`, and questions to study."""

    due: int
    later: int
    study_due: int


class Coach:
    """Making one adds the player to the roster, as the one who practised last."""

    def __init__(
        self, resources: Resources, player: Player, wordlist: str = "", seed: int | None = None
    ) -> None:
        self.resources, self.player, self.seed = resources, player, seed
        self.wordlist = wordlist or resources.settings.wordlist
        self.dictionary = resources.dictionary(self.wordlist)
        self.language = self.dictionary.language.code
        remember(resources.store, [player], keep_old=True)
        self.progress = Progress(resources.store, player, self.language)
        self.progress.mend_dates(time.time())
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
        """Hold the level at this number, or with 0 let it follow the results again.

        It then goes back to the level that was earned, if that was replaced during this visit.
        """
        if not self.level.fixed:
            self._earned = self.level
        following = self._earned or self.level._replace(fixed=False)
        self.set_level(Level(number, fixed=True) if number else following)

    def new_drill(self, kinds: list[DrillKind], level: int, asked: list[Drill]) -> Drill:
        """A drill not yet `asked`, of the first kind that has one, or else InputError."""
        for kind in kinds[:-1]:
            with suppress(InputError):
                return self._make(kind, level, asked)
        return self._make(kinds[-1], level, asked)

    def count_due(self) -> int:
        return self.progress.count_due(time.time())

    def agenda(self) -> Agenda:
        due = self.count_due()
        shelf = Shelf(self.resources.store, self.player, self.language)
        return Agenda(
            due, self.progress.count_due(inf) - due, shelf.count_due(midnight(time.time(), 1))
        )

    def best(self, *contests: Contest) -> BestScore:
        """The best score in these contests, which is 0 if none has been played."""
        score = self.progress.best(*contests)
        return BestScore(score.points or 0, score.hints) if score else BestScore(0, 0)

    def history(self) -> list[tuple[Outcome, float | None]]:
        """Every drill, oldest first, with its time if that was kept."""
        return self.progress.history()

    def next_due(self) -> float | None:
        """In how many seconds a puzzle will come back, if one is waiting."""
        return next((again.due - time.time() for again in self.progress.due(inf, 1)), None)

    def due_drill(self) -> Drill | None:
        """The next puzzle that is due. One that this word list cannot answer is put off a day."""
        now = time.time()
        for again in self.progress.due(now, _BACKLOG):
            if drill := pose(again.puzzle, self.player, self.dictionary):
                return drill
            self.progress.file(again._replace(due=now + _DAY))
        return None

    def record(self, attempt: Attempt[Drill], seconds: float, graded: bool) -> None:
        """Save the outcome. A failed drill is asked again. Only a `graded` one moves the level."""
        puzzle, solved, hints = attempt.problem.puzzle, attempt.found is not None, attempt.hints
        outcome = Outcome(pattern_of(attempt.problem.target), solved, hints, round(seconds, 2))
        outcome = outcome._replace(level=self.level.number if graded else 0)
        self.outcomes = [*self.outcomes, outcome][-RECENT:]
        if graded:
            self.level = self.level.after(solved, hints)
        again = self.progress.second_chance(puzzle) or (None if solved else SecondChance(puzzle))
        if again:
            share = 0 if attempt.failed else schedule.HINTED if hints else 1
            rating = schedule.rating(share, seconds, attempt.wrong_words > 0)
            again = SecondChance(puzzle, *schedule.reviewed(again.memory, rating, time.time()))
        self.progress.record(outcome, self.level, again)

    def unread_games(self) -> dict[str, Game]:
        """A few games not yet searched for missed plays, by id. Damaged ones are skipped."""
        games = {}
        if self.count_due() < _BACKLOG:
            for saved in self.progress.unread_games(_GAMES_A_VISIT):
                try:
                    games[saved.id] = load_game(self.resources.store, saved)
                except InputError:
                    self.progress.mark_read(saved.id, [])
        return games

    def read_games(self, games: dict[str, Game], progress: Callable[[float], None]) -> MissedPlays:
        """Search the games for missed plays, stopping early if that is slow.

        It does not touch the store, so any thread may call it.
        """
        missed: MissedPlays = {}
        ends = time.monotonic() + _READING_TIME
        for game_id, game in games.items():
            missed[game_id] = puzzles_from(game, self.player.id, self.dictionary, self.level.number)
            progress(len(missed) / len(games))
            if time.monotonic() > ends:
                break
        return missed

    def keep(self, missed: MissedPlays) -> None:
        now = time.time()
        for game_id, puzzles in missed.items():
            self.progress.mark_read(game_id, [SecondChance(puzzle, due=now) for puzzle in puzzles])

    def _make(self, kind: DrillKind, level: int, asked: list[Drill]) -> Drill:
        if kind is DrillKind.ANAGRAM:
            return self._maker.make(kind, level, asked=asked)
        among = [
            each for each in STEALS if kind is not DrillKind.STEAL or each is not Pattern.ANAGRAM
        ]
        return self._maker.make(kind, level, favoured(self.outcomes, among, self.chance), asked)
