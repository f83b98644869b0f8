"""Everything that a review shows, worked out once."""

from typing import NamedTuple

from swipe_tui.loading import Progress
from swipe_tui.practice.review.misses import Missed, find_misses
from swipe_tui.practice.review.threats import Threats, find_threats
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.table import Table, Word
from swipe_tui.words.dictionary import Dictionary


class Review(NamedTuple):
    """`threats` is empty while the game is unfinished. `caveats` are sentences."""

    game: Game
    missed: list[Missed]
    threats: dict[int, Threats]
    caveats: list[str]

    def table(self, step: int) -> Table:
        """As it stood after this many of the game's steps."""
        return self.game.steps[step - 1].after if step else Table.opening(self.game.setup)

    @property
    def sides(self) -> list[int]:
        """The leader first."""
        return sorted(self.game.table.setup.sides, key=self.game.table.score, reverse=True)

    @property
    def words(self) -> list[Word]:
        """The final words, rack by rack."""
        return [word for side in self.sides for word in self.game.table.rack(side)]


def analyse(game: Game, dictionary: Dictionary, progress: Progress, caveat: str = "") -> Review:
    missed, left_out = find_misses(game, dictionary, lambda done: progress(done / 2))
    threats: dict[int, Threats] = {}
    if game.table.over:
        threats, cut = find_threats(game.table, dictionary, lambda done: progress((1 + done) / 2))
        left_out = left_out or cut
    return Review(game, missed, threats, [each for each in (caveat, left_out) if each])
