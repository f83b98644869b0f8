"""A whole bag alone, against a bot's par. benchmarks/solitaire.py is how the rules were tuned."""

from dataclasses import replace
from datetime import date

from swipe_tui.swipe.setup import HouseRules

RULES = HouseRules(forgiving=True, meanings_challenges=False, pool_cap=6, lengthening_bonus=10)
DAILY_RULES = replace(RULES, undo=False)


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def marks(par: int) -> dict[str, int]:
    """Scores to reach, the lowest first. A few short words earn that one."""
    return {"Bronze": par // 25 * 5, "Silver": par // 10 * 5, "Gold": par + 1} if par else {}


def next_mark(par: int, score: int) -> str:
    """`Silver 120`, or nothing past the last."""
    return next((f"{name} {least}" for name, least in marks(par).items() if score < least), "")
