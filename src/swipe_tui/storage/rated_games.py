"""The games that count towards a rating. No rating is stored, so an undo can change it."""

from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from swipe_tui.languages import ENGLISH
from swipe_tui.practice.rating import RatedGame
from swipe_tui.seats.player import ADAPTIVE, Handicap, Player, people
from swipe_tui.storage.store import Store
from swipe_tui.storage.swipe_games import read_setup
from swipe_tui.swipe.setup import HouseRules, Setup

_MOST_GAMES = 1000
_AIDS = "hinted", "stopped", "joined", "left", "given", "handicapped", "overruled", "undone"
_GAMES = f"""
    SELECT number, id, touched, setup FROM results JOIN games ON number = game
    WHERE player = ? AND setup GLOB '*"bot":[1-9]*' AND NOT EXISTS (
        SELECT 1 FROM events WHERE events.game = number
        AND substr(body, 1, instr(body, ' ') - 1) IN ({", ".join("?" * len(_AIDS))}))
    ORDER BY touched DESC LIMIT {_MOST_GAMES}"""


def rated_games(store: Store, player: Player, language: str = ENGLISH) -> list[RatedGame]:
    """Their races alone against bots, by the standard rules and with no help. Oldest first."""
    rows = store.read(
        f"SELECT id, touched, setup, player, score FROM ({_GAMES})"
        " JOIN results ON game = number ORDER BY touched, number",
        player.id,
        *_AIDS,
    )
    found = []
    for (game_id, at, text), results in groupby(rows, key=lambda row: row[:3]):
        scores = {who: score for *_, who, score in results}
        # A damaged game is not rated.
        with suppress(ValueError, KeyError):
            if _is_fair(setup := read_setup(text), language):
                bots = tuple(
                    (setup.terms.strength if each.bot == ADAPTIVE else each.bot, scores[each.id])
                    for each in setup.players
                    if each.bot
                )
                found.append(RatedGame(at, scores[player.id], bots, game_id))
    return found


def _is_fair(setup: Setup, language: str) -> bool:
    even = all(each.handicap == Handicap() and not each.team for each in setup.players)
    # Which rude words are refused makes no game easier.
    rules = replace(setup.rules, family=False, unfiltered=False, slurs=False)
    standard = rules == HouseRules(language=language)
    real = setup.terms.rated and setup.terms.wordlist in ("standard", "generous")
    return even and standard and real and len(people(setup.players)) == 1
