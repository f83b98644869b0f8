"""What each player can learn from a game, and how accurately they played it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import islice
from math import inf
from typing import NamedTuple

from swipe_tui.bots.difficulty import difficulty
from swipe_tui.bots.plays import Play
from swipe_tui.practice.grades import GRADES
from swipe_tui.practice.hints import HintStep
from swipe_tui.practice.review.history import History, Made, has_tiles
from swipe_tui.swipe.events import Shouted
from swipe_tui.swipe.refusals import Reason
from swipe_tui.swipe.sources import sources
from swipe_tui.swipe.table import Table
from swipe_tui.words.dictionary import Dictionary

Chances = dict[int, list[list[Play]]]
"""For each position, the everyday plays that its next move ended: by source, best first."""

MOST_LESSONS = 12
LEADING = 3
"""How many of them a review opens with."""
LEAST_LAY = 4.0
"""A play that nobody made counts as missed only if it was there for this many seconds."""
# A play that a rival made is a lesson only after this many seconds, which typing alone takes.
_LEAST_RACE = 2.0
_CLEARLY_BETTER = 4
# A lost play counts against accuracy in full once it has been there this many seconds.
_AMPLE = 60.0
_MOST_TRIED = 30
_MOST_VARIANTS = 4
_LONGEST_ENDING = 3


class LessonKind(StrEnum):
    MISSED = "missed"
    BEATEN = "beaten"
    BETTER = "better"
    EXPOSED = "exposed"


class Lesson(NamedTuple):
    """`seat` could make `target` on `table`, which stood from move `step` until time `at`."""

    kind: LessonKind
    seat: int
    target: Play
    table: Table
    step: int
    at: float
    lay: float
    """For how many seconds the seat could have made it."""
    instead: Made | None
    """The word that was made instead: the seat's own for a BETTER lesson, or else a rival's."""
    variants: tuple[str, ...] = ()

    @property
    def stake(self) -> int:
        """How much larger the seat's lead would have been, in points."""
        made = self.instead.play.gain if self.instead else 0
        return self.target.gain + {LessonKind.BETTER: -made, LessonKind.EXPOSED: made}.get(
            self.kind, 0
        )

    @property
    def cost(self) -> float:
        return self.stake * min(self.lay / _AMPLE, 1)

    @property
    def first_hint(self) -> HintStep:
        """An EXPOSED lesson's question names the word to take, so its hints begin later."""
        return HintStep.WHICH_TILES if self.kind is LessonKind.EXPOSED else HintStep.WHICH_WORD

    def shortfall(self, play: Play) -> str | None:
        """Any play that is as good as the target will do."""
        if self.kind is LessonKind.EXPOSED:
            if set(play.source).isdisjoint(self.target.source):
                return f"{play.word} is a play, but leaves your word as it is"
        elif play.gain < self.target.gain:
            return f"{play.word} is a play, worth {play.gain}. Look for {self.target.gain} or more"
        return None


