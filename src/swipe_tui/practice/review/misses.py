"""The best plays that lay on a game's table and that nobody made. docs/review.md has the method."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise, takewhile
from math import ceil, inf
from typing import NamedTuple

from swipe_tui.bots.plays import Play, Pricing
from swipe_tui.bots.solver import THOROUGH, Limits, Solution, solve
from swipe_tui.swipe.events import Shouted
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.refusals import Reason
from swipe_tui.swipe.sources import Source, sources
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import BLANK, without
from swipe_tui.words.commonness import commonness, is_common
from swipe_tui.words.dictionary import Dictionary

LEAST_LAY = 4.0
"""A play that was there for fewer seconds than this only flashed by."""
MOST_MISSED = 20
_MOST_POSITIONS = 150
_MOST_CANDIDATES = 3_000
_MOST_VARIANTS = 4
_LONGEST_ENDING = 3
# For a whole game, shared among its positions.
_POOL_WORDS, _STEALS, _MERGES = 200_000, 60_000, 60_000
_CROWDED = "The tiles allowed so many words that some were left out of the search."


class Missed(NamedTuple):
    """`seats[0]` could make `play` on `table` at the time `at`, and it is priced for that seat.

    `table` is as it stood after `step` of the game's steps, when that seat first could.
    """

    table: Table
    play: Play
    lay: float
    seats: tuple[int, ...]
    """Who could have had it for long enough: people before bots, then whoever gained most."""
    step: int
    at: float
    variants: tuple[str, ...] = ()
    """Lesser words from the same chance."""


class Misses(NamedTuple):
    """`left_out` is empty, or a sentence on what was cut short."""

    plays: list[Missed]
    left_out: str = ""


def missed_plays(game: Game, dictionary: Dictionary) -> list[Missed]:
    """Common words first, then by gain. Of an unfinished game, none that can still be made."""
    return find_misses(game, dictionary).plays


def find_misses(
    game: Game, dictionary: Dictionary, progress: Callable[[float], None] = lambda done: None
) -> Misses:
    """`missed_plays`, with what was left out. It may run on another thread."""
    history = _History(game, dictionary)
    dictionary = own_copy(dictionary)
    peaks = history.peaks()
    searched = peaks[:: -max(ceil(len(peaks) / _MOST_POSITIONS), 1)][::-1]
    shares = max(len(searched), 1)
    limits = Limits(_POOL_WORDS // shares, _STEALS // shares, _MERGES // shares, keep_longest=False)
    found: dict[tuple[str, frozenset[int]], tuple[Play, list[int]]] = {}
    crowded = False
    for done, step in enumerate(searched):
        progress(done / len(searched))
        plays, cut = anyones_plays(history.tables[step], dictionary, limits)
        crowded |= bool(cut)
        for play in plays:
            found.setdefault((play.word, _ids(play.source)), (play, []))[1].append(step)

    ranked = sorted(found.values(), key=lambda each: _rank(history.tables[each[1][0]], each[0]))
    missed = _distinct(history, ranked[:_MOST_CANDIDATES])
    if len(searched) < len(peaks):
        share = f"{len(searched)} of its {len(peaks):,} fullest tables"
        return Misses(missed, f"A long game: only {share} were searched.")
    crowded |= len(ranked) > _MOST_CANDIDATES and len(missed) < MOST_MISSED
    return Misses(missed, _CROWDED if crowded else "")


def own_copy(dictionary: Dictionary) -> Dictionary:
    """The solver keeps its work by dictionary, and two threads must not share that work."""
    return Dictionary(dictionary.lexicon, dictionary.household)


def anyones_plays(table: Table, dictionary: Dictionary, limits: Limits = THOROUGH) -> Solution:
    """One search for every seat, with no offensive word. `may_shout` says who may make each."""
    seat = min(range(len(table.setup.players)), key=table.setup.min_length)
    unbarred = replace(table, bars=frozenset())
    return solve(unbarred, seat, dictionary, inf, polite=True, limits=limits)


def may_shout(table: Table, seat: int, word: str, source: Source, now: float) -> bool:
    """Given the tiles, the turn and a sound word, whether nothing else is in the seat's way."""
    return (
        len(word) >= table.setup.min_length(seat)
        and word not in table.void
        and (seat, word) not in table.bars
        and not any(
            old.has_been(word, seat) or table.is_protected(old, seat, now) for old in source
        )
    )


