"""A game as lines of text: one line in, one answer out."""

import re
from typing import NamedTuple

from swipe_tui.seats.player import Player, free_colour, name_key
from swipe_tui.swipe.commentary import describe, describe_undo
from swipe_tui.swipe.events import Challenged, Event, Shouted, Undone
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.moves import (
    Challenge,
    End,
    EndNow,
    Flip,
    Give,
    Join,
    Leave,
    Move,
    Outdefine,
    Overrule,
    Pass,
    Shout,
    Tie,
    Undo,
)
from swipe_tui.swipe.refusals import Reason, Refusal
from swipe_tui.words.dictionary import Dictionary, few_senses

HELP = (
    "Lines: flip [N]; NAME: WORD [from WORD[+WORD] | from the pool] [& NAME: WORD]; "
    "NAME challenges WORD [as WORD]; NAME outdefines WORD; NAME concedes WORD; "
    "overrule; undo; pass; NAME ends; end now; NAME joins; NAME leaves; give WORD to NAME; "
    "table; help"
)
_PLAIN: dict[str, Move] = {
    "flip": Flip(),
    "overrule": Overrule(),
    "undo": Undo(),
    "pass": Pass(),
    "end now": EndNow(),
}


class Reply(NamedTuple):
    reason: Reason | None
    message: str


class _UnreadableError(Exception):
    pass


class Referee:
    def __init__(self, game: Game, dictionary: Dictionary) -> None:
        self.game = game
        self._dictionary = dictionary

    @property
    def _seats(self) -> dict[str, int]:
        players = self.game.table.setup.players
        return {name_key(each.name): seat for seat, each in enumerate(players)}

    def hear(self, line: str) -> Reply:
        if (asked := name_key(line)) in ("help", "table"):
            return Reply(None, HELP if asked == "help" else "The table stands as follows")
        try:
            moves = self._read(line)
        except _UnreadableError as error:
            return Reply(Reason.BAD_COMMAND, str(error))
        answers = [self._play(moves[0])]
        for move in moves[1:]:
            # Several flips stop at the first that cannot be made, and that is no fault.
            if (answer := self._play(move)).reason:
                break
            answers.append(answer)
        return Reply(answers[0].reason, ". ".join(answer.message for answer in answers))

    def _play(self, move: Move) -> Reply:
        undoable = self.game.undoable if isinstance(move, Undo) else None
        outcome = self.game.play(move, self._dictionary)
        if isinstance(outcome, Refusal):
            return Reply(outcome.reason, outcome.message)
        if undoable and isinstance(outcome, Undone):
            return Reply(None, describe_undo(undoable))
        step = self.game.steps[-1]
        message = describe(step)
        if isinstance(outcome, Challenged) and not outcome.unsound:
            word, polite = step.before.word(outcome.word).text, step.before.setup.polite
            for sense in few_senses(word, 1, polite, self._dictionary):
                message += f" ({sense.part}: {sense.gloss})"
        return Reply(_reason(outcome), message)

    def _read(self, written: str) -> list[Move]:
        line = name_key(written)
        if line in _PLAIN:
            return [_PLAIN[line]]
        if flips := re.fullmatch(r"flip 0*([1-9][0-9]{0,17})", line):
            return [Flip()] * min(int(flips[1]), len(self.game.setup.bag))
        # ENDS, JOINS and LEAVES are words too, which can be shouted or challenged.
        name, _, verb = line.rpartition(" ")
        if verb in ("ends", "leaves") and name in self._seats:
            return [(End if verb == "ends" else Leave)(self._seats[name])]
        if (gift := re.fullmatch(r"give (\S+) to (.+)", line)) and (
            gift[2] in self._seats or ":" not in line
        ):
            return [Give(self._seat(gift[2]), self._word(gift[1]))]
        verbs = re.fullmatch(r"(.+) (challenges|outdefines|concedes) (\S+)(?: as (\S+))?", line)
        if verbs and (verbs[2] == "challenges" or not verbs[4]):
            seat = self._seat(verbs[1])
            word = self._word(verbs[3])
            if verbs[2] == "challenges":
                return [Challenge(seat, word, self._word(verbs[4]) if verbs[4] else "")]
            return [Outdefine(seat, word, won=verbs[2] == "outdefines")]
        if verb == "joins" and name and (":" not in line or name in self._seats):
            name = " ".join(written.split()[:-1])
            return [Join(Player(name, name, colour=free_colour(self.game.table.setup.players)))]
        if ":" not in line:
            if verb in ("ends", "leaves") and name:
                self._seat(name)
            raise _UnreadableError(f"That line cannot be read. {HELP}")
        shouts = self._shouts(line)
        return [shouts[0] if len(shouts) == 1 else Tie(tuple(shouts))]

    def _shouts(self, line: str) -> list[Shout]:
        shouts = []
        while True:
            # Names are matched whole, as they may hold a colon or an ampersand themselves.
            names = [name for name in self._seats if re.match(re.escape(name) + " ?:", line)]
            name = max(names, key=len, default=line.partition(":")[0].strip())
            seat = self._seat(name)
            said, more, line = line[len(name) :].lstrip().removeprefix(":").partition("&")
            word, named, source = said.strip().partition(" from ")
            taken = () if source in ("the pool", "pool") else source.split("+")
            shouts.append(
                Shout(seat, self._word(word), tuple(map(self._word, taken)) if named else None)
            )
            if not more:
                return shouts
            line = line.strip()

    def _seat(self, name: str) -> int:
        if name not in self._seats:
            raise _UnreadableError(f"No player is called {name[:40]!r}")
        return self._seats[name]

    def _word(self, text: str) -> str:
        language = self.game.setup.language
        if not language.spells(word := language.fold(text.strip())):
            raise _UnreadableError(f"{text.strip()[:40]!r} is not a word: use only letters")
        return word


def _reason(event: Event) -> Reason | None:
    if isinstance(event, Shouted):
        return next((ruling.reason for ruling in event.rulings if ruling.reason), None)
    if isinstance(event, Challenged) and not event.unsound:
        return Reason.CHALLENGE_FAILED
    return None
