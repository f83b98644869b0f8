"""One player's study: their sets, what is due in each, and what is kept of their answers."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import filterfalse, islice
from math import inf
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from swipe_tui.errors import InputError
from swipe_tui.practice.drills import pose
from swipe_tui.practice.explorer import alphagram
from swipe_tui.practice.ledger import Ledger, Mark, Standing, day_of
from swipe_tui.practice.recall import Recall
from swipe_tui.practice.study_sets import (
    LONGEST_SET_NAME,
    Filters,
    Question,
    StudySet,
    choose,
)
from swipe_tui.seats.player import Player, name_key
from swipe_tui.storage.journal import new_id
from swipe_tui.storage.places import named_file
from swipe_tui.storage.progress import Progress, learners
from swipe_tui.storage.roster import remember, remembered
from swipe_tui.storage.store import Store
from swipe_tui.storage.study import Shelf
from swipe_tui.text import listed, printable
from swipe_tui.words.dictionary import Dictionary

KEPT = "Kept words"
QUIZ = 10
_MOST_PUZZLES = 500
_NAMED = 3


def latest_learner(store: Store) -> Player:
    """Whoever practised last, or else played last."""
    return next(iter(learners(store) or remembered(store)), Player(new_id(), "Guest"))


def words_to_learn(file: str, dictionary: Dictionary) -> tuple[list[str], str]:
    """Those of a file's words that the dictionary has, and a line on any that were left out."""
    # Most sets have no file, and need not wait for the reader.
    from swipe_tui.words.listfile import read_list

    found = read_list(named_file(file))
    words = [word for word in found.words if dictionary.knows(word)]
    if not words:
        raise InputError(f"the set is empty: none of the words in {file} is in the dictionary")
    unknown = sorted(set(found.words).difference(words))
    named = unknown[:_NAMED] + [f"{len(unknown) - _NAMED:,} more"] * (len(unknown) > _NAMED)
    left_out = f"; left out {listed(named)}, which the dictionary lacks" * bool(unknown)
    return words, found.summary() + left_out if unknown or found.skipped else ""


class Draft(NamedTuple):
    """A set that is in use while its questions are still being chosen."""

    chosen: StudySet
    found: list[str]
    rest: Iterator[str]


