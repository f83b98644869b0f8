"""What a review takes from a player's practice, and what it adds to it."""

import time

from swipe_tui.practice.harvest import puzzle_of
from swipe_tui.practice.review.lessons import Lesson
from swipe_tui.practice.review.report import Review
from swipe_tui.storage.progress import Card, Progress
from swipe_tui.storage.roster import remembered
from swipe_tui.storage.store import Store

_SOON = 600


def levels_of(store: Store, review: Review) -> dict[str, int]:
    """Each player's level in the drills, by id."""
    return {each.id: Progress(store, each).level().number for each in review.table.setup.players}


def give_second_chance(store: Store, lesson: Lesson) -> bool:
    """Returns False for a bot, or a player who has been removed: they have no practice."""
    player = lesson.table.setup.players[lesson.seat]
    if known := any(each.id == player.id for each in remembered(store)):
        progress, puzzle = Progress(store, player), puzzle_of(lesson)
        card = progress.card(puzzle) or Card(puzzle)
        progress.file(card._replace(due=time.time() + _SOON))
    return known
