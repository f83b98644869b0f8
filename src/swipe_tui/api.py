"""What `import swipe_tui` offers: SWIPE with no screen, clock or saved files."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from math import inf
from random import getrandbits
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from swipe_tui.bots import simulate, solver
from swipe_tui.bots.difficulty import seconds_to_see
from swipe_tui.bots.solver import Play, Solution
from swipe_tui.errors import InputError
from swipe_tui.languages import ENGLISH, Language
from swipe_tui.seats.player import COLOURS, Handicap, Player
from swipe_tui.swipe import game as engine
from swipe_tui.swipe.events import Event, Ruling, Shouted
from swipe_tui.swipe.moves import (
    Challenge,
    End,
    Flip,
    Move,
    Outdefine,
    Overrule,
    Pass,
    Shout,
    Tie,
    Undo,
)
from swipe_tui.swipe.refusals import Reason, Refusal
from swipe_tui.swipe.setup import LONGEST_SHOUT, HouseRules, Setup, check, deal
from swipe_tui.swipe.table import Table, Word
from swipe_tui.swipe.tiles import BLANK, without
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.verdict import Verdict

# fmt: off
__all__ = [  # noqa: RUF022
    "Game", "solve", "judge", "difficulty", "play_out", "Player", "Handicap", "Dictionary",
    "Table", "Word", "Play", "Solution", "Verdict", "Refusal", "Reason", "Ruling", "Flip", "Shout",
    "Tie", "Challenge", "Outdefine", "Overrule", "Pass", "End", "Undo",
]
# fmt: on
_MOST_TILES = 1000
T = TypeVar("T")
M = TypeVar("M", bound=msgspec.Struct)


class Game:
    """A game of SWIPE. A seat is a place in `players`, from 0.

    The same `seed` gives the same bag, and the tiles of `order` come up first. `rules` are the
    fields of `HouseRules`. Raises ValueError for a game that cannot be set up.
    """

    def __init__(
        self,
        players: Sequence[str | Player],
        *,
        seed: int | None = None,
        order: str = "",
        dictionary: Dictionary | None = None,
        **rules: Any,
    ) -> None:
        known = [field.name for field in fields(HouseRules)]
        if unknown := sorted(rules.keys() - known):
            raise ValueError(f"no rule is called {unknown[0]}; there are {', '.join(known)}")
        seated = tuple(
            Player(each, each, colour=seat % COLOURS) if isinstance(each, str) else each
            for seat, each in enumerate(_checked("players", players, list[str | Player]))
        )
        if isinstance(dictionary, Dictionary):
            rules.setdefault("language", dictionary.language.code)
        house_rules = _checked("rules", rules, HouseRules)
        check(Setup(seated, "", house_rules))
        self.seed = getrandbits(32) if seed is None else _checked("seed", seed, int)
        self.dictionary = _dictionary(dictionary, house_rules.language)
        self._fold = self.dictionary.language.fold
        try:
            setup = deal(seated, house_rules, self.seed, self._fold(_checked("order", order, str)))
        except InputError as error:
            raise ValueError(str(error)) from None
        self._game = engine.Game(setup)

    @property
    def table(self) -> Table:
        """As it stands. A table never changes: each move makes a new one."""
        return self._game.table

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._game.events)

    def play(self, move: Move, now: float = 0.0) -> Event | Refusal:
        """Make any move, `now` seconds into the game. A refusal changes nothing."""
        if not isinstance(move, Move):
            raise ValueError(f"{move!r} is not a move")
        move = self._as_tiles(_checked("move", move, type(move)))
        return self._game.play(move, self.dictionary, _seconds(now))

    def flip(self, count: int = 1) -> str:
        """Turn up as many of `count` tiles as the rules allow, and return them."""
        if _checked("count", count, int) < 0:
            raise ValueError(f"cannot flip {count} tiles")
        first = self.table.flipped
        for _ in range(min(count, self.table.face_down)):
            self.play(Flip())
        return self.table.setup.bag[first : self.table.flipped]

    def shout(self, seat: int, word: str, now: float = 0.0) -> Ruling | Refusal:
        """The word has been made if the answer has no `reason`."""
        outcome = self.play(Shout(seat, word), now)
        assert isinstance(outcome, Shouted | Refusal)
        return outcome.rulings[0] if isinstance(outcome, Shouted) else outcome

    def _as_tiles(self, move: M) -> M:
        """With its words in capitals. Raises ValueError for a seat that nobody has."""
        changes: dict[str, object] = {}
        for name, value in asdict(move).items():
            if name == "seat":
                self.table.setup.check_seat(value)
            elif name in ("word", "meant"):
                changes[name] = self._fold(value)
            elif name == "source" and value:
                changes[name] = tuple(map(self._fold, value))
            elif name == "shouts":
                changes[name] = tuple(map(self._as_tiles, value))
        return replace(move, **changes)


def solve(
    table: Table, seat: int = 0, dictionary: Dictionary | None = None, now: float = 0.0
) -> Solution:
    """Every play that the seat could make, best first."""
    if not isinstance(table, Table):
        raise ValueError(f"solve takes a game's table, not a {type(table).__name__}")
    table.setup.check_seat(seat)
    words = _dictionary(dictionary, table.setup.rules.language)
    return solver.solve(table, seat, words, _seconds(now))


def judge(old: str, new: str, language: str = ENGLISH) -> Verdict:
    """Whether the meaning changes from one word to the other, whatever their letters."""
    dictionary = _dictionary(None, language)
    return dictionary.compare(_word(old, dictionary.language), _word(new, dictionary.language))


def difficulty(word: str, letters: str, language: str = ENGLISH) -> float:
    """How hard it is to see the word in these letters, as they lie: a typical adult's seconds."""
    dictionary = _dictionary(None, language)
    word = _word(word, dictionary.language)
    letters = dictionary.language.fold(_checked("letters", letters, str))
    if len(letters) > _MOST_TILES:
        raise ValueError(f"there can be at most {_MOST_TILES} letters")
    if len(without(word, letters)) > letters.count(BLANK):
        raise ValueError(f"{word} cannot be made from those letters")
    return seconds_to_see(word, letters, dictionary.commonness(word))


