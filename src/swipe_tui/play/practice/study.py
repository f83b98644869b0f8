"""One player's study: their sets, what is due in each, and what is kept of their answers."""

import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import filterfalse, islice
from math import inf
from random import Random

from msgspec.structs import replace

from swipe_tui.errors import InputError
from swipe_tui.places import named_file, write_whole
from swipe_tui.play.practice.today import latest_learner
from swipe_tui.play.resources import Resources
from swipe_tui.practice import schedule
from swipe_tui.practice.days import day_of
from swipe_tui.practice.drills import pose
from swipe_tui.practice.recall import Recall
from swipe_tui.practice.search import alphagram
from swipe_tui.practice.study_progress import SUSPENDED, Mark, SetProgress, Tracker
from swipe_tui.practice.study_sets import (
    LONGEST_SET_NAME,
    Filters,
    StudyQuestion,
    StudySet,
    choose,
)
from swipe_tui.seats.player import Player, name_key
from swipe_tui.storage.progress import Progress
from swipe_tui.storage.roster import remember
from swipe_tui.storage.store import Store
from swipe_tui.storage.study import Shelf
from swipe_tui.text import counted, listed, printable, sentence
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.lists.reader import read_list

KEPT = "Kept words"
QUIZ = 10
_MOST_PUZZLES = 500
_NAMED = 3


def keep_for_study(
    resources: Resources, player: Player | None, dictionary: Dictionary, word: str
) -> str:
    """Add a word to the player's kept words, or the last learner's. Returns what to tell them."""
    player = player or latest_learner(resources.store)
    added = Study(resources.store, player, dictionary).keep_word(word)
    return f"{word} is {'now' if added else 'already'} in {player.name}'s set, {KEPT}"


def keep_search(
    resources: Resources, player: Player | None, dictionary: Dictionary, filters: Filters
) -> str:
    """Make a set of a search's results, as `keep_for_study` does of one word."""
    player = player or latest_learner(resources.store)
    made = Study(resources.store, player, dictionary).make(filters, choose(filters, dictionary))
    return f"These are now {player.name}'s set, {made.name}"


def full_path(typed: str) -> str:
    """A name for a file of words that still finds it from another folder."""
    return str(named_file(typed).absolute()) if typed else ""


def words_to_learn(file: str, dictionary: Dictionary) -> tuple[list[str] | None, str]:
    """Those of a file's words that the dictionary has, and a line on what was read."""
    if not file:
        return None, ""
    found = read_list(named_file(file), dictionary.language)
    words = [word for word in found.words if dictionary.knows(word)]
    if not words:
        raise InputError(f"the set is empty: none of the words in {file} is in the dictionary")
    unknown = sorted(set(found.words).difference(words))
    if not unknown:
        return words, found.summary()
    if len(unknown) > _NAMED:
        unknown[_NAMED:] = [f"{len(unknown) - _NAMED:,} more"]
    return words, f"{found.summary()}; left out {listed(unknown)}, which the dictionary lacks"


