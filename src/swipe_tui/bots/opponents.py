"""The computer's seats at one table. docs/bots.md says how to drive them."""

from collections.abc import Generator
from random import Random

from swipe_tui.bots.candidates import Candidate, Candidates
from swipe_tui.bots.levels import FIRST_STRENGTH, lean, skill_at
from swipe_tui.bots.mind import Intent, Mind
from swipe_tui.bots.slices import JUDGING, Work, run_slice
from swipe_tui.seats.player import ADAPTIVE
from swipe_tui.swipe.challenges import faults
from swipe_tui.swipe.moves import End, Flip, Move, Pass, Shout
from swipe_tui.swipe.setup import Setup
from swipe_tui.swipe.table import FLIPS_A_TURN, Table
from swipe_tui.words.dictionary import Dictionary

PAINT_FIRST = 0.06
"""Seconds that bots wait after a change, so that the screen is drawn before they think."""
BETWEEN_SLICES = 0.004
BRISK_MOVE = 1.0
"""Seconds between moves that leave people nothing to race for."""

_PAUSES_BEFORE_ENDING = 5
# Where there is no race, a bot makes what it would have seen in this many seconds.
_THOUGHT = 15.0
# The microseconds that it takes one bot to consider one candidate.
_NOTICING = 20


class Bots:
    """Plays every seat whose player is a bot. Times are seconds of play, and nothing blocks.

    Call `watch` after every change and `act` whenever `due` comes. After any move that `act`
    returns, played or not, call `watch` again: until then nothing new is planned.
    `strength` is that of adaptive seats. The word data is loaded here, so make this before play.
    """

    def __init__(
        self, setup: Setup, dictionary: Dictionary, seed: int, strength: float = FIRST_STRENGTH
    ) -> None:
        self._setup, self._dictionary, self._strength = setup, dictionary, strength
        self._minds: dict[int, Mind] = {}
        if any(player.bot for player in setup.players):
            dictionary.vocabulary.prepare()
            self._candidates = Candidates(dictionary)
        luck = Random(seed)
        for seat, player in enumerate(setup.players):
            if player.bot:
                skill = skill_at(strength if player.bot == ADAPTIVE else player.bot)
                self._minds[seat] = Mind(seat, skill, self._candidates, dictionary, luck)
        self._table = Table.opening(setup)
        self._thinking: Work | None = None
        self._next_slice = 0.0
        self._agenda: list[Intent] = []
        self._inspected: set[tuple[int, str, float]] = set()
        self._words_this_turn = 0

    def watch(self, table: Table, now: float) -> None:
        """Drop all plans, and think afresh shortly. This itself does no thinking."""
        if table.turn != self._table.turn:
            self._words_this_turn = 0
        self._table, self._agenda = table, []
        in_play = table.turn in self._minds if self._setup.rules.turns else bool(self._minds)
        self._thinking = self._think(table, now) if in_play and not table.over else None
        self._next_slice = now + PAINT_FIRST

    @property
    def due(self) -> float | None:
        """When `act` next wants calling, or None if not before the table changes."""
        if self._thinking:
            return self._next_slice
        return self._agenda[0].at if self._agenda else None

    def act(self, now: float) -> Move | None:
        """Return a move that is due, or else think for about a millisecond at most."""
        if self.due is None or now < self.due:
            return None
        if self._thinking:
            if run_slice(self._thinking):
                self._thinking = None
            self._next_slice = now + BETWEEN_SLICES
            return None
        move = self._agenda.pop(0).move
        if isinstance(move, Shout):
            mind = self._minds[move.seat]
            mind.resting_until = now + mind.skill.rest
            self._words_this_turn += 1
            self._agenda = [other for other in self._agenda if isinstance(other.move, Shout)]
        elif not isinstance(move, End):
            self._words_this_turn = 0
            self._agenda = []
        return move

    def _think(self, table: Table, since: float) -> Work:
        # The first call adds up every score, which is slow on a huge table, so it has its own step.
        table.score(0)
        yield 4 * len(table.words)
        for seat, mind in self._minds.items():
            if self._setup.players[seat].bot == ADAPTIVE:
                mind.skill = skill_at(self._strength + lean(table, seat))

        def announce(candidate: Candidate) -> int:
            for mind in self._minds.values():
                mind.notice(table, candidate, since)
            return _NOTICING * len(self._minds)

        yield from self._candidates.survey(table, announce)
        if self._setup.rules.judging == "table":
            yield from self._inspect(table, since)
        if self._setup.rules.turns:
            self._agenda = [(yield from self._take_turn(table, since + BRISK_MOVE))]
        elif len(self._setup.players) == 1:
            self._agenda = [(yield from self._play_alone(table, since))]
        else:
            self._agenda = yield from self._race(table, since)

    def _inspect(self, table: Table, since: float) -> Work:
        """Give each bot one chance to see through each bluff."""
        for word in table.words:
            # The id alone is not enough, since after an undo another word can have it.
            mark = word.id, word.text, word.at
            if mark in self._inspected:
                continue
            self._inspected.add(mark)
            if faults(table, word, self._dictionary):
                for seat, mind in self._minds.items():
                    if not self._setup.together(seat, word.holder):
                        mind.suspect(word, since)
            yield JUDGING * (1 + len(word.earlier))

    def _race(self, table: Table, since: float) -> Generator[int, None, list[Intent]]:
        intents = [self._move_the_game_on(table, since)]
        for mind in (mind for seat, mind in self._minds.items() if seat not in table.left):
            ready = since + mind.reaction()
            intents.append(mind.challenge(table, ready))
            intents.append((yield from mind.shout(table, max(ready, mind.resting_until))))
        return sorted(filter(None, intents), key=lambda intent: intent.at)

    def _move_the_game_on(self, table: Table, since: float) -> Intent | None:
        """The next flip, or the call to end the game, if it is a bot's to make."""
        if table.face_down and (mind := self._minds.get(table.turn)):
            bare = not table.words and len(table.pool) < self._setup.rules.min_length
            return Intent(since + (BRISK_MOVE if bare else mind.skill.pause), Flip())
        ender = table.last_flipper
        if table.face_down or ender not in self._minds or ender in table.left:
            return None
        return self._ending(ender, since)

    def _ending(self, seat: int, since: float) -> Intent:
        """Call the end, after longer than the last chance lasts, so that it calls only once."""
        return Intent(since + _PAUSES_BEFORE_ENDING * self._minds[seat].skill.pause, End(seat))

    def _take_turn(self, table: Table, at: float) -> Generator[int, None, Intent]:
        mind = self._minds[table.turn]
        if challenge := mind.challenge(table, at):
            return challenge._replace(at=at)
        if table.face_down and table.flips_this_turn < FLIPS_A_TURN:
            return Intent(at, Flip())
        # In pass-and-play nobody can beat it to a word, so a weak bot would make every play that it
        # sees. It stops once its words have used up its time for thought.
        tired = self._words_this_turn * (mind.skill.reflex + mind.skill.rest) > _THOUGHT
        shout = None if tired else (yield from mind.shout(table, at, _THOUGHT))
        return shout or Intent(at, Pass())

    def _play_alone(self, table: Table, since: float) -> Generator[int, None, Intent]:
        """In solitaire it makes every play that it sees first, as a flip may burn a tile."""
        at = since + BRISK_MOVE
        if shout := (yield from self._minds[0].shout(table, at, _THOUGHT)):
            return shout
        return Intent(at, Flip()) if table.face_down else self._ending(0, since)
