"""Who was at the table in a stored game, and sitting the same people down again."""

from contextlib import suppress

from swipe_tui.errors import InputError
from swipe_tui.play.resources import Resources
from swipe_tui.play.swipe.night import Lineup, Night
from swipe_tui.seats.player import Player, people
from swipe_tui.storage.journal import SavedGame
from swipe_tui.storage.nights import has_comings_or_goings
from swipe_tui.storage.roster import players_by_id, players_of
from swipe_tui.storage.store import Store
from swipe_tui.storage.swipe_games import KIND, load_game
from swipe_tui.swipe.setup import Setup


def still_there(store: Store, saved: SavedGame) -> tuple[Player, ...]:
    """With those who joined, and without those who left. Only then is the game replayed."""
    if saved.kind == KIND and has_comings_or_goings(store, saved):
        with suppress(InputError):
            return Lineup.of(load_game(store, saved)).players
    return players_of(store, saved)


def group_of(store: Store, saved: SavedGame) -> tuple[Player, ...]:
    """Less anyone who has since been removed. Nobody, if the rest cannot make a game."""
    known = players_by_id(store)
    group = tuple(each for each in still_there(store, saved) if each.bot or each.id in known)
    return group if people(group) and len(Setup(group, "").sides) > 1 else ()


def again(resources: Resources, saved: SavedGame) -> Night:
    """A new night like that game's, with its group and rules ready to be dealt."""
    old = Night.load(resources, saved.night)
    _, rules, terms = Lineup.of(load_game(resources.store, saved))
    group = tuple(map(old.unaided, group_of(resources.store, saved)))
    night = Night(
        resources, old.best_of, old.hosted or bool(old.best_of), old.placing, old.catch_up
    )
    night.latest = Lineup(group, rules, terms)
    return night
