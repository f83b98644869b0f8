"""Each player's practice: their level, drills, puzzles to come back, and scores."""

import time
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Literal, NamedTuple

from swipe_tui.languages import ENGLISH
from swipe_tui.practice.daily import Day
from swipe_tui.practice.drills import Puzzle
from swipe_tui.practice.form import Outcome, form_of, weakest
from swipe_tui.practice.grades import GRADES, Level
from swipe_tui.practice.patterns import Pattern
from swipe_tui.seats.player import Player
from swipe_tui.storage.codec import decode, encode
from swipe_tui.storage.journal import SavedGame, saved_game
from swipe_tui.storage.roster import remembered
from swipe_tui.storage.store import Statement, Store
from swipe_tui.storage.swipe_games import KIND

Contest = Literal["sprint", "solitaire", "daily"]
_WHOSE = "player = ? AND language = ?"
_CLOCK_SLACK = 3600
RECENT = 300
"""How many of a player's latest drills their form is read from."""


class SecondChance(NamedTuple):
    """A puzzle to be asked again. `memory` is the scheduler's record, empty until a first try."""

    puzzle: Puzzle
    memory: str = ""
    due: float = 0.0


class Score(NamedTuple):
    """`id` is the game's, if there is one. `points` is None until the game is finished."""

    contest: Contest
    id: str
    day: str
    points: int | None
    par: int = 0
    hints: int = 0


class Progress:
    """In one language."""

    def __init__(self, store: Store, player: Player, language: str = ENGLISH) -> None:
        self._store, self._id, self._language = store, player.id, language
        self._whose = player.id, language

    def level(self) -> Level:
        rows = self._store.read(
            f"SELECT level, CAST(run AS INTEGER), fixed FROM learners WHERE {_WHOSE}", *self._whose
        )
        levels = (Level(number, run, bool(fixed)) for number, run, fixed in rows)
        return next((level for level in levels if level.number in GRADES), Level())

    def set_level(self, level: Level) -> None:
        """Save the level, and mark this player as the one who practised last."""
        self._store.write([self._levelling(level)])

    def outcomes(self) -> list[Outcome]:
        """The latest drills, oldest first."""
        return [outcome for outcome, _ in self.history(RECENT)]

    def history(self, most: int = -1) -> list[tuple[Outcome, float | None]]:
        """Oldest first, each with its time. The first release stored no times."""
        rows = self._store.read(
            "SELECT pattern, solved, hints, seconds, CAST(level AS INTEGER),"
            " CASE WHEN at BETWEEN 1e6 AND 1e10 THEN at END"
            f" FROM drills WHERE {_WHOSE} AND seconds BETWEEN 0 AND 1e9"
            " ORDER BY at DESC, number DESC LIMIT ?",
            *self._whose,
            most,
        )
        known = {pattern.value: pattern for pattern in Pattern}
        return [
            (Outcome(known[pattern], bool(solved), hints, seconds, level), at)
            for pattern, solved, hints, seconds, level, at in reversed(rows)
            if pattern in known
        ]

    def drills_done(self) -> int:
        return self._count(f"drills WHERE {_WHOSE}")

    def record(self, outcome: Outcome, level: Level, chance: SecondChance | None) -> None:
        drill = (
            "INSERT INTO drills (player, language, pattern, solved, hints, seconds, level, at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (*self._whose, *outcome, time.time()),
        )
        chances = [self._filing(chance, "REPLACE")] if chance else []
        self._store.write([drill, self._levelling(level), *chances])

    def due(self, now: float, most: int) -> list[SecondChance]:
        """The puzzles that are due, starting with the one that has waited longest."""
        return self._second_chances("due <= ? ORDER BY due LIMIT ?", now, most)

    def second_chance(self, puzzle: Puzzle) -> SecondChance | None:
        return next(iter(self._second_chances("puzzle = ?", encode(puzzle))), None)

    def count_due(self, by: float) -> int:
        return self._count(f"cards WHERE {_WHOSE} AND due <= ?", by)

    def file(self, chance: SecondChance) -> None:
        self._store.write([self._filing(chance, "REPLACE")])

    def mend_dates(self, now: float) -> None:
        """A card that was last tried in the future, by a wrong clock, is due now."""
        later = datetime.fromtimestamp(now + _CLOCK_SLACK, UTC).isoformat()
        wrong = (
            "WHERE player = ?1 AND due > ?2 AND due < 1e300"
            """ AND substr(memory, instr(memory, '"last_review": "') + 16) BETWEEN ?3 AND ':'"""
        )
        for table in ("cards", "study_cards"):
            if self._store.read(f"SELECT 1 FROM {table} {wrong} LIMIT 1", self._id, now, later):
                self._store.write(
                    [(f"UPDATE {table} SET due = ?2 {wrong}", (self._id, now, later))]
                )

    def unread_games(self, most: int) -> list[SavedGame]:
        """The player's finished games not yet searched for missed plays, latest first."""
        rows = self._store.read(
            "SELECT number FROM games INDEXED BY games_by_state WHERE state = 'finished'"
            " AND kind = ? AND instr(setup, ?)"
            # A game from before there were languages names none.
            """ AND instr(CASE WHEN instr(setup, '"language":') THEN setup"""
            """ ELSE '"language":"en"' END, ?)"""
            " AND NOT EXISTS (SELECT 1 FROM harvests WHERE player = ? AND game = games.id)"
            " ORDER BY touched DESC LIMIT ?",
            KIND,
            f'"id":{encode(self._id)}',
            f'"language":{encode(self._language)}',
            self._id,
            most,
        )
        return [saved for (number,) in rows if (saved := saved_game(self._store, number))]

    def mark_read(self, game_id: str, chances: list[SecondChance]) -> None:
        read = "INSERT OR IGNORE INTO harvests VALUES (?, ?)", (self._id, game_id)
        self._store.write([read, *(self._filing(chance, "IGNORE") for chance in chances)])

    def post(self, score: Score) -> None:
        """Save a score, or update the one that has its id."""
        query = (
            "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, NULL, ?)"
            " ON CONFLICT (player, id)"
            " DO UPDATE SET points = excluded.points, par = excluded.par, hints = excluded.hints"
        )
        self._store.write([(query, (self._id, *score, self._language))])

    def best(self, *contests: Contest, but: str = "") -> Score | None:
        """The highest score, leaving out the one whose id is `but`."""
        rows = self._store.read(
            f"SELECT contest, id, day, points, par, hints FROM scores WHERE {_WHOSE} AND id != ?"
            " AND typeof(points) = 'integer'"
            f" AND contest IN ({', '.join('?' * len(contests))})"
            " ORDER BY points DESC, hints LIMIT 1",
            *self._whose,
            but,
            *contests,
        )
        return Score(*rows[0]) if rows else None

    def first_try(self, day: str) -> tuple[Score, SavedGame] | None:
        """The first try at that day's bag. A game left before its first flip does not count."""
        rows = self._store.read(
            "SELECT number, contest, id, day, points, par, hints FROM scores JOIN games USING (id)"
            f" WHERE {_WHOSE} AND contest = 'daily' AND day = ? ORDER BY scores.rowid LIMIT 1",
            *self._whose,
            day,
        )
        saved = saved_game(self._store, rows[0][0]) if rows else None
        return saved and (Score(*rows[0][1:]), saved)

    def begin_day(self, score: Score, now: datetime) -> None:
        """Record that a first try at a daily bag has begun. `now` has its time zone."""
        self.post(score)
        query = "UPDATE scores SET began = ? WHERE player = ? AND id = ?"
        self._store.write([(query, (now.isoformat(), self._id, score.id))])

    def days(self) -> list[Day]:
        """Every first try, in order of date. A damaged one is left out."""
        rows = self._store.read(
            "SELECT day, began, points, par, state, coalesce(points, EXISTS (SELECT 1 FROM events"
            """ WHERE game = number AND body GLOB 'shouted *"reason":null*'))"""
            " FROM scores JOIN games USING (id)"
            f" WHERE {_WHOSE} AND contest = 'daily' ORDER BY day, scores.rowid DESC",
            *self._whose,
        )
        days = {}
        for day, began, points, par, state, scored in rows:
            with suppress(ValueError, TypeError):
                days[day] = Day(
                    date.fromisoformat(day),
                    datetime.fromisoformat(began) if began else None,
                    None if points is None else int(points),
                    int(par),
                    state == "abandoned",
                    wordless=not scored,
                )
        return list(days.values())

    def _count(self, rows: str, *values: object) -> int:
        return sum(
            n for (n,) in self._store.read(f"SELECT count(*) FROM {rows}", *self._whose, *values)
        )

    def _second_chances(self, where: str, *values: object) -> list[SecondChance]:
        """The puzzles that match. A damaged one is deleted, or it would stay due for ever."""
        query = f"SELECT puzzle, memory, due FROM cards WHERE {_WHOSE} AND {where}"
        chances = []
        for puzzle, memory, due in self._store.read(query, *self._whose, *values):
            try:
                chances.append(SecondChance(_read_puzzle(puzzle), memory, due))
            except ValueError:
                self._store.write([("DELETE FROM cards WHERE puzzle = ?", (puzzle,))])
        return chances

    def _filing(self, chance: SecondChance, on_conflict: str) -> Statement:
        row = self._id, encode(chance.puzzle), chance.memory, chance.due, self._language
        return f"INSERT OR {on_conflict} INTO cards VALUES (?, ?, ?, ?, ?)", row

    def _levelling(self, level: Level) -> Statement:
        row = *self._whose, *level, time.time()
        return "REPLACE INTO learners VALUES (?, ?, ?, ?, ?, ?)", row


