"""The local day, by which study is scheduled."""

from datetime import date, datetime, time, timedelta

SOON = 900
"""The most seconds until something forgotten is asked again. Longer waits are in whole days."""


def local_now() -> datetime:
    return datetime.now().astimezone()


def day_of(now: float) -> str:
    return date.fromtimestamp(now).isoformat()


def midnight(now: float, days: int) -> float:
    """The start of the day that is so many after today."""
    return datetime.combine(date.fromtimestamp(now) + timedelta(days), time()).timestamp()


def days_between(earlier: float, later: float) -> int:
    return (date.fromtimestamp(later) - date.fromtimestamp(earlier)).days
