"""Who was at the table in a stored game, and sitting the same people down again."""

from contextlib import suppress
from dataclasses import replace

from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources
from swipe_tui.play.swipe.commands import Plan
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.play.swipe.night import Night, present
from swipe_tui.seats.player import Player, people
from swipe_tui.storage.journal import SavedGame
from swipe_tui.storage.nights import has_comings_or_goings, latest_contest, open_night
from swipe_tui.storage.roster import players_by_id, players_of
from swipe_tui.storage.store import Store
from swipe_tui.storage.swipe_games import KIND, load_game
from swipe_tui.swipe.setup import Setup


def still_there(store: Store, saved: SavedGame) -> tuple[Player, ...]:
    """A game is replayed to find out only if somebody joined it or left."""
    if saved.kind == KIND and has_comings_or_goings(store, saved):
        with suppress(InputError):
            return tuple(present(load_game(store, saved).table))
    return players_of(store, saved)


def group_of(store: Store, saved: SavedGame) -> tuple[Player, ...]:
    """Less anyone who has since been removed. Nobody, if the rest cannot make a game."""
    known = players_by_id(store)
    group = tuple(each for each in still_there(store, saved) if each.bot or each.id in known)
    return group if people(group) and len(Setup(group, "").sides) > 1 else ()


def carry_on(resources: Resources) -> SwipeEvening:
    """The standings of the night that was left between games. Raises InputError."""
    night = Night.load(resources.store, open_night(resources.store))
    if (table := night.latest) is None:
        raise InputError("that night has ended")
    plan = Plan(table.setup.rules, table.setup.terms, night.series)
    evening = SwipeEvening(resources, plan, present(table), night)
    evening.show_standings()
    return evening


def play_again(resources: Resources) -> SwipeEvening:
    """The first game of a new night, with the group and the rules of the last game."""
    store, saved = resources.store, latest_contest(resources.store)
    if saved is None or not (group := group_of(store, saved)):
        raise InputError("there is no group to play again with")
    old = Night.load(store, saved.night)
    setup = load_game(store, saved).table.setup
    series = replace(old.series, hosted=old.series.hosted or bool(old.series.best_of))
    plan = Plan(setup.rules, setup.terms, series)
    evening = SwipeEvening(resources, plan, map(old.unaided, group))
    evening.deal()
    return evening
