"""A person's rating from their games against bots, by Weng and Lin's Plackett-Luce model."""

from collections.abc import Iterable
from typing import NamedTuple

from openskill.models import PlackettLuce

from swipe_tui.bots.levels import FIRST_STRENGTH, rating_of, strength_of
from swipe_tui.seats.player import ADAPTIVE

# `tau` keeps a rating moving as a player improves.
_MODEL = PlackettLuce(mu=rating_of(FIRST_STRENGTH), sigma=400, beta=70, tau=15)
# The standard deviation of a bot's rating, which is known and never changes.
_SURE = 1.0
# A fixed bot is suggested only if the player's strength is within this much of its level.
_NEAR = 0.2


class RatedGame(NamedTuple):
    """A rated game. `bots` holds each one's strength and score."""

    at: float
    score: int
    bots: tuple[tuple[float, int], ...]
    id: str = ""


class Rating(NamedTuple):
    value: float = _MODEL.mu
    doubt: float = _MODEL.sigma
    """The standard deviation."""

    def after(self, game: RatedGame) -> "Rating":
        bots = [[_MODEL.rating(rating_of(strength), _SURE)] for strength, _ in game.bots]
        scores = [game.score, *(score for _, score in game.bots)]
        ranks = [float(sum(other > score for other in scores)) for score in scores]
        (person,), *_ = _MODEL.rate([[_MODEL.rating(*self)], *bots], ranks)
        return Rating(person.mu, person.sigma)

    @property
    def opponent(self) -> int:
        """The level that should give the closest game: between two, the adaptive bot."""
        strength = strength_of(self.value)
        return round(strength) if abs(strength - round(strength)) <= _NEAR else ADAPTIVE


def ratings(games: Iterable[RatedGame]) -> list[Rating]:
    """Before the first game, and then after each."""
    history = [Rating()]
    for game in games:
        history.append(history[-1].after(game))
    return history
