"""SWIPE's games in the store. What is read back is checked, as it may have come from anywhere."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import get_args

from swipe_tui.errors import InputError
from swipe_tui.languages import ENGLISH
from swipe_tui.seats.player import Player
from swipe_tui.storage.codec import decode, decode_event
from swipe_tui.storage.journal import (
    NUMBER,
    Journal,
    SavedGame,
    event_lines,
    is_time,
    saved_game,
    saved_games,
    status_of,
)
from swipe_tui.storage.roster import with_current_names
from swipe_tui.storage.store import Statement, Store
from swipe_tui.swipe.events import Event, Hinted, Joined, Shouted
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.scorecard import feats, results
from swipe_tui.swipe.setup import LONGEST_SHOUT, Setup, check
from swipe_tui.swipe.table import MOST_HINTS

KIND = "swipe"


def save_game(journal: Journal, game: Game, abandoned: bool = False) -> None:
    state = status_of(game.table.over, abandoned)
    journal.save(game.events, state, saving_results(journal.id, game))


def saving_results(game_id: str, game: Game) -> list[Statement]:
    """They are rewritten each time, as a challenge can follow the ending."""
    statements: list[Statement] = [
        (f"DELETE FROM {table} WHERE game = {NUMBER}", (game_id,)) for table in ("results", "feats")
    ]
    if game.table.over and len(game.table.setup.sides) > 1:
        add_result = f"INSERT INTO results VALUES ({NUMBER}, ?, ?, ?, ?, ?)"
        add_feat = f"INSERT INTO feats VALUES ({NUMBER}, ?, ?, ?, ?)"
        statements += [(add_result, (game_id, *result)) for result in results(game)]
        statements += [(add_feat, (game_id, *feat)) for feat in feats(game)]
    return statements


def save_clock(journal: Journal, played: float) -> None:
    """Save the seconds played, so that a junior's word is safe for no longer after resuming."""
    query = "INSERT OR REPLACE INTO clocks SELECT number, ? FROM games WHERE id = ?"
    journal.store.write([(query, (played, journal.id))])


def load_clock(store: Store, saved: SavedGame) -> float:
    rows = store.read("SELECT played FROM clocks WHERE game = ?", saved.number)
    return next((played for (played,) in rows if is_time(played)), 0.0)


def load_game(store: Store, saved: SavedGame) -> Game:
    """Raises InputError if the record is damaged."""
    try:
        game = Game(read_setup(saved.setup))
        for line in event_lines(store, saved):
            replay_line(game, line)
        players = game.table.setup.players
        game = recast(game, with_current_names(store, players))
    except ValueError as error:
        raise InputError(f"game {saved.number} in {store.path} is damaged: {error}") from None
    return game


def recast(game: Game, players: Sequence[Player]) -> Game:
    """The same game, with its seats' players under these ids and names."""
    if tuple(players) == game.table.setup.players:
        return game
    cast = {old.id: new for old, new in zip(game.table.setup.players, players, strict=True)}

    def renamed(old: Player) -> Player:
        return replace(old, id=cast[old.id].id, name=cast[old.id].name) if old.id in cast else old

    events = [
        Joined(each.at, each.seat, renamed(each.player)) if isinstance(each, Joined) else each
        for each in game.events
    ]
    # A new name may clash with that of someone whose joining was undone. The old names then stay.
    with suppress(ValueError):
        return Game(replace(game.setup, players=tuple(map(renamed, game.setup.players))), events)
    return game


def find_game(store: Store, number: int | None = None) -> SavedGame:
    """The game of that number, or else the latest. Raises InputError if there is none."""
    saved = saved_game(store, number) if number else next(iter(saved_games(store, KIND)), None)
    if saved is None or saved.kind != KIND:
        which = f"number {number}" if number else "yet"
        raise InputError(store.problem or f"there is no game of SWIPE {which}")
    return saved


def language_in(saved: SavedGame | None) -> str:
    """English for a game that is damaged or not SWIPE, as it needs no other words."""
    with suppress(ValueError):
        if saved and saved.kind == KIND:
            return read_setup(saved.setup).rules.language
    return ENGLISH


def read_setup(text: str) -> Setup:
    """Raises ValueError for a setup that no game could have had."""
    setup = decode(text, Setup)
    check(setup)
    if not setup.bag:
        raise ValueError("the bag is not made from its sets of tiles")
    return setup


def replay_line(game: Game, line: str) -> None:
    """Raises ValueError for an event that cannot have happened in this game."""
    event: Event = decode_event(line, get_args(Event))
    if not is_time(event.at):
        raise ValueError(f"{event.at} is not a time in a game")
    if isinstance(event, Hinted) and len(game.table.hints) >= MOST_HINTS:
        raise ValueError(f"a game has at most {MOST_HINTS:,} hints")
    seats = len(game.table.setup.players)
    if isinstance(event, Joined):
        seats += 1
    for part in (event, *(event.rulings if isinstance(event, Shouted) else ())):
        if not 0 <= getattr(part, "seat", 0) < seats:
            raise ValueError("no player has that seat")
        for word in (getattr(part, "word", None), getattr(part, "meant", None) or None):
            if isinstance(word, str) and not _is_shout(word, game.setup):
                raise ValueError(f"{word[:LONGEST_SHOUT]!r} is not a word in capitals")
    if isinstance(event, Shouted) and not _takes_words_on_the_table(game, event):
        raise ValueError("that shout takes no word that is on the table")
    try:
        game.record(event)
    except LookupError:
        raise ValueError("it names a word or tile that is not there") from None


def _is_shout(word: str, setup: Setup) -> bool:
    return setup.language.spells(word) and len(word) <= LONGEST_SHOUT


def _takes_words_on_the_table(game: Game, event: Shouted) -> bool:
    taken = (old for ruling in event.rulings for old in ruling.taken)
    return bool(event.rulings) and all(map(game.table.holds, taken))
