"""Which of a finished game's words could still be taken, and with what."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from math import inf
from typing import NamedTuple

from swipe_tui.bots.plays import Play
from swipe_tui.practice.hints import needs
from swipe_tui.practice.review.history import may_shout
from swipe_tui.practice.review.search import anyones_plays
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import BLANK
from swipe_tui.words.dictionary import Dictionary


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