def _read_puzzle(text: str) -> Puzzle:
    puzzle = decode(text, Puzzle)
    texts = *puzzle.yours, *puzzle.theirs, *puzzle.pool
    if not all(text.isalpha() and text.isupper() for text in texts):
        raise ValueError("the tiles are not all capitals")
    return puzzle


class Summary(NamedTuple):
    player: Player
    level: int
    drills: int
    percent_right: int | None
    seconds: float | None
    weakest: str
    due: int
    best_sprint: int | None
    best_bag: int | None
    language: str


def learners(store: Store) -> list[Player]:
    """Those who have practised, the latest first."""
    return list(dict.fromkeys(player for player, _ in _courses(store)))


def summaries(store: Store) -> list[Summary]:
    return [_summary(store, player, language) for player, language in _courses(store)]


def _courses(store: Store) -> list[tuple[Player, str]]:
    """Who has practised in which language, the latest first."""
    players = {player.id: player for player in remembered(store)}
    rows = store.read("SELECT player, language FROM learners ORDER BY seen DESC, rowid DESC")
    return [(players[who], language) for who, language in rows if who in players]


def _summary(store: Store, player: Player, language: str) -> Summary:
    progress = Progress(store, player, language)
    outcomes = progress.outcomes()
    form = form_of(outcomes)
    weak = weakest(outcomes)
    sprint, bag = progress.best("sprint"), progress.best("solitaire", "daily")
    return Summary(
        player,
        progress.level().number,
        progress.drills_done(),
        round(100 * form.accuracy) if outcomes else None,
        form.seconds and round(form.seconds, 1),
        weak.label if weak else "",
        progress.count_due(time.time()),
        sprint and sprint.points,
        bag and bag.points,
        language,
    )
