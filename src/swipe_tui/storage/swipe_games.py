"""SWIPE's games in the store. What is read back is checked, as it may have come from anywhere."""

from dataclasses import replace
from typing import get_args

from swipe_tui.errors import InputError
from swipe_tui.seats.player import ADAPTIVE, COLOURS, MOST_PLAYERS, name_problem
from swipe_tui.storage.codec import decode, decode_event
from swipe_tui.storage.journal import (
    NUMBER,
    Journal,
    SavedGame,
    State,
    event_lines,
    saved_game,
    saved_games,
)
from swipe_tui.storage.roster import with_current_names
from swipe_tui.storage.store import Statement, Store
from swipe_tui.swipe.events import Event, Shouted
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.rules import LONGEST_SHOUT
from swipe_tui.swipe.scorecard import feats, results
from swipe_tui.swipe.setup import MIN_LENGTHS, Setup
from swipe_tui.swipe.tiles import MOST_SETS, without
from swipe_tui.text import is_word

KIND = "swipe"
_LONGEST_TIME = 1e9


def save_game(journal: Journal, game: Game, abandoned: bool = False) -> None:
    """The results are rewritten too, since a challenge or an undo can follow the ending."""
    state: State = "finished" if game.table.over else "abandoned" if abandoned else "open"
    totals: list[Statement] = [
        (f"DELETE FROM {table} WHERE game = {NUMBER}", (journal.id,))
        for table in ("results", "feats")
    ]
    if game.table.over and len(game.setup.sides) > 1:
        add_result = f"INSERT INTO results VALUES ({NUMBER}, ?, ?, ?, ?, ?)"
        add_feat = f"INSERT INTO feats VALUES ({NUMBER}, ?, ?, ?, ?)"
        totals += [(add_result, (journal.id, *result)) for result in results(game)]
        totals += [(add_feat, (journal.id, *feat)) for feat in feats(game)]
    journal.save(game.events, state, totals)


def load_game(store: Store, saved: SavedGame) -> Game:
    """Raises InputError if the record is damaged."""
    try:
        setup = read_setup(saved.setup)
        game = Game(replace(setup, players=with_current_names(store, setup.players)))
        for line in event_lines(store, saved):
            replay_line(game, line)
    except ValueError as error:
        raise InputError(f"game {saved.number} in {store.path} is damaged: {error}") from None
    return game


def find_game(store: Store, number: int | None = None) -> SavedGame:
    """The game of that number, or else the latest. Raises InputError if there is none."""
    saved = saved_game(store, number) if number else next(iter(saved_games(store, KIND)), None)
    if saved is None or saved.kind != KIND:
        which = f"number {number}" if number else "yet"
        raise InputError(store.problem or f"there is no game of SWIPE {which}")
    return saved


def read_setup(text: str) -> Setup:
    """Raises ValueError for a setup that no game could have had."""
    setup = decode(text, Setup)
    players, rules, terms = setup.players, setup.rules, setup.terms
    if not 1 <= len({player.id for player in players}) == len(players) <= MOST_PLAYERS:
        raise ValueError(f"a game has 1 to {MOST_PLAYERS} different players")
    limits = {
        "first": (setup.first, 0, len(players) - 1),
        "sets": (rules.sets, 1, MOST_SETS),
        "min_length": (rules.min_length, MIN_LENGTHS[0], MIN_LENGTHS[-1]),
        "pool_cap": (rules.pool_cap, 0, 1000),
        "lengthening_bonus": (rules.lengthening_bonus, 0, 1000),
        "auto_flip": (terms.auto_flip, 0, 3600),
        "turn_clock": (terms.turn_clock, 0, 3600),
        "strength": (terms.strength, 1, ADAPTIVE - 1),
        "par": (terms.par, 0, 100_000),
    }
    for seat, player in enumerate(players):
        if problem := name_problem(player.name, players[:seat], stored=True):
            raise ValueError(problem)
        limits |= {
            f"{player.name}'s bot": (player.bot, 0, ADAPTIVE),
            f"{player.name}'s colour": (player.colour, 0, COLOURS - 1),
            f"{player.name}'s buzz_delay": (player.handicap.buzz_delay, 0, 60),
            f"{player.name}'s extra_time": (player.handicap.extra_time, 0, 60),
            f"{player.name}'s min_length": (player.handicap.min_length, 0, MIN_LENGTHS[-1]),
        }
    for name, (value, least, most) in limits.items():
        if not least <= value <= most:
            raise ValueError(f"{name} is {value}, not from {least} to {most}")
    stock = setup.tile_set.tiles * rules.sets
    if not 0 < len(setup.bag) <= len(stock) or without(setup.bag, stock):
        raise ValueError("the bag is not made from its sets of tiles")
    return setup


def replay_line(game: Game, line: str) -> None:
    """Raises ValueError for an event that cannot have happened in this game."""
    event: Event = decode_event(line, get_args(Event))
    if not 0 <= event.at < _LONGEST_TIME:
        raise ValueError(f"{event.at} is not a time in a game")
    for part in (event, *(event.rulings if isinstance(event, Shouted) else ())):
        if not 0 <= getattr(part, "seat", 0) < len(game.setup.players):
            raise ValueError("no player has that seat")
        for word in (getattr(part, "word", None), getattr(part, "meant", None) or None):
            if isinstance(word, str) and not _is_shout(word):
                raise ValueError(f"{word[:LONGEST_SHOUT]!r} is not a word in capitals")
    if isinstance(event, Shouted) and not _could_be_heard(game, event):
        raise ValueError("that shout takes no word that is on the table")
    try:
        game.record(event)
    except LookupError:
        raise ValueError("it names a word or tile that is not there") from None


def _is_shout(word: str) -> bool:
    return is_word(word) and word.isupper() and len(word) <= LONGEST_SHOUT


def _could_be_heard(game: Game, event: Shouted) -> bool:
    taken = (old for ruling in event.rulings for old in ruling.taken)
    return bool(event.rulings) and all(map(game.table.holds, taken))
