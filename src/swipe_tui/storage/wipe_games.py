"""Word Wipe's games in the store. What is read back is checked: it may have come from anywhere."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, get_args

from swipe_tui.errors import InputError
from swipe_tui.storage.codec import decode, decode_event, encode
from swipe_tui.storage.journal import NUMBER, Journal, SavedGame, event_lines, is_time, status_of
from swipe_tui.storage.roster import with_current_names
from swipe_tui.storage.store import Statement, Store
from swipe_tui.wipe.audit import impossibility
from swipe_tui.wipe.events import Event, Given, Joined
from swipe_tui.wipe.game import Game
from swipe_tui.wipe.secrets import is_one_word
from swipe_tui.wipe.setup import CARDS_DEALT, MOST_MINUTES, Setup

KIND = "wipe"


class BestTime(NamedTuple):
    game_id: str
    seconds: float
    when: float


def save_game(
    journal: Journal, game: Game, now: float, abandoned: bool = False, hidden: Iterable[int] = ()
) -> None:
    """Save the new events and the time `now`, since the clock runs on between events."""
    table, setup = game.table, game.table.setup
    won_in = table.elapsed(now) if table.won else None
    clock: Statement = (
        f"INSERT OR REPLACE INTO wipe_games VALUES ({NUMBER}, ?, ?, ?, ?, ?)",
        (journal.id, now, _group(setup), setup.rules.cards, won_in, encode(sorted(hidden))),
    )
    # A game with no events is deleted when it is closed, so it gets no row for its clock.
    journal.save(game.events, status_of(table.over, abandoned), [clock] if game.events else [])


def load_game(store: Store, saved: SavedGame) -> tuple[Game, float]:
    """The game, and the time at which it stood. Raises InputError if the record is damaged."""
    try:
        game = Game(_read_setup(saved.setup))
        for line in event_lines(store, saved):
            event: Event = decode_event(line, get_args(Event))
            if why := impossibility(game.table, event) if is_time(event.at) else "a wrong time":
                raise ValueError(f"event {len(game.events) + 1} cannot have happened: {why}")
            game.record(event)
    except ValueError as error:
        raise InputError(f"game {saved.number} in {store.path} is damaged: {error}") from None
    rows = store.read("SELECT clock FROM wipe_games WHERE game = ?", saved.number)
    times = [event.at for event in game.events] + [clock for (clock,) in rows if is_time(clock)]
    return _renamed(store, game), max(times, default=0.0)


def face_down(store: Store, saved: SavedGame, game: Game) -> set[int]:
    """The seats whose hands were on phones. Before version 3, only a typed wipe recorded them."""
    seats = {seat for event in game.events if isinstance(event, Given) for seat in event.hidden}
    for (listed,) in store.read("SELECT face_down FROM wipe_games WHERE game = ?", saved.number):
        with suppress(ValueError):
            seats.update(decode(listed, list[int]))
    return seats


def best_times(store: Store, setup: Setup, most: int = 5) -> list[BestTime]:
    """The fastest wins by these players, in any order, from a deal of this many cards."""
    rows = store.read(
        "SELECT id, won_in, touched FROM wipe_games JOIN games ON number = game"
        " WHERE players = ? AND cards = ? AND won_in >= 0 ORDER BY won_in, game LIMIT ?",
        _group(setup),
        setup.rules.cards,
        most,
    )
    return [BestTime(*row) for row in rows if is_time(row[1])]


def night_tally(store: Store, night: str) -> tuple[int, int]:
    """Games won, and games finished."""
    rows = store.read(
        "SELECT count(won_in), count(*) FROM games INDEXED BY games_by_night"
        " JOIN wipe_games ON game = number WHERE night = ? AND state = 'finished'",
        night,
    )
    won, played = rows[0] if rows else (0, 0)
    return won, played


def _renamed(store: Store, game: Game) -> Game:
    players = with_current_names(store, game.table.setup.players)
    today = {player.id: player for player in players}
    events = (
        Joined(event.at, today[event.player.id]) if isinstance(event, Joined) else event
        for event in game.events
    )
    return Game(replace(game.setup, players=players[: len(game.setup.players)]), events)


def _group(setup: Setup) -> str:
    """A key for this group of players, whatever seats they take."""
    return " ".join(sorted(player.id for player in setup.players))


def _read_setup(text: str) -> Setup:
    setup = decode(text, Setup)
    rules = setup.rules
    if problem := setup.seating_problem():
        raise ValueError(problem)
    if rules.cards not in CARDS_DEALT or not 0 <= rules.minutes <= MOST_MINUTES or rules.hand < 1:
        raise ValueError(f"no game is played by {rules}")
    cards = setup.table_deck + setup.hand_deck
    if len(set(cards)) < len(cards) or not all(
        is_one_word(card.replace(" ", "")) for card in cards
    ):
        raise ValueError("the cards are not all different words in capitals")
    if problem := setup.shortage():
        raise ValueError(problem)
    return setup