def play_out(
    bots: Sequence[int | Callable[[Table, int], str | None]], *, pause: float = 4.0, **options: Any
) -> Game:
    """A finished game among bots, each a level or a function of your own. `options` are `Game`'s.

    A function gets the table and its seat `pause` seconds after each change, and returns a word
    to shout or None.
    """
    if not isinstance(bots, Sequence):
        raise ValueError("bots is a list of levels and functions")
    own = {seat: bot for seat, bot in enumerate(bots) if callable(bot)}
    players = [
        Player(str(seat), f"Bot {seat}", colour=seat % COLOURS, bot=0 if callable(bot) else bot)
        for seat, bot in enumerate(bots)
    ]
    game = Game(players, **options)
    game._game = simulate.play_out(
        game.table.setup, game.dictionary, game.seed, own=own, pause=_seconds(pause)
    )
    return game


def _checked(name: str, value: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(msgspec.to_builtins(value), kind)
    except (TypeError, msgspec.ValidationError) as error:
        raise ValueError(f"{name}: {error}") from None


def _word(text: str, language: Language) -> str:
    word = language.fold(_checked("word", text, str))
    if not (language.spells(word) and len(word) <= LONGEST_SHOUT):
        raise ValueError(f"a word is 1 to {LONGEST_SHOUT} of {language.letters}")
    return word


def _seconds(value: float) -> float:
    if not 0 <= _checked("a time", value, float) < inf:
        raise ValueError(f"a time is 0 seconds or more, not {value}")
    return value


def _dictionary(given: Dictionary | None, language: str) -> Dictionary:
    if not isinstance(given, Dictionary | None):
        raise ValueError(f"dictionary is a Dictionary, not a {type(given).__name__}")
    if given and given.language.code != language:
        raise ValueError(
            f"the dictionary is {given.language.name}, but the game is in {language!r}"
        )
    return given or Dictionary(language=_checked("language", language, str))
