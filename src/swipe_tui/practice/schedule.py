"""When a puzzle comes back, by FSRS. The library is slow to import: keep this off start-up."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

# One short step, as a puzzle asked again within a minute tests nothing. Fuzzing would draw on
# the global random generator, and there are too few cards for it to matter.
_SOON = (timedelta(minutes=10),)
_SCHEDULER = Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)
_AT_A_GLANCE = 5.0
_REMEMBERED = 0.5


def rating(solved: bool, hints: int, seconds: float) -> Rating:
    """FSRS counts Hard as remembered, which a puzzle that took several hints was not."""
    if not solved or hints > 1:
        return Rating.Again
    return Rating.Hard if hints else Rating.Easy if seconds < _AT_A_GLANCE else Rating.Good


def rating_of_share(share: float, seconds_a_word: float) -> Rating:
    """For a find-all question, of which `share` was found."""
    if share < 1:
        return Rating.Hard if share >= _REMEMBERED else Rating.Again
    return Rating.Easy if seconds_a_word < _AT_A_GLANCE else Rating.Good


def reviewed(memory: str, result: Rating, now: float) -> tuple[str, float]:
    """The new memory, and when it is due. An empty or unreadable memory starts afresh."""
    moment = datetime.fromtimestamp(now, UTC)
    try:
        card, _ = _SCHEDULER.review_card(Card.from_json(memory), result, moment)
    except (ValueError, LookupError, TypeError, ArithmeticError, AssertionError):
        # Given no id, a Card sleeps to make one from the clock.
        card, _ = _SCHEDULER.review_card(Card(card_id=0), result, moment)
    return card.to_json(), card.due.timestamp()