class Study:
    """Keeping a set remembers the player, as the one who practised last."""

    def __init__(
        self, store: Store, player: Player, dictionary: Dictionary, seed: int | None = None
    ) -> None:
        self.player, self.dictionary, self._store = player, dictionary, store
        self._shelf, self._progress = Shelf(store, player), Progress(store, player)
        self._chance = Random(seed)
        self._ledgers: dict[str, Ledger] = {}
        self.draft: Draft | None = None

    @property
    def sets(self) -> list[StudySet]:
        """The latest used first. They are read afresh, as the explorer may have added a word."""
        self.choose_more()
        return [*map(self._whole, self._shelf.sets())]

    def named(self, name: str) -> StudySet | None:
        like = (each for each in self._shelf.sets() if name_key(each.name) == name_key(name))
        return next(map(self._whole, like), None)

    def source(self, filters: Filters) -> tuple[list[str] | None, str]:
        """The only words that the filters allow, if they have a file or misses, and a note."""
        words, note = words_to_learn(filters.file, self.dictionary) if filters.file else (None, "")
        if not filters.misses:
            return words, note
        if not (missed := self._missed()):
            raise InputError(f"the set is empty: {self.player.name} has missed nothing yet")
        return sorted(missed if words is None else missed.intersection(words)), note

    def make(self, filters: Filters, questions: Iterable[str], name: str = "") -> StudySet:
        """Keep a set. One with the same filters is brought up to date, not doubled.

        A set from the dictionary is a `draft` at first, with enough questions for a quiz.
        """
        # Bytes that are not text, in a name or a path, could not be stored.
        filters = replace(filters, file=printable(filters.file))
        chosen = self._set_for(filters, printable(" ".join(name.split())))
        if filters.file or filters.misses:
            # What was missed stays until the set is deleted, so that it goes on being asked.
            earlier = chosen.questions * filters.misses
            return self._keep(chosen._replace(questions=[*dict.fromkeys([*earlier, *questions])]))
        self.draft, unmet = Draft(self._keep(chosen), [], iter(questions)), 0
        if not chosen.questions:
            while unmet < QUIZ and (question := next(self.draft.rest, None)):
                self.draft.found.append(question)
                unmet += question not in self._marks
            chosen.questions.extend(self.draft.found)
        return chosen

    def choose_more(self, seconds: float = inf) -> None:
        """Work on the draft for so long. Its questions are stored only once they are whole."""
        if not self.draft:
            return
        (chosen, found, rest), end = self.draft, time.perf_counter() + seconds
        for question in rest:
            found.append(question)
            if time.perf_counter() >= end:
                return
        self.draft, chosen.questions[:] = None, found
        self._ledgers.pop(chosen.name, None)
        self._shelf.fill(chosen)

    def open(self, chosen: StudySet) -> StudySet:
        """It becomes the latest used, and a set of misses takes in the newest."""
        if (filters := chosen.filters) and filters.misses:
            with suppress(InputError):
                only, _ = self.source(filters)
                return self.make(filters, choose(filters, self.dictionary, only), chosen.name)
        return self._keep(chosen)

    def keep_word(self, word: str) -> bool:
        """Add its letters to the kept words. Returns whether they were not there already."""
        question, kept = alphagram(word), self.named(KEPT) or StudySet(KEPT, None, [])
        if not Question.of(question).answers(self.dictionary):
            raise InputError(f"{word} makes no word that can be studied")
        if fresh := question not in kept.questions:
            self._keep(kept._replace(questions=[*kept.questions, question]))
        return fresh

    def rename(self, chosen: StudySet, name: str) -> None:
        same = name_key(name) == name_key(chosen.name)
        self._shelf.change(chosen.name, chosen._replace(name=name if same else self._free(name)))

    def set_daily(self, chosen: StudySet, daily: int) -> None:
        self._shelf.change(chosen.name, chosen._replace(daily=daily))

    def drop(self, chosen: StudySet) -> None:
        """Its cards go too, except those that another set has."""
        others = (each.questions for each in self.sets if each.name != chosen.name)
        gone = (self._marks.keys() & chosen.questions).difference(*others)
        self._shelf.drop(chosen.name, gone)
        self._ledgers.clear()
        for question in gone:
            del self._marks[question]

    def standing(self, chosen: StudySet) -> Standing:
        return self._ledger(chosen).standing(chosen.daily, time.time())

    def pick(self, chosen: StudySet, extra: bool = False) -> list[Recall]:
        """A quiz: the longest due and then today's new ones, shuffled. `extra` allows more."""
        picked = self._pose(self._ledger(chosen).due(time.time()), QUIZ)
        room = QUIZ - len(picked)
        if room and not extra:
            room = min(room, self.standing(chosen).new)
        picked += self._pose(filterfalse(self._marks.__contains__, chosen.questions), room)
        self._chance.shuffle(picked)
        return picked

    def record(self, recall: Recall, seconds: float) -> Mark:
        from swipe_tui.practice import schedule

        question, old = recall.question, self._marks.get(recall.question)
        each = inf if recall.wrong else seconds / len(recall.answers)
        rating = schedule.rating_of_share(recall.score, each)
        memory, due = schedule.reviewed(self._shelf.memory(question), rating, time.time())
        mark = self._marks[question] = Mark(
            due, recall.score, old.began if old else day_of(time.time())
        )
        for ledger in self._ledgers.values():
            ledger.note(question, old, mark)
        self._shelf.file([(question, mark, memory)])
        return mark

    @cached_property
    def _marks(self) -> dict[str, Mark]:
        return self._shelf.marks()

    def _ledger(self, chosen: StudySet) -> Ledger:
        ledger = self._ledgers.get(chosen.name)
        if not ledger or ledger.questions != chosen.questions:
            ledger = self._ledgers[chosen.name] = Ledger(chosen.questions, self._marks)
        return ledger

    def _pose(self, questions: Iterable[str], most: int) -> list[Recall]:
        """Those that this word list cannot answer are passed over."""
        recalls = (Recall(question, self.dictionary) for question in questions)
        return [*islice((recall for recall in recalls if recall.answers), most)]

    def _missed(self) -> set[str]:
        """The answers to second chances, and to questions not wholly answered at the latest try."""
        cards = self._progress.due(inf, _MOST_PUZZLES)
        drills = filter(None, (pose(card.puzzle, self.player, self.dictionary) for card in cards))
        missed = {drill.target.word for drill in drills}
        for question in (Question.of(key) for key, mark in self._marks.items() if mark.score < 1):
            missed.update([question.tiles] if question.steal else question.answers(self.dictionary))
        return missed

    def _whole(self, kept: StudySet) -> StudySet:
        """A draft that the app was closed on has no questions stored, so they are chosen now."""
        if kept.filters and not kept.questions:
            with suppress(InputError):
                kept.questions.extend(choose(kept.filters, self.dictionary))
                self._shelf.fill(kept)
        return kept

    def _set_for(self, filters: Filters, name: str) -> StudySet:
        """The one that has these filters and no other name, or else an empty one."""
        for each in (sets := self._shelf.sets()):
            if each.filters == filters and name_key(name) in ("", name_key(each.name)):
                return each
        if not name:
            taken, label = {name_key(each.name) for each in sets}, title(filters)
            numbered = (f"{label} {number}" for number in range(2, len(sets) + 2))
            name = next(each for each in (label, *numbered) if name_key(each) not in taken)
        return StudySet(self._free(name), filters, [])

    def _free(self, name: str) -> str:
        if not 0 < len(name) <= LONGEST_SET_NAME:
            raise InputError(f"a set's name has 1 to {LONGEST_SET_NAME} characters")
        if taken := self.named(name):
            raise InputError(f"there is already another set called {taken.name}")
        return name

    def _keep(self, chosen: StudySet) -> StudySet:
        remember(self._store, [self.player], keep_old=True)
        self._progress.set_level(self._progress.level())
        self._shelf.keep(chosen)
        return chosen


def title(filters: Filters) -> str:
    """The name of a set that was given none, with room left for a number."""
    text = str(filters)[: LONGEST_SET_NAME - 3].strip()
    return text[0].upper() + text[1:]
