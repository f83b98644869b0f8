"""A whole bag alone, against a bot's par. benchmarks/solitaire.py is how the rules were tuned."""

from dataclasses import replace
from datetime import date

from swipe_tui.bots.simulate import play_out
from swipe_tui.seats.player import Player
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.setup import HouseRules, deal
from swipe_tui.words.dictionary import Dictionary

RULES = HouseRules(forgiving=True, meanings_challenges=False, pool_cap=6, lengthening_bonus=10)
DAILY_RULES = replace(RULES, undo=False)
PAR_LEVEL = 2
_PAR_GAMES = 3


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def par_game(rules: HouseRules, seed: int, dictionary: Dictionary) -> Game:
    """The middle one of a bot's games on this seed's bag, so that its luck does not set the par."""
    setup = deal([Player("par", "Par", bot=PAR_LEVEL)], rules, seed)
    games = [play_out(setup, dictionary, luck) for luck in range(_PAR_GAMES)]
    return sorted(games, key=lambda game: game.table.score(0))[_PAR_GAMES // 2]
