"""One go at finding a play, in a drill or in a review's lesson."""

from dataclasses import replace
from typing import Generic, Protocol, TypeVar

from swipe_tui.bots.plays import Play, Pricing
from swipe_tui.practice.hints import HintStep, hint_text
from swipe_tui.swipe.effects import apply_ruling
from swipe_tui.swipe.events import Ruling
from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.refusals import Reason
from swipe_tui.swipe.shouts import rule_on
from swipe_tui.swipe.sources import nearest_source, pool_places
from swipe_tui.swipe.table import Table
from swipe_tui.words.dictionary import Dictionary


class Problem(Protocol):
    """`seat` is to find a play on `table` at the time `at`. The hints lead to `target`."""

    @property
    def table(self) -> Table: ...
    @property
    def seat(self) -> int: ...
    @property
    def at(self) -> float: ...
    @property
    def target(self) -> Play: ...
    @property
    def first_hint(self) -> HintStep:
        """The first hint that tells the player more than the problem itself does."""

    def shortfall(self, play: Play) -> str | None:
        """Why this legal play is not good enough, or None if it is."""


P = TypeVar("P", bound=Problem)


class Attempt(Generic[P]):
    """Unlike in a game, a wrong word costs no points and may be tried again."""

    def __init__(self, problem: P, dictionary: Dictionary) -> None:
        self.problem, self.dictionary = problem, dictionary
        setup = problem.table.setup
        # Even if the players judged their own words in the game, nobody is here to challenge one.
        judged = replace(setup, rules=replace(setup.rules, judging="auto"))
        self.table = replace(problem.table, setup=judged)
        self.after = self.table
        """The table once the play that was found has been made."""
        self.found: Play | None = None
        self.settled = False
        self.hints = self.wrong_words = 0

    def answer(self, word: str) -> str | None:
        """Try a word, in capitals. Returns why it is refused, or None if it solves the problem."""
        problem, table, refusals = self.problem, self.table, []
        # The rules may prefer to make the word from another source than the one asked about.
        for source in None, tuple(old.text for old in problem.target.source):
            ruling = rule_on(table, Shout(problem.seat, word, source), self.dictionary, problem.at)
            if ruling.reason:
                refusals.append(self._explain(ruling))
                continue
            play = Pricing(table, problem.seat, tuple(map(table.word, ruling.taken))).play(word)
            if (why := problem.shortfall(play)) is None:
                self.found, self.settled = play, True
                self.after = apply_ruling(table, ruling, problem.at)
                return None
            refusals.append(why)
        self.wrong_words += 1
        return refusals[0]

    def give_up(self) -> None:
        self.settled = True

    @property
    def failed(self) -> bool:
        """A play that took several hints was not really seen."""
        return self.settled and (self.found is None or self.hints > 1)

    @property
    def shown(self) -> Play:
        """The answer to show: the player's own, or else the target."""
        return self.found or self.problem.target

    @property
    def hints_left(self) -> bool:
        """Hints stop once they have given one letter more than half of the word."""
        return self._latest_hint < HintStep.FIRST_LETTER + len(self.problem.target.word) // 2

    def take_hint(self) -> None:
        if self.hints_left:
            self.hints += 1

    @property
    def hint(self) -> str:
        if not self.hints:
            return ""
        return hint_text(self.problem.target, self._latest_hint, self.dictionary)

    @property
    def knows_the_tiles(self) -> bool:
        """Whether a hint has said which tiles of the pool the target needs."""
        return self.hints > 0 and self._latest_hint >= HintStep.WHICH_TILES

    def lit(self, typed: str) -> tuple[list[int], list[int]]:
        """What to highlight: the ids of words, and places in the pool.

        They are those that the typed letters use or, with none typed, that the hints have named.
        """
        if typed:
            source = nearest_source(self.table, typed)
            return [old.id for old in source], pool_places(self.table, typed, source)
        word, source = self.problem.target[:2]
        # This holds before any hint is taken, if the problem itself names the word.
        named = [old.id for old in source] if self._latest_hint >= HintStep.WHICH_WORD else []
        return named, pool_places(self.table, word, source) if self.knows_the_tiles else []

    @property
    def _latest_hint(self) -> int:
        return self.problem.first_hint + self.hints - 1

    def _explain(self, ruling: Ruling) -> str:
        """Why the word is refused, leaving out the offer of a vote: nobody is here to vote."""
        if ruling.reason is not Reason.SAME_MEANING:
            return ruling.why
        table = self.table
        verdicts = (self.dictionary.compare(table.word(n).text, ruling.word) for n in ruling.taken)
        return next(each.why for each in verdicts if each.refuses(table.setup.rules.allow_derived))
