"""The everyday plays that went by in a game, as chances that each player took or did not."""

from collections import defaultdict
from dataclasses import replace
from math import ceil, inf

from swipe_tui.bots.plays import Play
from swipe_tui.bots.solver import THOROUGH, Limits, Solution, solve
from swipe_tui.practice.review.history import History, has_tiles
from swipe_tui.practice.review.lessons import Chances
from swipe_tui.swipe.table import Table
from swipe_tui.words.dictionary import Dictionary

_MOST_POSITIONS = 150
# The solver's limits for a whole game, which are shared out among its positions.
_POOL_WORDS, _STEALS, _MERGES = 200_000, 60_000, 60_000
_CROWDED = "The tiles allowed so many words that some were left out of the search."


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
