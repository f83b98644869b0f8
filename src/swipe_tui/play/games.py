"""The games that can be played, and the ways back into an evening that was left."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from swipe_tui.errors import InputError
from swipe_tui.play.evening import Evening
from swipe_tui.play.resources import Resources
from swipe_tui.play.swipe import resuming
from swipe_tui.seats.player import Player
from swipe_tui.storage.journal import SavedGame, games_of_night, saved_game, unfinished
from swipe_tui.storage.nights import latest_contest, open_night
from swipe_tui.storage.swipe_games import language_in

GAMES = {"swipe": "SWIPE", "wipe": "Word Wipe"}
"""Each has a folder of its name in `play` and `ui`, and a screen in `phones`."""
_NOTHING_TO_RESUME = "there is no unfinished game to resume"


class Unfinished(NamedTuple):
    game: str
    players: tuple[Player, ...]
    left_at: float
    language: str


class Waiting(NamedTuple):
    """What can be gone back to. `group` played last, and can `play_again` in its `language`."""

    unfinished: Unfinished | None
    night: bool
    group: tuple[Player, ...]
    language: str


def game_module(path: str, kind: str) -> ModuleType:
    """One game's module, such as `ui.{}.flow`. A game is not loaded until it is played."""
    return import_module(f"swipe_tui.{path.format(kind)}")


def waiting(resources: Resources) -> Waiting:
    store, game = resources.store, None
    if saved := next(unfinished(store), None):
        players = resuming.still_there(store, saved)
        game = Unfinished(GAMES[saved.kind], players, saved.touched, language_in(saved))
    night = open_night(store)
    last = latest_contest(store)
    # While their night is still on, carrying on is the way to play again.
    group = resuming.group_of(store, last) if last and last.night != night else ()
    return Waiting(game, bool(night), group, language_in(last))


def resume(resources: Resources, number: int | None = None) -> Evening[Any, Any]:
    """The game of that number, or else the latest game or night. Raises InputError."""
    store = resources.store
    if number is not None:
        if (saved := saved_game(store, number)) and saved.state == "open":
            return _take_up(resources, saved, count_in=False)
        raise InputError(store.problem or _NOTHING_TO_RESUME)
    if night := open_night(store):
        latest = next(unfinished(store), None)
        if not latest or latest.touched < max(g.touched for g in games_of_night(store, night)):
            return resuming.carry_on(resources)
    return resume_game(resources, count_in=False)


def resume_game(resources: Resources, count_in: bool) -> Evening[Any, Any]:
    """The latest that can be opened: a damaged one is reported, and must not hide the others."""
    problem = ""
    for saved in unfinished(resources.store):
        try:
            evening = _take_up(resources, saved, count_in)
        except InputError as error:
            problem = problem or str(error)
            continue
        if problem:
            evening.notice = f"This is an earlier game, since {problem}"
        return evening
    raise InputError(problem or resources.store.problem or _NOTHING_TO_RESUME)


def _take_up(resources: Resources, saved: SavedGame, count_in: bool) -> Evening[Any, Any]:
    take_up: Callable[..., Evening[Any, Any]] = game_module("play.{}.evening", saved.kind).resume
    return take_up(resources, saved, count_in)
