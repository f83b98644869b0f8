"""A whole bag alone, against a bot's par. benchmarks/solitaire.py is how the rules were tuned."""

from dataclasses import replace
from datetime import date

from swipe_tui.bots.simulate import play_out
from swipe_tui.seats.player import Player
from swipe_tui.swipe.setup import HouseRules, Setup
from swipe_tui.words.dictionary import Dictionary

RULES = HouseRules(forgiving=True, meanings_challenges=False, pool_cap=6, lengthening_bonus=10)
DAILY_RULES = replace(RULES, undo=False)
PAR_LEVEL = 2
_PAR_GAMES = 3


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def par_of(setup: Setup, dictionary: Dictionary) -> int:
    """The score to beat: the median of a bot's games on this bag, which evens out its luck."""
    bots = Setup((Player("par", "Par", bot=PAR_LEVEL),), setup.bag, setup.rules)
    scores = (play_out(bots, dictionary, luck).table.score(0) for luck in range(_PAR_GAMES))
    return sorted(scores)[_PAR_GAMES // 2]


def marks(par: int) -> dict[str, int]:
    """Scores to reach, the lowest first. A few short words earn that one."""
    return {"Bronze": par // 25 * 5, "Silver": par // 10 * 5, "Gold": par + 1} if par else {}


def next_mark(par: int, score: int) -> str:
    """`Silver 120`, or nothing past the last."""
    return next((f"{name} {least}" for name, least in marks(par).items() if score < least), "")
