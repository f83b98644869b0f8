"""A game's positions, numbered by how many of its steps had been played."""

from functools import cached_property
from itertools import pairwise, takewhile
from math import inf
from typing import NamedTuple

from swipe_tui.bots.plays import Play, Pricing
from swipe_tui.practice.hints import needs
from swipe_tui.swipe.events import Given
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.moves import Shout
from swipe_tui.swipe.shouts import forbidden, obstacle
from swipe_tui.swipe.sources import Source
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import BLANK, without
from swipe_tui.words.dictionary import Dictionary


class Made(NamedTuple):
    """A word that no challenge undid. `step` is the move that made it, and `seat` scored `play`."""

    seat: int
    play: Play
    step: int


class History:
    def __init__(self, game: Game, dictionary: Dictionary | None = None) -> None:
        self.dictionary = dictionary or Dictionary(language=game.setup.rules.language)
        self.game = game
        self.tables = [Table.opening(game.setup), *(step.after for step in game.steps)]
        self._ends = [*(step.event.at for step in game.steps), inf]
        # What each form of a word had become by the end. One that a challenge struck out is absent.
        self._became = {form.id: word for word in game.table.words for form in word.lineage()}
        self._given = {
            step.event.word: step.event.seat for step in game.steps if isinstance(step.event, Given)
        }
        self.made = [
            [self._credit(word, number) for word in self.new_words(number) if self.stood(word)]
            for number in range(1, len(self.tables))
        ] + [[]]
        """For each position, the words that were made from it."""

    def new_words(self, step: int) -> list[Word]:
        """Those made by the move that led to this position."""
        earlier = self.tables[max(step - 1, 0)].words_made
        return [word for word in self.tables[step].words if word.id >= earlier]

    def stood(self, word: Word) -> bool:
        """Whether no challenge struck it out."""
        return word.id in self._became

    def peaks(self) -> list[int]:
        """The positions just before tiles or words were taken away.

        A flip only adds plays, so a search of these finds every play that there ever was.
        """
        peaks = [
            step
            for step, (old, new) in enumerate(pairwise(self.tables))
            if new.words != old.words or not new.pool.startswith(old.pool)
        ]
        return [*peaks, len(self.tables) - 1] if self.game.table.over else peaks

    def at(self, step: int) -> float:
        """The time of the move that ended that position, or of the game's last event."""
        return min(self._ends[step], self.game.events[-1].at)

    def open_steps(self, play: Play, seat: int, last: int) -> list[int]:
        """The positions in which the seat could make the play.

        It looks back from `last`, for as long as the play's tiles were on the table.
        """
        run = takewhile(lambda step: has_tiles(self.tables[step], play), range(last, -1, -1))
        return [step for step in run if self.is_open(play, seat, step)][::-1]

    def is_open(self, play: Play, seat: int, step: int) -> bool:
        """Whether the rules let the seat make a play whose tiles are on the table."""
        table = self.tables[step]
        if table.over or seat not in table.present:
            return False
        waiting = table.setup.rules.turns and seat != table.turn
        source = tuple(table.word(old.id) for old in play.source)
        return not waiting and may_shout(table, seat, play.word, source, self._ends[step])

    def seconds(self, steps: list[int]) -> float:
        return sum(self._seconds[step] for step in steps)

    def priced(self, play: Play, seat: int, step: int) -> Play:
        table = self.tables[step]
        source = tuple(table.word(old.id) for old in play.source)
        return Pricing(table, seat, source).play(play.word)

    def growth(self, made: Made) -> int:
        """The points that a word gained later, in solitaire: a short word may be made to grow."""
        table, word = self.game.table, self.tables[made.step].newest(made.play.word)
        if len(table.setup.sides) > 1 or word is None:
            return 0
        return table.points(self._became.get(word.id, word)) - table.points(word)

    def turning_point(self) -> Made | None:
        """The word that gave the leaders the lead for good, or else their best.

        Leads during the first quarter of the tiles are ignored, since someone has to shout first.
        """
        final = self.game.table
        side = final.leaders[0]
        rivals = {final.setup.side_of[seat] for seat in final.present} - {side}

        def contested(table: Table) -> bool:
            scores = {each: table.score(each) for each in table.setup.sides}
            late = 4 * table.flipped > final.flipped
            return late and any(
                scores.get(each, 0) >= max(scores.get(side, 0), 1) for each in rivals
            )

        theirs = [one for made in self.made for one in made if final.setup.together(one.seat, side)]
        last = max(
            (step for step, table in enumerate(self.tables) if contested(table)), default=inf
        )
        comeback = next((one for one in theirs if one.step > last), None)
        return comeback or max(theirs, key=lambda one: one.play.gain, default=None)

    def _credit(self, word: Word, step: int) -> Made:
        """Credit a word to its maker or, if the host gave it to another player, to them."""
        table, seat = self.game.table, self._given.get(word.id, word.maker)
        points = table.points(word)
        swing = sum(
            table.points(old) * (-1 if table.setup.together(old.holder, seat) else 1)
            for old in word.parents
        )
        return Made(seat, Play(word.text, word.parents, points, points + swing), step)

    @cached_property
    def _seconds(self) -> list[float]:
        """How long each position stood, less the time spent on moves that were then undone."""
        replay, seconds, then = Game(self.game.setup), [0.0], 0.0
        for event in self.game.events:
            seconds[-1] += max(event.at - then, 0)
            replay.record(event)
            seconds, then = [*seconds, 0.0][: len(replay.steps) + 1], event.at
        return seconds


def may_shout(table: Table, seat: int, word: str, source: Source, now: float) -> bool:
    """Whether the rules allow a shout, given that its tiles, its turn and its word are right."""
    shout = Shout(seat, word)
    return not (forbidden(table, shout) or obstacle(table, shout, source, now))


def has_tiles(table: Table, play: Play) -> bool:
    lacking = without(needs(play), table.pool)
    return len(lacking) <= table.pool.count(BLANK) and all(
        table.holds(old.id) for old in play.source
    )
