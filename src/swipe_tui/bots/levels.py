"""How well each bot plays. A strength is a level from 1 to 5, or any number in between."""

from collections.abc import Sequence
from typing import NamedTuple

from swipe_tui.seats.player import ADAPTIVE
from swipe_tui.swipe.table import Table

WEAKEST, STRONGEST = 1.0, 5.0
_RATING_AT_NOUGHT, _RATING_A_LEVEL = 200, 400
FIRST_STRENGTH = 2.5

# After a game, the adaptive bot's strength moves by the margin times a step. The step shrinks
# as games are played, so that one lucky game does not swing it.
_FIRST_STEP = 1.6
_LEAST_STEP = 0.5
# Within a game, it plays up to this many levels stronger when behind, and weaker when ahead.
_MOST_LEAN = 0.5
# `lean` measures a lead as a share of all the points scored plus this many. Without them, the first
# word of a game would count as a huge lead.
_STEADYING_POINTS = 40


class BotLevel(NamedTuple):
    """`gloat` is what it may say on making a word, and `sulk` on losing one."""

    name: str
    nickname: str
    blurb: str
    gloat: str
    sulk: str


LEVELS = {
    1: BotLevel(
        "Beginner",
        "Bea",
        "Collects short, everyday words, and hardly ever steals",
        "Ooh, one for my collection!",
        "I didn't know you could do that.",
    ),
    2: BotLevel(
        "Casual",
        "Cal",
        "A hoarder: quick in the pool, and sees only plain steals",
        "Finders keepers.",
        "Hey, I was saving that.",
    ),
    3: BotLevel(
        "Regular",
        "Reg",
        "A defender: sees anagrams, and guards his own words",
        "That one stays with me.",
        "I should have locked that up.",
    ),
    4: BotLevel(
        "Expert",
        "Eve",
        "A thief: quick, and would rather have your word than her own",
        "Don't get attached to anything.",
        "I'll be back for that.",
    ),
    5: BotLevel(
        "Champion",
        "Chi",
        "Knows every word and misses little",
        "It was there all along.",
        "Well seen. I mean it.",
    ),
    ADAPTIVE: BotLevel(
        "Adaptive",
        "Ada",
        "Follows your results to keep games close",
        "Anything you can do...",
        "Noted.",
    ),
}
"""By `Player.bot`."""


class Skill(NamedTuple):
    """Times are in seconds, and include the typing that a person would have to do."""

    vocabulary: float
    """The commonness of the rarest word that it knows."""
    slowness: float
    """Its time for a short word in the pool, as a multiple of a typical adult's."""
    thievery: float
    """The chance that it looks for a given change to a word on the table at all."""
    reflex: float
    """The least time in which it shouts anything."""
    pace: float
    """The usual time on top of that for a steal or a long word, for each unit of difficulty."""
    grasp: float
    """The difficulty at which it misses half of the plays."""
    rest: float
    """How long it waits, after making a word, before it shouts another."""
    foresight: float
    """It takes the best of the plays that it would have seen within this much longer."""
    defence: float
    """The chance that it values changing its own word as a way to keep it from a rival."""
    vigilance: float
    """The chance that it challenges a bluff."""
    pause: float
    """How long it leaves the table to the others before it flips."""

    @property
    def daring(self) -> bool:
        """Whether it makes steals that the table could vote down."""
        return self.vocabulary <= _SKILLS[3].vocabulary


# fmt: off
_SKILLS = (
    #     vocabulary slowness thievery reflex pace grasp rest  foresight defence vigilance pause
    Skill(4.2,       3.4,     0.10,    7.0,   7.0, 1.3,  14.0, 0.0,      0.0,    0.30,     5.0),
    Skill(3.6,       2.4,     0.25,    4.0,   4.5, 1.8,  7.0,  0.0,      0.0,    0.50,     4.5),
    Skill(3.0,       1.5,     0.60,    2.6,   2.8, 2.5,  3.5,  1.0,      0.8,    0.70,     4.0),
    Skill(2.2,       1.0,     1.00,    1.8,   1.8, 3.6,  1.8,  2.0,      0.5,    0.88,     3.5),
    Skill(0.0,       0.5,     1.00,    1.3,   1.1, 6.0,  0.8,  3.0,      1.0,    0.98,     3.0),
)
# fmt: on


def within_levels(strength: float) -> float:
    return min(max(strength, WEAKEST), STRONGEST)


def rating_of(strength: float) -> float:
    return _RATING_AT_NOUGHT + _RATING_A_LEVEL * strength


def strength_of(rating: float) -> float:
    return within_levels((rating - _RATING_AT_NOUGHT) / _RATING_A_LEVEL)


def skill_at(strength: float) -> Skill:
    """A level's skill at a whole number, and a blend of its neighbours' in between."""
    above, share = divmod(within_levels(strength) - WEAKEST, 1)
    lower = _SKILLS[int(above)]
    if not share:
        return lower
    upper = _SKILLS[int(above) + 1]
    return Skill(*(low + (high - low) * share for low, high in zip(lower, upper, strict=True)))


def margin(score: int, other: int) -> float:
    """From -1, for a game lost to nil, to 1."""
    return (score - other) / (score + other) if score + other else 0.0


def strength_after(margins: Sequence[float]) -> float:
    """The adaptive bot's next strength, given a person's `margin` over it in each past game."""
    strength = FIRST_STRENGTH
    for played, result in enumerate(margins):
        step = max(_FIRST_STEP / (1 + played / 2), _LEAST_STEP)
        strength = within_levels(strength + step * result)
    return strength


def lean(table: Table, seat: int) -> float:
    """Strength to add while the seat trails its best rival, or to shed while it leads."""
    setup = table.setup
    own = table.score(seat)
    rivals = [table.score(side) for side in setup.sides if not setup.together(side, seat)]
    rival = max(rivals, default=own)
    behind = (rival - own) / (rival + own + _STEADYING_POINTS)
    return min(max(2 * behind, -_MOST_LEAN), _MOST_LEAN)
