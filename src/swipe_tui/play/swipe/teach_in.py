"""A minute's lesson at a real table: everyone makes a word and swipes one, and a plural fails."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import Literal, NamedTuple

from msgspec.structs import replace as amend

from swipe_tui.play.clock import Clock
from swipe_tui.play.commands import Answer, Buzz, Command, Kind, Viewer
from swipe_tui.play.refusals import Refusal, Why, refuse
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import new_bot
from swipe_tui.play.swipe import commands
from swipe_tui.play.swipe.game_loop import GameLoop
from swipe_tui.play.swipe.permissions import EDITS
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.play.swipe.session import SwipeSession
from swipe_tui.play.swipe.state import State
from swipe_tui.play.swipe.view import Coaching, GameView
from swipe_tui.play.view import News, Prompt
from swipe_tui.seats.keys import key_label
from swipe_tui.seats.player import Handicap, Player
from swipe_tui.storage.journal import Unkept
from swipe_tui.swipe import refusals
from swipe_tui.swipe.events import Event
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.moves import Flip, Move, Pass, Shout, Tie
from swipe_tui.swipe.setup import HouseRules, Terms, deal
from swipe_tui.swipe.tiles import without
from swipe_tui.words.dictionary import Dictionary

_WORDS = (
    ("CAT", "CART"),
    ("OWL", "BOWL"),
    ("MAP", "LAMP"),
    ("FOG", "FROG"),
    ("PEN", "PINE"),
    ("EAR", "HARE"),
    ("CUB", "CUBE"),
    ("DOT", "TOAD"),
)
_RULES = {
    "flip": "You take turns to turn up a tile. From now on, this lesson does it for you.",
    "make": "Spot a word in the middle, and it is yours. Its tiles are your score.",
    "pass": "On your turn, flip up to three tiles and make all the words you can.",
    "swipe": "Take anyone's word by using all its letters, in any order, and any more.",
    "plural": "Is one more letter always enough? Try it.",
    "done": "A swipe must change the meaning: no plurals, and no other tenses.",
}
_UNHURRIED = (("first_letter", 60.0), ("next_letter", 60.0), ("sit_out", 0.0))
_WAIT_FOR_GONE = 8.0
_TYPING = (Buzz, commands.Letter, *EDITS, Answer)
_WANTED = {"flip": (commands.Flip,), "pass": (commands.Pass,), "done": ()}


class Task(NamedTuple):
    """`tiles` are turned up for it. `word` is what to shout, and `old` what that takes."""

    kind: Literal["flip", "make", "pass", "swipe", "plural", "done"]
    seat: int = 0
    tiles: str = ""
    word: str = ""
    old: str = ""


def script(players: Sequence[Player], turns: bool) -> list[Task]:
    """A bot only makes a word, for a lone person to swipe."""
    tasks = [Task("make", seat, _WORDS[seat][0], _WORDS[seat][0]) for seat in range(len(players))]
    first = tasks[0]
    laid = first.tiles[:-1]
    # In a race, each tile that the lesson turns up moves the flip on a seat.
    flipper = 0 if turns else len(laid) % len(players)
    tasks[:1] = [Task("flip", flipper, laid), first._replace(tiles="")]
    if turns:
        tasks.insert(2, Task("pass"))
    for seat, player in enumerate(players):
        old, new = _WORDS[(seat - 1) % len(players)]
        if not player.bot:
            tasks.append(Task("swipe", seat, without(new, old), new, old))
    swiped = next(task.word for task in tasks if task.kind == "swipe")
    return [*tasks, Task("plural", tasks[-1].seat, "S", f"{swiped}S", swiped), Task("done")]


class _Tutor(GameLoop):
    """It turns up the tiles for each task, and plays only the word that it has asked for."""

    def __init__(
        self, resources: Resources, state: State, clock: Clock, tasks: Sequence[Task]
    ) -> None:
        super().__init__(resources, state, clock)
        self.tasks, self.place, self._laid = tasks, 0, -1
        self.lay_out()

    def play(self, move: Move) -> Event | refusals.Refusal:
        word = self.tasks[self.place].word
        if isinstance(move, Tie) and [shout.word for shout in move.shouts] != [word]:
            refusal = refusals.Refusal(
                refusals.Reason.BAD_COMMAND, f"No harm done. Try again, with {word}"
            )
            self.recorder.tell(News(refusal.message))
            return refusal
        self.place += 1
        return super().play(move)

    def lay_out(self) -> None:
        """Turn up the next task's tiles, while the word just made stays on the screen."""
        while self._laid < self.place:
            task, latest, self._laid = self.tasks[self.place], self.recorder.latest, self.place
            while self.table.setup.rules.turns and task.word and self.table.turn != task.seat:
                super().play(Pass())
            for _ in task.tiles:
                super().play(Flip())
            self.recorder.latest = latest
            # Nobody is racing the flip, so no buzz is too soon.
            self._buzzer.flipped(-inf)
            if self.table.setup.players[task.seat].bot:
                self.stand_in()

    def stand_in(self) -> None:
        """Do the task for whoever has it."""
        task = self.tasks[self.place]
        if task.word:
            self.play(Tie((Shout(task.seat, task.word),)))
        else:
            self.play(Flip() if task.kind == "flip" else Pass())

    @property
    def _bots_due(self) -> float:
        return inf


