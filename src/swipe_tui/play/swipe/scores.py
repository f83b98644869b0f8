"""Keeping the score of a game played alone."""

from dataclasses import replace
from datetime import date

from swipe_tui.languages import ENGLISH
from swipe_tui.practice.solitaire import DAILY_RULES, RULES
from swipe_tui.storage.progress import Progress, Score
from swipe_tui.storage.store import Store
from swipe_tui.swipe.table import Table


def progress_of(store: Store, table: Table) -> Progress:
    return Progress(store, table.setup.players[0], table.setup.rules.language)


def score_of(store: Store, game_id: str, table: Table) -> Score | None:
    """As it now stands. None under other rules than solitaire's, or for a second try of a day."""
    terms = table.setup.terms
    if replace(table.setup.rules, language=ENGLISH) not in (RULES, DAILY_RULES):
        return None
    first = progress_of(store, table).first_try(terms.day)
    if terms.day and not (first and first[0].id == game_id):
        return None
    return Score(
        "daily" if terms.day else "solitaire",
        game_id,
        terms.day or str(date.today()),
        table.score(0) if table.over else None,
        terms.par,
        len(table.hints),
    )


def post_score(store: Store, game_id: str, table: Table) -> None:
    if score := score_of(store, game_id, table):
        progress_of(store, table).post(score)
