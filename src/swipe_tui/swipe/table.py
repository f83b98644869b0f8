"""The table as it stands: an immutable value."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import dataclass, field
from functools import cached_property
from math import inf

from swipe_tui.swipe.events import Ruling
from swipe_tui.swipe.growing import Growing
from swipe_tui.swipe.setup import Setup
from swipe_tui.swipe.tiles import SWIPE, spelling_bonus

FLIPS_A_TURN = 3
JUNIOR_SHIELD = 20.0
"""Seconds for which a junior's new word cannot be swiped."""
MOST_HINTS = 5000

Bars = Set[tuple[int, str]]
"""Pairs of a seat and a word that it may not shout."""


@dataclass(frozen=True)
class Word:
    """One form of a word. Ids rise in order of making; `parents` are the words as taken."""

    id: int
    text: str
    tiles: str
    holder: int
    maker: int
    at: float = 0.0
    added: str = ""
    """The tiles that this form took from the pool."""
    parents: tuple[Word, ...] = field(default=(), compare=False, repr=False)
    earlier: Set[str] = Growing()
    """The forms that it has had, which it may not have again."""
    undone: Bars = Growing()
    """Forms that a challenge undid. Only the seat that shouted one may not make it again."""
    vouched: bool = False
    """Whether the players overruled the dictionary to allow this form, which is final."""
    defined: bool = False
    """Whether this form has had a meanings challenge. It can have only one."""
    flipped: int = field(default=0, compare=False, repr=False)
    """How many tiles had been turned when it was made."""

    def has_been(self, form: str, seat: int) -> bool:
        return form == self.text or form in self.earlier or (seat, form) in self.undone

    def lineage(self) -> list[Word]:
        """Every form that went into this one, oldest first, ending with itself."""
        forms = [self]
        for form in forms:
            forms.extend(form.parents)
        return sorted(forms, key=lambda form: form.id)


@dataclass(frozen=True)
class RefusedShout:
    ruling: Ruling
    meant: str = ""
    """Set once a spelling challenge has been upheld against it."""
    bars: Bars = frozenset()


@dataclass(frozen=True)
class FailedChallenge:
    word: int


@dataclass(frozen=True)
class UpheldChallenge:
    word: Word
    restored: tuple[int, ...]
    returned: str
    bars: Bars
    unsound: tuple[int, ...]


Appeal = RefusedShout | FailedChallenge | UpheldChallenge


@dataclass(frozen=True)
class Table:
    setup: Setup
    turn: int
    flipped: int = 0
    pool: str = ""
    fresh: bool = False
    """Whether the tile that was flipped last is still at the end of the pool."""
    burnt: str = ""
    words: tuple[Word, ...] = ()
    words_made: int = 0
    void: Set[str] = Growing()
    """Words that two sides shouted at once, which nobody may make."""
    bars: Bars = Growing()
    conceded: frozenset[int] = frozenset()
    """The seats that have lost a meanings challenge, and may make no other."""
    hints: tuple[int, ...] = ()
    """For each hint that has been taken, the seat that took it."""
    last_flipper: int | None = None
    flips_this_turn: int = 0
    passes: int = 0
    over: bool = False
    appeal: Appeal | None = None
    """The latest ruling, kept until the next shout so that it can be contested."""
    left: frozenset[int] = frozenset()
    """Those who have gone home. They keep their seats and their words."""

    @classmethod
    def opening(cls, setup: Setup) -> Table:
        return cls(setup, turn=setup.first)

    @property
    def face_down(self) -> int:
        return len(self.setup.bag) - self.flipped

    @property
    def present(self) -> list[int]:
        return [seat for seat in range(len(self.setup.players)) if seat not in self.left]

    def word(self, word_id: int) -> Word:
        """Raises KeyError if that form is not on the table."""
        return self._by_id[word_id]

    def holds(self, word_id: int) -> bool:
        return word_id in self._by_id

    def newest(self, text: str) -> Word | None:
        return next((word for word in reversed(self.words) if word.text == text), None)

    def rack(self, seat: int) -> list[Word]:
        team = self.setup.members(seat)
        return [word for word in self.words if word.holder in team]

    def barred(self, seat: int) -> list[str]:
        self.setup.check_seat(seat)
        return sorted(word for who, word in self.bars if who == seat)

    def is_protected(self, word: Word, seat: int, now: float) -> bool:
        """SWIPE can never be taken. Nor, for a while, can a junior's new word by another side."""
        rival = not self.setup.together(word.holder, seat)
        return word.text == SWIPE or (rival and now < self.safe_until(word))

    def safe_until(self, word: Word) -> float:
        """Until when a junior's new word cannot be swiped. It must still be in their rack."""
        shielded = word.holder == word.maker and self.setup.players[word.maker].handicap.junior
        return word.at + JUNIOR_SHIELD if shielded else -inf

    def bonus(self, word: Word) -> int:
        bonus = spelling_bonus(word.text)
        if each := self.setup.rules.lengthening_bonus:
            bonus += each * sum(1 for form in word.lineage() if form.parents and form.added)
        return bonus

    def points(self, word: Word) -> int:
        return self.setup.tile_set.worth(word.tiles) + self.bonus(word)

    def score(self, seat: int) -> int:
        return self._scores[self.setup.side_of[self.setup.check_seat(seat)]]

    @property
    def leaders(self) -> list[int]:
        """The sides with the top score, of those that are still here."""
        sides = sorted({self.setup.side_of[seat] for seat in self.present})
        best = max(self._scores[side] for side in sides)
        return [side for side in sides if self._scores[side] == best]

    @property
    def winners(self) -> list[int]:
        """Every seat of the winning sides, once the game is over. A par has to be beaten."""
        par = self.setup.terms.par
        short = par and len(self.setup.sides) == 1 and self.score(0) <= par
        leaders = self.leaders if self.over and not short else []
        return [seat for seat in self.present if self.setup.side_of[seat] in leaders]

    @cached_property
    def _by_id(self) -> dict[int, Word]:
        return {word.id: word for word in self.words}

    @cached_property
    def _scores(self) -> dict[int, int]:
        scores = dict.fromkeys(self.setup.sides, 0)
        for word in self.words:
            scores[self.setup.side_of[word.holder]] += self.points(word)
        return scores