class TeachIn(SwipeSession):
    """It hears only the player whose task it is, and nothing of it is stored."""

    def __init__(
        self, resources: Resources, players: Sequence[Player], plan: commands.Plan
    ) -> None:
        turns, terms = plan.rules.turns, plan.terms
        # A junior's shield or a shared rack would stand in the way of a swipe.
        seats = [replace(each, handicap=Handicap(), team="") for each in players if not each.bot]
        if len(seats) == 1:
            seats.append(new_bot(1, seats))
        tasks = script(seats, turns)
        order = "".join(task.tiles or task.word for task in tasks[1:])
        rules = HouseRules(turns=turns, forgiving=True)
        terms = Terms(terms.spoken, open_floor=terms.open_floor, timers=_UNHURRIED)
        game = Game(deal(seats, rules, 0, order, terms=terms))
        recorder = Recorder(game, Dictionary(), Unkept(resources.store), lambda *_: None)
        super().__init__(resources, recorder, "teach-in")
        self._loop = self._tutor = _Tutor(resources, self._state, self.clock, tasks)
        self._waiting_since = 0.0

    @property
    def task(self) -> Task:
        return self._tutor.tasks[self._tutor.place]

    @property
    def done(self) -> bool:
        return self.task.kind == "done"

    def view(self, viewer: Viewer) -> GameView:
        task, view = self.task, super().view(viewer)
        coaching = Coaching(
            None if self.done else task.seat,
            task.word or task.kind,
            self._ask(view),
            _RULES[task.kind],
            self._tutor.place / (len(self._tutor.tasks) - 1),
        )
        return amend(view, coaching=coaching, recap=None)

    def prompt(self, view: GameView) -> Prompt:
        prompt, coaching = super().prompt(view), view.coaching
        if view.phase != "playing" or view.question or not coaching:
            return prompt
        headline = "Your go" if coaching.seat == view.seat is not None else "Teach-in"
        awaited = () if coaching.seat is None else (coaching.seat,)
        return amend(prompt, headline=headline, detail=coaching.task, awaited=awaited)

    def _pass_time(self, now: float) -> None:
        super()._pass_time(now)
        self._tutor.lay_out()
        if self._stand_in_due <= now and not self._state.floor.held:
            self._tutor.stand_in()
            self._tutor.lay_out()
            self._waiting_since = now
        elif self.task.seat not in self._state.gone:
            self._waiting_since = now

    @property
    def _stand_in_due(self) -> float:
        """The lesson does not wait long for a phone that has gone."""
        waiting = not self.done and self.task.seat in self._state.gone
        return self._waiting_since + _WAIT_FOR_GONE if waiting else inf

    @property
    def wake_at(self) -> float:
        due = inf if self._state.floor.held else self.clock.stamp(self._stand_in_due) + 1e-6
        return min(super().wake_at, due)

    def _why_not(self, viewer: Viewer, kind: Kind, stamp: float) -> Refusal | None:
        task = self.task
        if kind not in _WANTED.get(task.kind, _TYPING):
            return refuse(Why.IN_TEACH_IN)
        if viewer.seat not in (None, task.seat):
            return refuse(Why.NOT_YOUR_TASK, self.players[task.seat].name)
        return super()._why_not(viewer, kind, stamp)

    def _refused(self, viewer: Viewer, command: Command, stamp: float) -> None:
        """Nobody is racing, so a buzz out of turn gives no claim to the word."""

    def _ask(self, view: GameView) -> str:
        task, seat = self.task, view.seats[self.task.seat]
        if task.kind == "done":
            return "That is the whole game. The highest score wins."
        flip = "tap Flip" if seat.phone else f"press {self._resources.keys['flip']}"
        passing = "tap Pass" if seat.phone else "press Enter"
        how = f"type {task.word}, then Enter"
        if view.mode == "race" and view.spoken:
            how = f"say {task.word}. Anyone types it, then Enter"
        if view.mode == "race" or (view.mode == "open" and not seat.phone):
            how = f"{'buzz' if seat.phone else f'press {key_label(seat.player.key)}'} and {how}"
        asks = {
            "flip": f"{flip} to flip a tile",
            "pass": f"{passing} to end your turn",
            "make": how,
            "swipe": f"swipe {task.old}: {how}",
            "plural": f"try a plural: {how}",
        }
        return f"{seat.player.name}, {asks[task.kind]}"