def needs(play: Play) -> str:
    """The letters that it adds to the words that it takes."""
    return without(play.word, "".join(old.text for old in play.source))


def _rank(table: Table, play: Play) -> tuple[bool, int, float]:
    """Worth is to whoever gains most: a swipe also costs its victim, if there is another side."""
    taken = sum(map(table.points, play.source))
    gain = play.points + (taken if len(table.setup.sides) > 1 else -taken)
    return not is_common(play.word), -gain, -commonness(play.word)


def _distinct(history: _History, ranked: list[tuple[Play, list[int]]]) -> list[Missed]:
    """One play for each chance: plays that could not both have been made are the same chance."""
    chosen: dict[str, Missed] = {}
    spans: dict[str, range] = {}
    for play, steps in ranked:
        if len(chosen) == MOST_MISSED:
            break
        if play.word in chosen or history.would_give_away(play):
            continue
        rivals = (
            missed
            for word, missed in chosen.items()
            if any(
                step in spans[word] and _compete(history.tables[step], missed.play, play)
                for step in steps
            )
        )
        if rival := next(rivals, None):
            if len(rival.variants) < _MOST_VARIANTS and history.is_variant(play, rival):
                chosen[rival.play.word] = rival._replace(variants=(*rival.variants, play.word))
            continue
        for span in history.spans(play, steps):
            if missed := history.missed(play, span):
                chosen[play.word], spans[play.word] = missed, span
                break
    return sorted(chosen.values(), key=lambda one: (not is_common(one.play.word), -one.play.gain))


def _compete(table: Table, one: Play, other: Play) -> bool:
    """Steals of different words are different chances, even if they need the same tile."""
    if one.source or other.source:
        return bool(_ids(one.source) & _ids(other.source))
    return not _supplies(table, one.word + other.word)


def _ids(source: Source) -> frozenset[int]:
    return frozenset(old.id for old in source)


def _supplies(table: Table, letters: str) -> bool:
    return len(without(letters, table.pool)) <= table.pool.count(BLANK)


def _has_tiles(table: Table, play: Play) -> bool:
    return all(table.holds(old.id) for old in play.source) and _supplies(table, needs(play))


