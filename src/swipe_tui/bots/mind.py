"""One bot: what it will notice, when, and which of those plays it prefers."""

from bisect import insort
from collections.abc import Generator
from math import inf, sqrt
from operator import attrgetter
from random import Random
from typing import NamedTuple

from swipe_tui.bots.candidates import Candidate, Candidates
from swipe_tui.bots.difficulty import seconds_to_see
from swipe_tui.bots.levels import Skill
from swipe_tui.bots.plays import Pricing
from swipe_tui.bots.slices import JUDGING
from swipe_tui.swipe.moves import Challenge, Move, Shout
from swipe_tui.swipe.refusals import Reason
from swipe_tui.swipe.shouts import rule_on
from swipe_tui.swipe.table import Table, Word
from swipe_tui.words.dictionary import Dictionary

LEAST_REACTION = 0.4
MISSED_FOR = 40.0
"""Seconds until it looks again at a play that it has overlooked."""

_MOST_REACTION_SPREAD = 2.0
_LOOKS = 3
_BEST_CHANCE_OF_SEEING = 0.97
# It finds changes to its own words in this share of the usual time, having stared at them.
_DEFENDING = 0.7
# With this many words and tiles about, everything takes √2 times as long.
_CROWD = 15
# People have been timed on words up to this long, so for those it takes its time from theirs.
_LONGEST_TIMED = 6
_MOST_TILES_SCANNED = 18
_MOST_WEIGHED = 200
# Seconds before it tries again for a word that a junior's shield protects.
_SHIELD_WAIT = 4.0


class Intent(NamedTuple):
    at: float
    move: Move


class _Sighting(NamedTuple):
    at: float
    worth: int
    candidate: Candidate


_WHEN = attrgetter("at")


