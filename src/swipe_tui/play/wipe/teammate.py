"""The computer teammate's manners: when it gives, guesses, taps and hints."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import inf

from swipe_tui.bots import teammate as brain
from swipe_tui.play.wipe.english import is_slip
from swipe_tui.seats.player import Player, free_colour, name_problem
from swipe_tui.wipe.moves import Accept, Cycle, Give, Guess, Hint, Move, Tap
from swipe_tui.wipe.secrets import bare
from swipe_tui.wipe.setup import HINT_CARDS, SAND
from swipe_tui.wipe.table import Table, Wipe

GUESS_EVERY = 2.0
PATIENCE = 25.0
"""How long it leaves the table to the person, when it is their go."""
BREATH = 4.0
"""How long it waits when the go is its own."""
# It first thinks once the table has been drawn.
_SETTLING = 0.5
# Seconds into its own wipe.
_TAPS_AT = (5.0, 9.0, 17.0, 21.0, 25.0)
_HINT_AT = 12.0


def new_teammate(others: Sequence[Player]) -> Player:
    name = "Robo" if not name_problem("Robo", others) else "Robo 2"
    return Player("teammate", name, colour=free_colour(others, 1), bot=1)


class Teammate:
    """Call `watch` whenever the table may have changed, and `act` when `due` comes."""

    def __init__(self, seat: int, table: Table, now: float) -> None:
        self.seat = seat
        self._table = table
        self._last_guess, self._settled = now, now + _SETTLING
        self._gives_at = now + self._wait()
        self._planned = self._speechless = False
        self._plan: brain.WipePlan | None = None

    def knows(self, card: str) -> bool:
        return brain.knows_card(bare(card))

    @property
    def stuck(self) -> bool:
        """Whether it has looked, and has no fair wipe to give."""
        return self._planned and self._plan is None

    @property
    def speechless(self) -> bool:
        """Whether it has no guess to make at the wipe that is running."""
        return self._speechless

    @property
    def gives_at(self) -> float:
        return self._gives_at if self._plan and self._table.began is not None else inf

    @property
    def due(self) -> float:
        table = self._table
        if table.over:
            return inf
        if not table.wipes:
            return self.gives_at if self._planned else self._settled
        (wipe,) = table.wipes
        if wipe.giver == self.seat:
            return _next_help(wipe)[0]
        return inf if self._speechless else self._last_guess + GUESS_EVERY

    def watch(self, table: Table, now: float) -> None:
        before, self._table = self._table, table
        if table.began != before.began or _position(table) != _position(before):
            self._plan, self._planned, self._speechless = None, False, False
            self._last_guess, self._gives_at = now, now + self._wait()

    def hold_back(self, now: float) -> None:
        """The person is busy with their own cards."""
        self._gives_at = max(self._gives_at, now + PATIENCE)

    def act(self, now: float) -> Move | None:
        if not self._table.wipes:
            return self._give() if self._think() and now >= self.gives_at else None
        (wipe,) = self._table.wipes
        if wipe.giver == self.seat:
            return _next_help(wipe)[1]
        self._last_guess = now
        # The giver may have chosen a word that is on a card hidden from them.
        in_play = set(self._table.visible_to(self.seat)) & set(self._table.visible_to(wipe.giver))
        barred = [*in_play, *self._table.used]
        word = _guess(replace(wipe, secret=""), barred)
        self._speechless = word is None
        return Guess(word) if word else None

    def when_asked(self) -> Move | None:
        """A wipe at once, or new cards if it has none; during its own wipe, the hint."""
        if not self._table.wipes:
            return self._give() if self._think() else Cycle(self.seat)
        wipe = self._table.wipe_by(self.seat)
        return _hint(wipe) if wipe else None

    def _wait(self) -> float:
        """They take it in turns, the person first. With no clock to beat, it waits to be asked."""
        past = self._table.past
        if past and past[-1].wipe.giver != self.seat:
            return BREATH
        return PATIENCE if self._table.setup.rules.minutes else inf

    def _think(self) -> bool:
        if not self._planned:
            table = self._table
            self._plan = brain.plan_wipe(
                table.hands[self.seat],
                table.cards,
                used=[bare(word) for word in table.used],
                visible=[bare(card) for card in table.visible_to(self.seat)],
            )
            self._planned = True
        return self._plan is not None

    def _give(self) -> Give:
        # Taken, so that a plan that the rules refuse is not offered for ever.
        plan, self._plan = self._plan, None
        assert plan
        return Give(self.seat, plan.hand_card, plan.cards, plan.secret, plan.links)


def _position(table: Table) -> object:
    return table.spread, table.hands, [wipe.began for wipe in table.wipes]


def _guess(shown: Wipe, barred: Sequence[str]) -> str | None:
    """`shown` is the wipe as a guesser sees it, with no secret in it."""
    best = brain.guesses(
        [bare(card) for card in shown.clue],
        taps=Counter(map(bare, shown.taps)),
        hint=shown.hint,
        near=bare(shown.near),
        exclude=[bare(word) for word in (*barred, *shown.misses)],
        most=1,
    )
    return next(iter(best), None)


def _hint(wipe: Wipe) -> Hint:
    kind = brain.kind_of(wipe.secret)
    return Hint(wipe.lane, next(hint for hint in HINT_CARDS if hint == kind))


def _next_help(wipe: Wipe) -> tuple[float, Move | None]:
    """What it does next for its own wipe, and when. It forgives a slip of the fingers."""
    if wipe.near and is_slip(bare(wipe.near), wipe.secret):
        return 0.0, Accept(wipe.lane)
    start, taps = wipe.ends - SAND, len(wipe.taps)
    helps: list[tuple[float, Move | None]] = [(inf, None)]
    if taps < len(_TAPS_AT):
        strongest_first = (wipe.cards[0], wipe.hand_card, *wipe.cards[1:])
        helps.append((start + _TAPS_AT[taps], Tap(strongest_first[taps % len(strongest_first)])))
    if not wipe.hint:
        helps.append((start + _HINT_AT, _hint(wipe)))
    return min(helps, key=lambda help_: help_[0])
