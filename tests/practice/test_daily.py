from datetime import date, datetime

import pytest

from swipe_tui.practice.daily import Day, streak


def tried(moment):
    began = datetime.fromisoformat(f"2030-03-{moment}")
    return Day(began.date(), began, 100)


@pytest.mark.parametrize(
    ("moments", "expected"),
    [
        ("05T09:00Z", (0, 0)),
        ("03T00:01Z 04T23:59Z 05T09:00Z", (2, 2)),
        ("01T12:00Z 02T12:00Z 03T12:00Z 05T12:00Z 05T13:00Z", (1, 3)),
        ("02T23:59Z 03T23:59Z 05T00:01Z", (0, 2)),
        # The clocks go forward, and then back.
        ("09T00:10-05:00 10T23:50-04:00 11T23:50-05:00 12T23:00-05:00", (3, 3)),
        # A flight from Los Angeles to Sydney skips the 5th, but no flight excuses two days.
        ("03T20:00-08:00 04T20:00-08:00 06T20:00+11:00 06T21:00+11:00", (3, 3)),
        ("04T20:00-08:00 06T07:00+11:00", (1, 1)),
        ("04T20:00-08:00 07T23:00+11:00 07T23:30+11:00", (1, 1)),
        # The flight back lands on the day before.
        ("05T09:00+11:00 06T01:00+11:00 05T20:00-08:00", (2, 2)),
        # One was played while the clock was wrong.
        ("03T12:00Z 04T12:00Z 30T12:00Z 05T09:00Z", (2, 2)),
    ],
)
def test_a_streak_is_broken_only_by_a_day_that_was_missed(moments, expected):
    *tries, now = map(tried, moments.split())
    assert streak(tries, now.began) == expected


def test_the_releases_days_count_and_an_abandoned_one_does_not():
    days = [Day(date(2030, 3, n), abandoned=n == 2) for n in range(1, 5)]
    assert streak(days, tried("05T09:00Z").began) == (2, 2)