class Mind:
    """Whether and when it will see a play is drawn at random once, when the play first appears."""

    def __init__(
        self, seat: int, skill: Skill, candidates: Candidates, dictionary: Dictionary, luck: Random
    ) -> None:
        self.seat = seat
        self.skill = skill
        self.resting_until = 0.0
        self._candidates = candidates
        self._dictionary = dictionary
        # The daily bag's par is a bot's score, and must be the same on every Python version.
        # Of Random's methods, only random() promises that.
        self._random = luck.random
        self._sightings: list[_Sighting] = []
        self._doubts: list[tuple[float, Word]] = []

    def notice(self, table: Table, candidate: Candidate, now: float) -> None:
        """Decide whether and when it will see a play that has just become possible."""
        skill = self.skill
        if candidate.commonness < skill.vocabulary:
            return
        # Alone, there is nothing to steal, and lengthening its own words is the whole game.
        if candidate.source and len(table.setup.sides) > 1 and self._random() >= skill.thievery:
            return
        hardness = candidate.difficulty / skill.grasp
        seeing = _BEST_CHANCE_OF_SEEING / (1 + hardness * hardness * hardness)
        misses = next((look for look in range(_LOOKS) if self._random() < seeing), None)
        if misses is None:
            return
        worth = Pricing(table, self.seat, candidate.source).play(candidate.word).gain
        search = self._search_time(table, candidate)
        own = [old for old in candidate.source if table.setup.together(old.holder, self.seat)]
        if own and len(table.setup.sides) > 1 and self._random() < skill.defence:
            # An opponent could make the same play, so making it first also saves the old word.
            worth += sum(map(table.points, own))
            search *= _DEFENDING
        if worth > 0:
            at = now + misses * MISSED_FOR + skill.reflex + search
            insort(self._sightings, _Sighting(at, worth, candidate), key=_WHEN)

    def _search_time(self, table: Table, candidate: Candidate) -> float:
        """Seconds that it takes to find a play, on top of its reflex."""
        skill, luck = self.skill, self._about_one()
        if candidate.source or len(candidate.word) > _LONGEST_TIMED:
            crowd = sqrt(1 + (len(table.words) + len(table.pool)) / _CROWD)
            return skill.pace * candidate.difficulty * crowd * luck
        crowd = sqrt(1 + len(table.words) / _CROWD)
        adult = seconds_to_see(
            candidate.word, table.pool[-_MOST_TILES_SCANNED:], candidate.commonness
        )
        return max(skill.slowness * adult * crowd * luck - skill.reflex, 0)

    def suspect(self, bluff: Word, now: float) -> None:
        if self._random() < self.skill.vigilance:
            at = now + self.skill.reflex + self.skill.pace * self._about_one()
            self._doubts.append((at, bluff))

    def reaction(self) -> float:
        """The time to take in a change, before acting on something that it had already seen."""
        return LEAST_REACTION + self._random() * min(self.skill.reflex, _MOST_REACTION_SPREAD)

    def challenge(self, table: Table, earliest: float) -> Intent | None:
        """Its next challenge to a word that it suspects, if any.

        It forgets a word that leaves the table, so it does not challenge again after an undo.
        """
        self._doubts = [(at, word) for at, word in self._doubts if table.newest(word.text) == word]
        if not self._doubts:
            return None
        at, bluff = min(self._doubts, key=lambda doubt: doubt[0])
        return Intent(max(at, earliest), Challenge(self.seat, bluff.text))

    def shout(
        self, table: Table, earliest: float, thought: float | None = None
    ) -> Generator[int, None, Intent | None]:
        """Its next shout, which is legal from the time given with it.

        `thought` is for games with no race. It then shouts at `earliest` the best that it would
        have seen in that many seconds, if anything.
        """
        horizon = inf if thought is None else earliest + thought
        while self._sightings and (first := self._sightings[0]).at <= horizon:
            at = max(first.at, earliest) if thought is None else earliest
            if not self._candidates.is_open(first.candidate):
                del self._sightings[0]
                yield 2
                continue
            sound = self._vet(table, first, at)
            yield JUDGING + len(table.words)
            if not sound:
                continue
            horizon = at + self.skill.foresight if thought is None else horizon
            better = [
                other
                for other in self._sightings[:_MOST_WEIGHED]
                if other.at <= horizon and other.worth > first.worth
                if self._candidates.is_open(other.candidate)
            ]
            for other in sorted(better, key=lambda other: -other.worth):
                sound = self._vet(table, other, at)
                yield JUDGING + len(table.words)
                if sound:
                    return Intent(at, self._shout(other.candidate))
            return Intent(at, self._shout(first.candidate))
        return None

    def _vet(self, table: Table, sighting: _Sighting, at: float) -> bool:
        """Whether the play is legal at that time.

        If not, it is forgotten, or tried again later if it takes a junior's protected word.
        """
        candidate = sighting.candidate
        reason = None
        if self._is_honest(table, candidate):
            reason = rule_on(table, self._shout(candidate), self._dictionary, at).reason
            if reason is None:
                return True
        self._sightings.remove(sighting)
        if reason is Reason.PROTECTED:
            later = sighting._replace(at=max(sighting.at, at) + _SHIELD_WAIT)
            insort(self._sightings, later, key=_WHEN)
        return False

    def _is_honest(self, table: Table, candidate: Candidate) -> bool:
        """Table judging would let a bluff stand, but bots do not bluff."""
        verdicts = (self._dictionary.compare(old, candidate.word) for old in candidate.taken)
        return self._dictionary.knows(candidate.word) and not any(
            verdict.refuses(table.setup.rules.allow_derived)
            or (verdict.open_to_vote and not self.skill.daring)
            for verdict in verdicts
        )

    def _shout(self, candidate: Candidate) -> Shout:
        return Shout(self.seat, candidate.word, candidate.taken)

    def _about_one(self) -> float:
        """A random factor for a time. Like people's, it is mostly near 1 and now and then 3."""
        return 0.3 + 2.8 * self._random() * self._random()
