"""Working out a review. It may run on another thread."""

from collections.abc import Mapping

from swipe_tui.practice.review.lessons import Pupil
from swipe_tui.practice.review.report import Review
from swipe_tui.practice.review.search import find_chances
from swipe_tui.practice.review.threats import find_threats
from swipe_tui.words.dictionary import Dictionary


def analyse(blank: Review, dictionary: Dictionary, levels: Mapping[str, int]) -> Review:
    """`levels` are the players' in the drills, by id. The caveats of `blank` are kept."""
    history, table = blank.history, blank.table
    chances, left_out = find_chances(history, dictionary)
    pupils = [Pupil(history, chances, seat) for seat in range(len(table.setup.players))]
    taught = {
        seat: pupils[seat].syllabus(levels.get(table.setup.players[seat].id, 1), dictionary)
        for seat in blank.pupils
    }
    threats, cut = find_threats(table, dictionary) if table.over else ({}, "")
    accuracy = {pupil.seat: pupil.accuracy() for pupil in pupils}
    caveats = *blank.caveats, *filter(None, [left_out or cut])
    lessons = {seat: each.lessons for seat, each in taught.items()}
    counts = {seat: each.counts for seat, each in taught.items()}
    return Review(history, accuracy, lessons, counts, threats, caveats)
