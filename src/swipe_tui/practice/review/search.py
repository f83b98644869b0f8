"""The plays that went by in a game, and those that could still take its final words."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from math import ceil, inf
from typing import NamedTuple

from swipe_tui.bots.plays import Play
from swipe_tui.bots.solver import THOROUGH, Limits, Solution, solve
from swipe_tui.practice.hints import needs
from swipe_tui.practice.review.history import History, has_tiles, may_shout
from swipe_tui.practice.review.lessons import Chances
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.words.dictionary import Dictionary

_MOST_POSITIONS = 150
# The solver's limits for a whole game, which are shared out among its positions.
_POOL_WORDS, _STEALS, _MERGES = 200_000, 60_000, 60_000
_CROWDED = "The tiles allowed so many words that some were left out of the search."


class Threats(NamedTuple):
    """The plays that could take a word, commonest first: now, or with one or two more letters."""

    now: list[Play]
    one_more: list[Play]
    two_more: list[Play]
    everyday: frozenset[str]
    """Those of their words that nearly everyone knows."""

    @property
    def by_need(self) -> tuple[list[Play], ...]:
        return self.now, self.one_more, self.two_more


def find_threats(table: Table, dictionary: Dictionary) -> tuple[dict[int, Threats], str]:
    """The threats by word id, and a sentence on any part of the search that was left out.

    In solitaire, the player's own plays count as threats.
    """
    plays, left_out = anyones_plays(table, dictionary)
    taking: defaultdict[str, list[Play]] = defaultdict(list)
    for play in plays:
        for text in {old.text for old in play.source}:
            taking[text].append(play)
    threats = {}
    for word in table.words:
        now = _open_to_rivals(table, word, taking[word.text], dictionary)
        known = {play.word for play in now}
        alone = replace(table, pool=BLANK * 2, words=(word,))
        grown = anyones_plays(alone, dictionary).plays
        new = (play for play in grown if play.source and play.word not in known)
        later = _open_to_rivals(table, word, new, dictionary)
        one, two = ([play for play in later if len(needs(play)) == more] for more in (1, 2))
        everyday = filter(dictionary.is_common, (play.word for play in now + later))
        threats[word.id] = Threats(now, one, two, frozenset(everyday))
    return threats, left_out


def _open_to_rivals(
    table: Table, word: Word, plays: Iterable[Play], dictionary: Dictionary
) -> list[Play]:
    setup = table.setup
    seats = table.present
    rivals = [seat for seat in seats if not setup.together(seat, word.holder)] or seats
    found: dict[str, Play] = {}
    for play in plays:
        if any(may_shout(table, seat, play.word, (word,), inf) for seat in rivals):
            found.setdefault(play.word, play)
    return sorted(found.values(), key=lambda play: -dictionary.commonness(play.word))


def find_chances(history: History, dictionary: Dictionary) -> tuple[Chances, str]:
    """The plays that the game offered, and a sentence on any part of the search left out."""
    peaks = history.peaks()
    searched = peaks[:: -max(ceil(len(peaks) / _MOST_POSITIONS), 1)][::-1]
    shares = max(len(searched), 1)
    limits = Limits(_POOL_WORDS // shares, _STEALS // shares, _MERGES // shares, keep_longest=False)
    chances, left_out = {}, ""
    for step in searched:
        plays, cut = anyones_plays(history.tables[step], dictionary, limits)
        left_out = _CROWDED if cut else left_out
        following = history.tables[step + 1 : step + 2]
        sources: defaultdict[frozenset[int], list[Play]] = defaultdict(list)
        for play in plays:
            if (
                dictionary.is_common(play.word)
                and all(map(history.stood, play.source))
                and not any(has_tiles(table, play) for table in following)
            ):
                sources[frozenset(old.id for old in play.source)].append(play)
        chances[step] = list(sources.values())
    if len(searched) < len(peaks):
        share = f"{len(searched)} of its {len(peaks):,} fullest tables"
        left_out = f"A long game: only {share} were searched."
    return chances, left_out


def anyones_plays(table: Table, dictionary: Dictionary, limits: Limits = THOROUGH) -> Solution:
    """One search for every seat, with no offensive word. `may_shout` says who may make each."""
    seat = min(range(len(table.setup.players)), key=table.setup.min_length)
    unbarred = replace(table, bars=frozenset())
    return solve(unbarred, seat, dictionary, inf, polite=True, limits=limits)