class Pupil:
    """What one seat did with each chance to make a play."""

    def __init__(self, history: History, chances: Chances, seat: int) -> None:
        self._history, self._chances, self.seat = history, chances, seat
        self._setup = history.game.table.setup
        self._made = [one for made in history.made for one in made if one.seat == seat]
        # The last step at which the seat shouted each word. One that was void or beaten in a tie is
        # included, since the player did see it.
        self._last_said = {
            ruling.word: number
            for number, step in enumerate(history.game.steps, 1)
            if isinstance(step.event, Shouted)
            for ruling in step.event.rulings
            if ruling.seat == seat and ruling.reason in (Reason.SIMULTANEOUS, Reason.BEATEN)
        }
        for one in self._made:
            self._last_said[one.play.word] = max(one.step, self._last_said.get(one.play.word, 0))

    def accuracy(self) -> float:
        """What they gained, as a percentage of that plus their costliest miss at each position."""
        gained = sum(max(one.play.gain, 0) for one in self._made if one.step - 1 in self._chances)
        lost = sum(
            max((lesson.cost for lesson in self._lessons_at(step, inf)), default=0)
            for step in self._chances
        )
        return round(100 * gained / (gained + lost), 1) if lost else 100.0

    def _level(self) -> int:
        """The grade of drill that matches the hardest quarter of the words that they made."""
        hardest = sorted((self._difficulty(one.play) for one in self._made), reverse=True)
        shown = hardest[len(hardest) // 4] if hardest else 0
        return next(number for number, grade in GRADES.items() if shown < grade.hardest)

    def syllabus(self, level: int, dictionary: Dictionary) -> list[Lesson]:
        """Chooses the costliest lessons of each kind in turn. The leading few, and then the rest,
        are put easiest first.

        They are up to one grade above `level`, or above what the seat showed in this game.
        """
        reach = GRADES[min(max(level, self._level()) + 1, max(GRADES))].hardest
        every = [lesson for step in self._chances for lesson in self._lessons_at(step, reach)]
        every.sort(key=lambda lesson: (self._difficulty(lesson.target) > reach, -lesson.cost))
        counts: Counter[LessonKind] = Counter()
        ranked: dict[str, tuple[bool, int, Lesson]] = {}
        for lesson in every:
            word = lesson.target.word
            if word not in ranked and not self._spoils(word, dictionary):
                counts[lesson.kind] += 1
                told = tuple(each for each in lesson.variants if not self._spoils(each, dictionary))
                beyond = self._difficulty(lesson.target) > reach
                ranked[word] = beyond, counts[lesson.kind], lesson._replace(variants=told)
        chosen = sorted(ranked.values(), key=lambda each: each[:2])[:MOST_LESSONS]
        lessons = [lesson for *_, lesson in chosen]
        parts = lessons[:LEADING], lessons[LEADING:]
        ordered = (
            sorted(part, key=lambda lesson: self._difficulty(lesson.target)) for part in parts
        )
        return [lesson for part in ordered for lesson in part]

    def _difficulty(self, play: Play) -> float:
        return difficulty(play, self._history.dictionary)

    def _lessons_at(self, step: int, reach: float) -> Iterator[Lesson]:
        """A lesson for each source: its best play no harder than `reach`, or else its easiest."""
        for plays in self._chances[step]:
            within = (play for play in plays if self._difficulty(play) <= reach)
            tried = list(islice(within, _MOST_TRIED)) or [min(plays, key=self._difficulty)]
            if lesson := next(filter(None, (self._lesson(play, step) for play in tried)), None):
                yield lesson._replace(
                    variants=tuple(islice(self._like(lesson, plays), _MOST_VARIANTS))
                )

    def _lesson(self, play: Play, last: int) -> Lesson | None:
        history = self._history
        steps = history.open_steps(play, self.seat, last)
        if not steps or self._last_said.get(play.word, 0) > steps[0]:
            return None
        kind, instead = self._fate(play, last)
        # Ask at the earliest position, which has the fewest tiles to search. A better play is asked
        # at the position where the seat made the worse one.
        step = steps[-1] if kind is LessonKind.BETTER else steps[0]
        play = history.priced(play, self.seat, step)
        lay = history.seconds(steps)
        table = history.tables[step]
        lesson = Lesson(kind, self.seat, play, table, step, history.at(step), lay, instead)
        if instead and kind is LessonKind.BETTER:
            margin = lesson.stake - history.growth(instead)
            return lesson if instead.seat == self.seat and margin >= _CLEARLY_BETTER else None
        least = LEAST_LAY if kind is LessonKind.MISSED else _LEAST_RACE
        return lesson if lay >= least and lesson.stake > 0 else None

    def _fate(self, play: Play, last: int) -> tuple[LessonKind, Made | None]:
        """The kind of lesson that the play makes, and the word, if any, that ended the chance."""
        made, together = self._history.made[last], self._setup.together
        if ours := next((one for one in made if together(one.seat, self.seat)), None):
            return LessonKind.BETTER, ours
        for one in made:
            shared = [old for old in one.play.source if old in play.source]
            if any(together(old.holder, self.seat) for old in shared):
                return LessonKind.EXPOSED, one
            if shared or not (play.source or one.play.source):
                return LessonKind.BEATEN, one
        return LessonKind.MISSED, None

    def _like(self, lesson: Lesson, plays: Iterable[Play]) -> Iterator[str]:
        """Other words of the same source that would have done."""
        for play in islice(plays, _MOST_TRIED):
            if (
                play.word != lesson.target.word
                and has_tiles(lesson.table, play)
                and self._history.is_open(play, self.seat, lesson.step)
                and (lesson.kind is not LessonKind.BETTER or play.points >= lesson.target.points)
            ):
                yield play.word

    def _spoils(self, word: str, dictionary: Dictionary) -> bool:
        """Whether naming it would give away a play that is still open in an unfinished game.

        That includes a word with its ending cut off, since DREAMS gives away DREAM.
        """
        table = self._history.game.table
        if table.over:
            return False
        stems = (word[:-cut] for cut in range(1, _LONGEST_ENDING + 1))
        told = [stem for stem in stems if dictionary.knows(stem) and not table.newest(stem)]
        return any(sources(table, 0, each) for each in (word, *told))