class Study:
    """Saving or opening a set also marks the player as the one who practised last."""

    def __init__(
        self, store: Store, player: Player, dictionary: Dictionary, seed: int | None = None
    ) -> None:
        self.player, self.dictionary, self._store = player, dictionary, store
        self._shelf = Shelf(store, player, dictionary.language.code)
        self._drills = Progress(store, player, dictionary.language.code)
        self._chance = Random(seed)
        self._trackers: dict[str, Tracker] = {}

    @property
    def sets(self) -> list[StudySet]:
        """The one used last comes first. They are read each time: the explorer may add a word."""
        return [*map(self._whole, self._shelf.sets())]

    def named(self, name: str) -> StudySet | None:
        like = (each for each in self._shelf.sets() if name_key(each.name) == name_key(name))
        return next(map(self._whole, like), None)

    def saved(self, name: str) -> StudySet:
        if chosen := self.named(" ".join(name.split())):
            return chosen
        raise InputError(f"{self.player.name} has no set called {name[:40]!r}")

    def source(self, filters: Filters) -> tuple[list[str] | None, str]:
        """The words of the filters' file or misses, or None for any word, and a note to show."""
        words, note = words_to_learn(filters.file, self.dictionary)
        if not filters.misses:
            return words, note
        if not (missed := self._missed()):
            raise InputError(f"the set is empty: {self.player.name} has missed nothing yet")
        return sorted(missed if words is None else missed.intersection(words)), note

    def make(self, filters: Filters, questions: Iterable[str], name: str = "") -> StudySet:
        """Save a set. If one has the same filters, it is updated instead."""
        # Bytes that are not text, in a name or a path, could not be stored.
        filters = replace(filters, file=printable(filters.file))
        chosen = self._set_for(filters, printable(" ".join(name.split())))
        if filters.misses:
            # What was missed stays until the set is deleted, so that it goes on being asked.
            questions = dict.fromkeys([*chosen.questions, *questions])
        return self._keep(chosen._replace(questions=list(questions)))

    def open(self, chosen: StudySet) -> StudySet:
        """Mark a set as the one used last. A set of misses gains the newest misses."""
        if (filters := chosen.filters) and filters.misses:
            with suppress(InputError):
                only, _ = self.source(filters)
                return self.make(filters, choose(filters, self.dictionary, only), chosen.name)
        return self._keep(chosen)

    def keep_word(self, word: str) -> bool:
        """Add its letters to the kept words. Returns whether they were not there already."""
        question = alphagram(word)
        kept = self.named(KEPT) or StudySet(KEPT, None, [])
        if not StudyQuestion.of(question).answers(self.dictionary):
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
        """Delete a set, and the progress on those of its questions that no other set has."""
        self._shelf.drop(chosen.name)
        self._forget(chosen.questions)

    def progress(self, chosen: StudySet) -> SetProgress:
        return self._tracker(chosen).progress(chosen.daily, time.time())

    def pick(self, chosen: StudySet, extra: bool = False, ahead: bool = False) -> list[Recall]:
        """A quiz of due questions, then new ones, shuffled. `extra` lifts the daily limit.

        Or with `ahead`, a quiz of those that will be due next.
        """
        if ahead:
            return self._pose(self._tracker(chosen).ahead(time.time()), QUIZ)
        picked = self._pose(self._tracker(chosen).due(time.time()), QUIZ)
        room = QUIZ - len(picked)
        if room and not extra:
            room = min(room, self.progress(chosen).new)
        picked += self._pose(filterfalse(self._marks.__contains__, chosen.questions), room)
        self._chance.shuffle(picked)
        return picked

    def record(self, recall: Recall, seconds: float) -> Mark:
        question = recall.question
        rating = schedule.rating(recall.score, seconds / len(recall.answers), bool(recall.wrong))
        memory, due = schedule.reviewed(self._shelf.memory(question), rating, time.time())
        return self._file(question, due, recall.score, memory)

    def mark(self, question: str) -> Mark | None:
        return self._marks.get(question)

    def is_suspended(self, question: str) -> bool:
        return question in self._marks and self._marks[question].due == SUSPENDED

    def suspend(self, question: str, suspended: bool) -> None:
        """It is not asked again until it is brought back, and is then due at once."""
        old = self._marks.get(question)
        due = SUSPENDED if suspended else time.time()
        self._file(question, due, old.score if old else 0, self._shelf.memory(question))

    def remove(self, chosen: StudySet, question: str) -> StudySet:
        """Its card goes too, unless another set has it."""
        rest = chosen._replace(questions=[each for each in chosen.questions if each != question])
        if not rest.questions:
            raise InputError("that is the set's last question, so delete the set instead")
        self._shelf.fill(rest)
        self._forget({question})
        return rest

    def export(self, chosen: StudySet, name: str) -> str:
        """One word a line, as `--words` reads them. Returns what to say. Raises InputError."""
        path, words = named_file(name), []
        for question in map(StudyQuestion.of, chosen.questions):
            words += [question.tiles] if question.steal else question.answers(self.dictionary)
        try:
            if path.exists():
                raise InputError(f"{path} exists already: choose another name")
            write_whole(path, "".join(f"{word}\n" for word in words))
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}") from None
        return f"Wrote {counted(len(words), 'word')} to {path}"

    def _file(self, question: str, due: float, score: float, memory: str) -> Mark:
        old = self._marks.get(question)
        mark = self._marks[question] = Mark(due, score, old.began if old else day_of(time.time()))
        for tracker in self._trackers.values():
            tracker.note(question, old, mark)
        self._shelf.file([(question, mark, memory)])
        return mark

    def _forget(self, questions: Iterable[str]) -> None:
        """Delete the cards of those that are no longer in any set."""
        gone = (self._marks.keys() & questions).difference(*(each.questions for each in self.sets))
        self._shelf.forget(gone)
        self._trackers.clear()
        for question in gone:
            del self._marks[question]

    @cached_property
    def _marks(self) -> dict[str, Mark]:
        self._drills.mend_dates(time.time())
        return self._shelf.marks()

    def _tracker(self, chosen: StudySet) -> Tracker:
        tracker = self._trackers.get(chosen.name)
        if not tracker or tracker.questions != chosen.questions:
            tracker = self._trackers[chosen.name] = Tracker(chosen.questions, self._marks)
        return tracker

    def _pose(self, questions: Iterable[str], most: int) -> list[Recall]:
        """The first `most` of the questions that this word list can answer."""
        recalls = (Recall(question, self.dictionary) for question in questions)
        return [*islice((recall for recall in recalls if recall.answers), most)]

    def _missed(self) -> set[str]:
        """The answers to second chances, and to questions not wholly answered at the latest try."""
        cards = self._drills.due(inf, _MOST_PUZZLES)
        drills = filter(None, (pose(card.puzzle, self.player, self.dictionary) for card in cards))
        missed = {drill.target.word for drill in drills}
        for question in (
            StudyQuestion.of(key) for key, mark in self._marks.items() if mark.score < 1
        ):
            missed.update([question.tiles] if question.steal else question.answers(self.dictionary))
        return missed

    def _whole(self, kept: StudySet) -> StudySet:
        """An earlier release could store a set without its questions, so they are chosen now."""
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
            taken = {name_key(each.name) for each in sets}
            label = title(filters)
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
        self._drills.set_level(self._drills.level())
        self._shelf.keep(chosen)
        return chosen


def title(filters: Filters) -> str:
    """The name of a set that was given none, with room left for a number."""
    return sentence(str(filters)[: LONGEST_SET_NAME - 3].strip())
