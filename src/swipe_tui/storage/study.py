"""Each player's study sets, and their card for each question that they have met."""

import time
from collections.abc import Iterable
from contextlib import suppress

from swipe_tui.languages import ENGLISH
from swipe_tui.practice.study_progress import Mark
from swipe_tui.practice.study_sets import Filters, StudySet
from swipe_tui.seats.player import Player
from swipe_tui.storage.codec import decode, encode
from swipe_tui.storage.store import Store

_WHOSE = "player = ? AND language = ?"


class Shelf:
    """One player's sets and cards in one language.

    A card records how well they know one question. Cards belong to the player and not to a set,
    so sets that overlap share them.
    """

    def __init__(self, store: Store, player: Player, language: str = ENGLISH) -> None:
        self._store, self._whose = store, (player.id, language)

    def sets(self) -> list[StudySet]:
        """The one used last comes first. A set whose filters are damaged keeps its questions."""
        rows = self._store.read(
            "SELECT name, filters, questions, CAST(daily AS INTEGER) FROM study_sets"
            f" WHERE {_WHOSE} ORDER BY used DESC",
            *self._whose,
        )
        return [
            StudySet(str(name), _read_filters(filters), str(questions).split(), daily)
            for name, filters, questions, daily in rows
        ]

    def keep(self, kept: StudySet) -> None:
        row = *self._whose, kept.name, encode(kept.filters), kept.daily, time.time()
        query = "REPLACE INTO study_sets VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._store.write([(query, (*row, " ".join(kept.questions)))])

    def fill(self, whole: StudySet) -> None:
        query = f"UPDATE study_sets SET questions = ? WHERE {_WHOSE} AND name = ?"
        self._store.write([(query, (" ".join(whole.questions), *self._whose, whole.name))])

    def change(self, name: str, changed: StudySet) -> None:
        """Save a set's new name, or its number of new questions a day."""
        query = f"UPDATE study_sets SET name = ?, daily = ? WHERE {_WHOSE} AND name = ?"
        self._store.write([(query, (changed.name, changed.daily, *self._whose, name))])

    def drop(self, name: str) -> None:
        self._store.write(
            [(f"DELETE FROM study_sets WHERE {_WHOSE} AND name = ?", (*self._whose, name))]
        )

    def forget(self, questions: Iterable[str]) -> None:
        query = f"DELETE FROM study_cards WHERE {_WHOSE} AND question = ?"
        self._store.write([(query, (*self._whose, question)) for question in questions])

    def marks(self) -> dict[str, Mark]:
        rows = self._store.read(
            "SELECT question, CAST(due AS REAL), max(min(CAST(score AS REAL), 1), 0), began"
            f" FROM study_cards INDEXED BY study_cards_by_due WHERE {_WHOSE}",
            *self._whose,
        )
        return {row[0]: Mark._make(row[1:]) for row in rows}

    def count_due(self, by: float) -> int:
        query = f"SELECT count(*) FROM study_cards WHERE {_WHOSE} AND due < ?"
        return sum(count for (count,) in self._store.read(query, *self._whose, by))

    def memory(self, question: str) -> str:
        """The scheduler's own record, which is empty until a first try."""
        query = f"SELECT memory FROM study_cards WHERE {_WHOSE} AND question = ?"
        return next((memory for (memory,) in self._store.read(query, *self._whose, question)), "")

    def file(self, cards: Iterable[tuple[str, Mark, str]]) -> None:
        """Save cards, each of which is a question, its mark and the scheduler's record."""
        query = "REPLACE INTO study_cards VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._store.write(
            [(query, (*self._whose, question, *mark, memory)) for question, mark, memory in cards]
        )


def _read_filters(text: str) -> Filters | None:
    with suppress(ValueError):
        return decode(text, Filters)
    return None
