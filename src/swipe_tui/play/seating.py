"""Seating people and bots."""

from collections.abc import Sequence
from dataclasses import replace

from swipe_tui.bots.levels import LEVELS, margin, strength_after
from swipe_tui.errors import InputError
from swipe_tui.play.refusals import Refusal, Why, refuse, unless
from swipe_tui.play.resources import Resources
from swipe_tui.seats.keys import default_keys, free_key
from swipe_tui.seats.player import (
    ADAPTIVE,
    MOST_PLAYERS,
    Handicap,
    Player,
    free_colour,
    name_problem,
)
from swipe_tui.storage.roster import person, remember, remembered
from swipe_tui.storage.statistics import scores_against
from swipe_tui.storage.store import Store
from swipe_tui.swipe.setup import Terms


def seat_by_name(
    resources: Resources, names: Sequence[str], bots: Sequence[int] = ()
) -> list[Player]:
    """As the command line does: remembered players, but on the usual keys and with no handicap."""
    if len(names) + len(bots) > MOST_PLAYERS:
        raise InputError(f"at most {MOST_PLAYERS} can play, not {len(names) + len(bots)}")
    players: list[Player] = []
    for name, key in zip(names, default_keys(len(names)), strict=True):
        known = person(resources.store, name)
        colour = free_colour(players, known.colour)
        players.append(replace(known, key=key, colour=colour, handicap=Handicap()))
    for level in bots:
        players.append(new_bot(level, players))
    remember(resources.store, players, keep_old=True)
    return players


def seat_refusal(player: Player, others: Sequence[Player]) -> Refusal | None:
    if problem := name_problem(player.name, others):
        return refuse(Why.BAD_INPUT, problem)
    return unless(len(others) < MOST_PLAYERS, Why.TABLE_FULL, MOST_PLAYERS)


def fitted(
    player: Player, others: Sequence[Player], layout: str, reserved: Sequence[str] = ()
) -> Player:
    """With a key and a colour that nobody else has: their own, if those are free."""
    others = [other for other in others if other.id != player.id]
    key = "" if player.bot else free_key(others, layout, player.key, reserved)
    return replace(player, key=key, colour=free_colour(others, player.colour))


def new_bot(level: int, others: Sequence[Player]) -> Player:
    """Its id is its level's, so that the statistics know it from game to game."""
    name = usual = f"{LEVELS[level].name} {LEVELS[level].nickname}"
    number = 1
    while name_problem(name, others):
        number += 1
        name = f"{usual} {number}"
    return Player(f"bot-{level}-{number}", name, colour=free_colour(others), bot=level)


def suggested_level(resources: Resources, players: Sequence[Player] = ()) -> int:
    """The one above the highest that these people have beaten, or else whoever played last."""
    store = resources.store
    persons = [player for player in players if not player.bot] or remembered(store)[:1]
    beaten = [
        level
        for level in range(1, ADAPTIVE - 1)
        for each in persons
        if any(mine > theirs for mine, theirs in scores_against(store, each, new_bot(level, [])))
    ]
    return max(beaten, default=0) + 1


def adaptive_level(resources: Resources, players: Sequence[Player]) -> float:
    return adaptive_strength(resources.store, players)


def adaptive_strength(store: Store, players: Sequence[Player]) -> float:
    """An adaptive bot meets the people at the table at the mean of their levels."""
    bots = [player for player in players if player.bot == ADAPTIVE]
    persons = [player for player in players if not player.bot]
    if not (bots and persons):
        return Terms.strength
    histories = [scores_against(store, each, bots[0]) for each in persons]
    levels = [strength_after([margin(*scores) for scores in games]) for games in histories]
    return sum(levels) / len(levels)
