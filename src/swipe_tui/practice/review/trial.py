"""Trying a lesson for oneself, on the table as it stood."""

from dataclasses import replace

from swipe_tui.bots.plays import Play, Pricing
from swipe_tui.practice.hints import hint_steps
from swipe_tui.practice.review.lessons import Kind, Lesson
from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.shouts import rule_on
from swipe_tui.words.dictionary import Dictionary


class Trial:
    """Any play that is as good as the lesson's will do. A wrong word costs nothing."""

    def __init__(self, lesson: Lesson, dictionary: Dictionary) -> None:
        self.lesson, self._dictionary = lesson, dictionary
        setup = lesson.table.setup
        # Nobody is here to challenge a bluff.
        judged = replace(setup, rules=replace(setup.rules, judging="auto"))
        self.table = replace(lesson.table, setup=judged)
        self.found: Play | None = None
        self.settled = False
        self.hints = 0
        # An exposed word is named in the question.
        self._steps = hint_steps(lesson.play)[2 if lesson.kind is Kind.EXPOSED else 1 :]

    def answer(self, word: str) -> str | None:
        """Why these capitals will not do, or None once they are `found`."""
        lesson, table = self.lesson, self.table
        named = tuple(old.text for old in lesson.play.source)
        # The rules might prefer another source for the word than the one that is asked about.
        for source in named, None:
            ruling = rule_on(table, Shout(lesson.seat, word, source), self._dictionary, lesson.at)
            if ruling.reason:
                why = ruling.why.removesuffix(" (open to a vote)")
                continue
            play = Pricing(table, lesson.seat, tuple(map(table.word, ruling.taken))).play(word)
            if not (why := self._shortfall(play)):
                self.found, self.settled = play, True
                return None
        return why

    def take_hint(self) -> None:
        self.hints = min(self.hints + 1, len(self._steps))

    def give_up(self) -> None:
        self.settled = True

    @property
    def hint(self) -> str:
        return self._steps[self.hints - 1] if self.hints else ""

    @property
    def failed(self) -> bool:
        """As in the drills, a play that took several hints was not really seen."""
        return self.settled and (self.found is None or self.hints > 1)

    def _shortfall(self, play: Play) -> str:
        lesson = self.lesson
        if lesson.kind is Kind.EXPOSED:
            saves = any(old in lesson.play.source for old in play.source)
            return "" if saves else f"{play.word} is a play, but leaves your word as it is"
        if play.gain >= lesson.play.gain:
            return ""
        return f"{play.word} is a play, worth {play.gain}. Look for {lesson.play.gain} or more"