class _History:
    """A game's positions, numbered by how many of its steps had been played."""

    def __init__(self, game: Game, dictionary: Dictionary) -> None:
        self._game, self._dictionary = game, dictionary
        self.tables = [Table.opening(game.setup), *(step.after for step in game.steps)]
        self._ends = [*(step.event.at for step in game.steps), inf]
        self._seconds = _seconds(game)
        # What each form of a word had become by the end. One that a challenge struck out is absent.
        self._became = {form.id: word for word in game.table.words for form in word.lineage()}
        self._last_shouted = {
            ruling.word: event.at
            for event in game.events
            if isinstance(event, Shouted)
            for ruling in event.rulings
            if ruling.reason in (None, Reason.SIMULTANEOUS, Reason.BEATEN)
        }

    def peaks(self) -> list[int]:
        """A flip only adds plays, so every play is there just before something is taken away."""
        peaks = [
            step
            for step, (old, new) in enumerate(pairwise(self.tables))
            if new.words != old.words or not new.pool.startswith(old.pool)
        ]
        return [*peaks, len(self.tables) - 1] if self._game.table.over else peaks

    def would_give_away(self, play: Play) -> bool:
        """It can be made now, or all but its ending can: DREAMS tells of DREAM."""
        table, word = self._game.table, play.word
        if table.over:
            return False
        stems = (word[:-cut] for cut in range(1, _LONGEST_ENDING + 1))
        told = [stem for stem in stems if self._dictionary.knows(stem) and not table.newest(stem)]
        return any(sources(table, 0, each) for each in (word, *told))

    def spans(self, play: Play, steps: list[int]) -> Iterator[range]:
        """Each unbroken run of positions, around those given, that had the play's tiles."""

        def there(step: int) -> bool:
            return _has_tiles(self.tables[step], play)

        span = range(0)
        for step in steps:
            if step not in span:
                first = min(takewhile(there, range(step, -1, -1)))
                span = range(first, max(takewhile(there, range(step, len(self.tables)))) + 1)
                yield span

    def missed(self, play: Play, span: range) -> Missed | None:
        if not self._became.keys() >= _ids(play.source) or self._was_seen(play, span):
            return None
        lay = 0.0
        had: defaultdict[int, float] = defaultdict(float)
        first: dict[int, int] = {}
        for step in span:
            seats = self._open_to(play, step)
            lay += self._seconds[step] if seats else 0
            for seat in seats:
                had[seat] += self._seconds[step]
                first.setdefault(seat, step)
        priced = {
            seat: self._priced(play, seat, step)
            for seat, step in first.items()
            if had[seat] >= LEAST_LAY
        }
        if not priced:
            return None
        players = self._game.setup.players
        order = sorted(priced, key=lambda seat: (players[seat].bot > 0, -priced[seat].gain, seat))
        step = first[order[0]]
        at = min(self._ends[step], self._game.events[-1].at)
        return Missed(self.tables[step], priced[order[0]], lay, tuple(order), step, at)

    def is_variant(self, play: Play, missed: Missed) -> bool:
        return (
            is_common(play.word)
            and play.word not in missed.variants
            and _ids(play.source) == _ids(missed.play.source)
            and _has_tiles(missed.table, play)
            and missed.seats[0] in self._open_to(play, missed.step)
            and not self._shouted_since(play.word, missed.step)
        )

    def _shouted_since(self, word: str, step: int) -> bool:
        return self._last_shouted.get(word, -inf) >= self._ends[step - 1]

    def _was_seen(self, play: Play, span: range) -> bool:
        """Somebody then shouted it, or ended the chance with a word that was as good."""
        if self._shouted_since(play.word, span.start):
            return True
        if span.stop == len(self.tables):
            return False
        before, after = self.tables[span.stop - 1], self.tables[span.stop]
        return any(
            self._led_to(new) >= play.points
            and _compete(before, play, Play(new.text, new.parents, 0, 0))
            for new in after.words
            if new.id >= before.words_made
        )

    def _led_to(self, word: Word) -> int:
        """Alone, a word is often a step towards a better one, and is worth what that scored."""
        table = self._game.table
        return table.points(
            self._became.get(word.id, word) if len(table.setup.sides) == 1 else word
        )

    def _open_to(self, play: Play, step: int) -> list[int]:
        table = self.tables[step]
        seats = [table.turn] if table.setup.rules.turns else range(len(table.setup.players))
        source = tuple(table.word(old.id) for old in play.source)
        return [
            seat
            for seat in seats
            if not table.over and may_shout(table, seat, play.word, source, self._ends[step])
        ]

    def _priced(self, play: Play, seat: int, step: int) -> Play:
        table = self.tables[step]
        source = tuple(table.word(old.id) for old in play.source)
        return Pricing(table, seat, source).play(play.word)


def _seconds(game: Game) -> list[float]:
    """How long each position stood, less the time spent on moves that were then undone."""
    replay, seconds, then = Game(game.setup), [0.0], 0.0
    for event in game.events:
        seconds[-1] += max(event.at - then, 0)
        replay.record(event)
        seconds, then = [*seconds, 0.0][: len(replay.steps) + 1], event.at
    return seconds
