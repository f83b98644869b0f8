"""When a puzzle or a question comes back, by FSRS."""

from datetime import UTC, datetime, timedelta

import fsrs

from swipe_tui.practice.days import days_between, midnight

# The library's first step is one minute, but a puzzle asked again so soon tests nothing.
# Its fuzzing, which spreads due dates out, is off because it uses the global random generator.
_SOON = (timedelta(minutes=10),)
_SCHEDULER = fsrs.Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)
_AT_A_GLANCE = 5.0
HINTED = 0.5
"""What an answer is worth after a hint. It is also the least share that counts as remembered."""


def rating(share: float, seconds_a_word: float, guessed_wrong: bool) -> fsrs.Rating:
    """`share` is how much of the answer was found."""
    if share < HINTED:
        return fsrs.Rating.Again
    if share < 1:
        return fsrs.Rating.Hard
    if guessed_wrong or seconds_a_word >= _AT_A_GLANCE:
        return fsrs.Rating.Good
    return fsrs.Rating.Easy


def reviewed(memory: str, result: fsrs.Rating, now: float) -> tuple[str, float]:
    """The scheduler's new record of a card, as JSON, and when the card is next due.

    `memory` is its record so far. If that is empty or unreadable, the card starts afresh.
    """
    moment = datetime.fromtimestamp(now, UTC)
    try:
        card = fsrs.Card.from_json(memory)
        if card.last_review:
            # The library counts spans of 24 hours, so last night would be no day ago at breakfast.
            days = max(days_between(card.last_review.timestamp(), now), 0)
            card.last_review = moment - timedelta(days)
        card, _ = _SCHEDULER.review_card(card, result, moment)
    except (ValueError, LookupError, TypeError, ArithmeticError, AssertionError):
        # Without an id, fsrs makes one from the clock, and sleeps to keep it unique.
        card, _ = _SCHEDULER.review_card(fsrs.Card(card_id=0), result, moment)
    days = (card.due - moment).days
    return card.to_json(), midnight(now, days) if days else card.due.timestamp()
