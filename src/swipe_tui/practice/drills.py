"""A drill: a small table for the real rules to judge, and every answer to it."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from swipe_tui.bots.difficulty import difficulty
from swipe_tui.bots.plays import Play
from swipe_tui.bots.solver import solve
from swipe_tui.practice.hints import HintStep
from swipe_tui.seats.player import Player, free_colour
from swipe_tui.swipe.setup import HouseRules, Setup
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import LONG_WORD, LONG_WORD_BONUS
from swipe_tui.words.dictionary import Dictionary

YOU, RIVAL = 0, 1
RIVAL_NAME = "Magpie"


class DrillKind(StrEnum):
    ANAGRAM = "anagram"
    STEAL = "steal"
    TABLE = "table"
    DEFEND = "defend"
    MISSED = "missed"


class Puzzle(Struct, frozen=True):
    """A stored format. It names no player, so it may outlive those of the game that it is from."""

    kind: DrillKind
    pool: str = ""
    yours: tuple[str, ...] = ()
    theirs: tuple[str, ...] = ()
    shortest: int = 3
    story: str = ""
    """Where it came from, for one that was missed in a game."""


class Drill(NamedTuple):
    """`answers` is every inoffensive play, commonest first. `target` is the easiest common one."""

    puzzle: Puzzle
    table: Table
    answers: list[Play]
    target: Play
    seat: int = YOU
    at: float = 0.0

    @property
    def first_hint(self) -> HintStep:
        if len(self.table.words) > 1:
            return HintStep.WHICH_WORD
        tiles = len(self.table.pool) + sum(len(word.text) for word in self.table.words)
        return HintStep.WHICH_TILES if tiles > len(self.target.word) else HintStep.FIRST_LETTER

    def shortfall(self, play: Play) -> None:
        """Any legal play solves a drill."""


def pose(puzzle: Puzzle, player: Player, dictionary: Dictionary) -> Drill | None:
    """Lay a puzzle out and solve it. None if this word list has no common word that answers it."""
    table = _table(puzzle, player, dictionary.language.code)
    plays = solve(table, YOU, dictionary, polite=True).plays
    answers = sorted(plays, key=lambda play: dictionary.vocabulary.commonest_first(play.word))
    common = (play for play in answers if dictionary.is_common(play.word))
    target = min(common, key=lambda play: difficulty(play, dictionary), default=None)
    return target and Drill(puzzle, table, answers, target)


def rivals_reply(table: Table, dictionary: Dictionary) -> Play | None:
    """The commonest play that is left for the rival."""
    plays = solve(table, RIVAL, dictionary, polite=True).plays
    return min(
        plays, key=lambda play: dictionary.vocabulary.commonest_first(play.word), default=None
    )


def length_bonus(word: str) -> int:
    return LONG_WORD_BONUS if len(word) >= LONG_WORD else 0


def _table(puzzle: Puzzle, player: Player, language: str) -> Table:
    you = Player(player.id, player.name, colour=player.colour)
    rival = Player("rival", RIVAL_NAME, colour=free_colour([you], you.colour + 1))
    rules = HouseRules(
        min_length=puzzle.shortest, forgiving=True, pool_cap=len(puzzle.pool), language=language
    )
    setup = Setup((you, rival), "", rules)
    held = [(text, YOU) for text in puzzle.yours] + [(text, RIVAL) for text in puzzle.theirs]
    words = tuple(Word(n, text, text, seat, seat) for n, (text, seat) in enumerate(held))
    return Table(setup, YOU, pool=puzzle.pool, words=words, words_made=len(words))
