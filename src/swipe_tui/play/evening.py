"""An evening of one game: who is here, who is ready, and which stage it has reached.

It is the only thing that the terminal and the phones talk to. They send it commands, and draw
the views that it gives them.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from math import inf
from types import MappingProxyType
from typing import ClassVar, Generic
from zlib import crc32

from msgspec.structs import replace

from swipe_tui.errors import InputError
from swipe_tui.languages import Language, language_of
from swipe_tui.play.buzzer_test import BuzzerTest
from swipe_tui.play.commands import (
    SCREEN,
    WATCHER,
    Buzz,
    ChangeSeat,
    Command,
    Dismiss,
    FreeSeat,
    Gather,
    Join,
    Kind,
    Pause,
    Ready,
    Resume,
    Start,
    Tick,
    TryBuzzers,
    Viewer,
    Wish,
)
from swipe_tui.play.refusals import STRAY, Refusal, Why, refuse, unless
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import fitted, seat_refusal
from swipe_tui.play.session import Session
from swipe_tui.play.view import G, N, Permissions, Prompt, Seat, Stage, View
from swipe_tui.seats.player import Player, people

_REFUSAL_SHOWN = 4.0
_CLOCK_COMMANDS = (Tick, Pause, Resume)


@dataclass
class Scene(Generic[G]):
    """One stage of the evening. `lineup` is who would play if the next game began now."""

    stage: Stage
    lineup: list[Player]
    session: Session[G] | None = None
    buzzer_test: BuzzerTest | None = None
    number: int = 0


class Evening(ABC, Generic[G, N]):
    """A game supplies `G`, the view of its table, and `N`, the view of how its night stands."""

    kind: ClassVar[str]
    """The game's name in the store, and that of its folders."""
    reserved_keys: ClassVar[Sequence[str]] = ()
    """Those that have a job at this game's table, and so cannot be a player's."""
    private_hands: ClassVar[bool] = False
    """Whether a seat's view holds cards that the others must not see."""

    def __init__(self, resources: Resources, players: Iterable[Player] = ()) -> None:
        self.resources = resources
        self.heard: Callable[[], float] = lambda: inf
        """The stamp up to which everything pressed on a phone has arrived. The phones set it."""
        self.notice = ""
        self._closed = False
        self._trail: list[Scene[G]] = [Scene("gathering", list(players))]
        """The last is on show. `Dismiss` returns to the one before it."""
        self._numbers = count(1)
        self._scene.number = next(self._numbers)
        self._shown: tuple[Stage, Scene[G]] = (self.stage, self._scene)
        self._stamp = -inf
        self._covered = False
        self._connected = self._expected = frozenset[str]()
        self._ready: dict[str, str] = {}
        """By player's id, which of the ways on they are ready for."""
        self._refusals: dict[Viewer, tuple[Refusal, float]] = {}
        self._views: dict[Viewer, View[G, N]] = {}

    @property
    def language(self) -> Language:
        """Which letters keep their accents as they are typed."""
        return language_of()

    @property
    def stage(self) -> Stage:
        """A game is at its results for as long as it is over: an undo can take the ending back."""
        stage = self._scene.stage
        return "results" if stage == "game" and self.session and self.session.over else stage

    @property
    def closed(self) -> bool:
        """Abandoning a game ends the evening too."""
        return self._closed or bool(self.session and self.session.closed)

    @property
    def trail(self) -> list[int]:
        """The number of the scene on show, after those of the scenes that `Dismiss` returns to."""
        return [scene.number for scene in self._trail]

    @property
    def session(self) -> Session[G] | None:
        return self._scene.session

    @property
    def players(self) -> Sequence[Player]:
        return self.session.players if self.session else self._scene.lineup

    @property
    def wake_at(self) -> float:
        """The stamp at which a `Tick` is next wanted."""
        if self.closed:
            return inf
        fading = (until for _, until in self._refusals.values())
        return min([self.session.wake_at if self.session else inf, *fading])

    def seat_of(self, player_id: str) -> int | None:
        """None too for someone who has left."""
        return next((seat for seat in self._people if self.players[seat].id == player_id), None)

    def handle(
        self, viewer: Viewer, command: Command, stamp: float, prompt_id: str | None = None
    ) -> Refusal | None:
        """The only way to change anything. `stamp` is when it was pressed, by the keys' clock.

        With a `prompt_id`, it is refused unless that is still the viewer's prompt.
        """
        if self.closed:
            return refuse(Why.PUT_AWAY)
        self._stamp = max(self._stamp, stamp)
        try:
            if prompt_id is not None and prompt_id != self.view(viewer).prompt.id:
                refusal: Refusal | None = refuse(Why.TOO_LATE)
            else:
                refusal = self._carry_out(viewer, command, stamp)
            self._settle()
            self._go_on_if_ready()
        except InputError as error:
            refusal = refuse(Why.BAD_INPUT, error)
        self._note(viewer, command, refusal)
        self._settle()
        return refusal

    def why_not(self, viewer: Viewer, kind: Kind) -> Refusal | None:
        return self.view(viewer).prompt.permissions.get(kind, refuse(Why.NOT_HERE))

    def view(self, viewer: Viewer) -> View[G, N]:
        """A seat that has left, or whose joining was undone, sees what a watcher does."""
        if viewer.seat is not None and viewer.seat not in self._people:
            viewer = WATCHER
        if viewer not in self._views:
            game = self.session.view(viewer) if self.session else None
            buzzer_test = self._scene.buzzer_test
            self._views[viewer] = View(
                viewer,
                self.stage,
                self._scene.number,
                tuple(self._seat(seat) for seat in range(len(self.players))),
                self._prompt(viewer, game),
                game,
                self._night_view(),
                buzzer_test.view() if buzzer_test else (),
                tuple(filter(None, self._ways_on())),
                self.notice,
            )
        return self._views[viewer]

    def connect(self, connected: frozenset[str], expected: frozenset[str]) -> None:
        """The phones say which players have one, by id, and which of those are on the line now."""
        if (connected, expected) != (self._connected, self._expected):
            self._connected, self._expected = connected, expected
            self._settle()
            if self._ready:
                # A phone that has gone may be the only one that the others were waiting for.
                self.handle(SCREEN, Tick(), self._stamp)

    def deal(self) -> None:
        """Start a game with the lineup as it is. Raises InputError if it cannot be dealt."""
        self._play(*self._deal(self._scene.lineup))

    def close(self) -> None:
        self._close_games()
        self._closed = True
        self._views.clear()

    @abstractmethod
    def _deal(self, players: Sequence[Player]) -> tuple[Session[G], str]:
        """The next game, and any warning that comes with it."""

    @abstractmethod
    def _why_not_deal(self, players: Sequence[Player]) -> Refusal | None: ...

    @abstractmethod
    def _remember(self, players: Sequence[Player]) -> None:
        """Keep the keys, colours and handicaps that were chosen for these players."""

    @abstractmethod
    def _night_view(self) -> N: ...

    @property
    def _scene(self) -> Scene[G]:
        return self._trail[-1]

    @property
    def _people(self) -> list[int]:
        return self.session.people if self.session else people(self.players)

    def _open(self, stage: Stage, session: Session[G] | None = None) -> None:
        self._trail.append(Scene(stage, list(self._scene.lineup), session))

    def _replace_trail(self, scene: Scene[G], notice: str = "") -> None:
        self._close_games()
        self._trail = [scene]
        self._settle()
        self.notice = notice

    def _play(self, session: Session[G], notice: str = "") -> None:
        self._replace_trail(Scene("game", list(session.players), session), notice)

    def _close_games(self) -> None:
        for scene in self._trail:
            if scene.session:
                scene.session.close()

    def _own_commands(self, viewer: Viewer) -> Permissions:
        """Those that the evening answers itself. All others go to the game on show."""
        if viewer == SCREEN:
            return dict.fromkeys(_CLOCK_COMMANDS) | self._room_commands()
        if viewer.seat is None or viewer.seat not in self._people:
            return {}
        if buzzer_test := self._scene.buzzer_test:
            again = buzzer_test.has_buzzed(viewer.seat, self._stamp)
            return {Buzz: unless(not again, Why.ALREADY_BUZZED)}
        ways = self._ways_on()
        return dict.fromkeys((Ready, Wish) if len(ways) > 1 else (Ready,) if ways else ())

    def _room_commands(self) -> dict[Kind, Refusal | None]:
        commands: dict[Kind, Refusal | None] = {Dismiss: None} if len(self._trail) > 1 else {}
        match self.stage:
            case "gathering":
                commands |= dict.fromkeys((Join, ChangeSeat, FreeSeat))
                commands[TryBuzzers] = unless(len(self._people) > 1, Why.ONE_BUZZER)
                commands[Start] = self._why_not_deal(self.players)
            case "buzzer-test":
                commands[TryBuzzers] = None
            case "results":
                commands |= dict.fromkeys((Start, Gather))
        return commands

    def _ways_on(self) -> dict[str, Command]:
        """What can happen once everyone is ready, by wish. Plain readiness is the empty wish."""
        commands = self._room_commands()
        if self.stage == "gathering":
            # Someone at the keyboard may still be setting the game up.
            on_phones = all(self.players[seat].id in self._connected for seat in self._people)
            if self._covered or not on_phones:
                return {}
        return {"": Start()} if Start in commands and not commands[Start] else {}

    def _carry_out(self, viewer: Viewer, command: Command, stamp: float) -> Refusal | None:
        own = self._own_commands(viewer)
        kind = type(command)
        if kind in own and kind not in _CLOCK_COMMANDS:
            return own[kind] or self._do(viewer, command, stamp)
        if kind in own and kind is not Tick:
            self._covered = kind is Pause
        if self.session:
            return self.session.handle(viewer, command, stamp, self.heard())
        return unless(kind in own, Why.NOT_HERE)

    def _do(self, viewer: Viewer, command: Command, stamp: float) -> Refusal | None:
        scene = self._scene
        match command:
            case Join(player):
                return self._join(player)
            case ChangeSeat(was, player):
                return self._change_seat(was, player)
            case FreeSeat(player_id):
                return self._change_seat(player_id, None)
            case TryBuzzers():
                if not scene.buzzer_test:
                    self._open("buzzer-test")
                self._scene.buzzer_test = BuzzerTest(scene.lineup, self.resources.timing)
            case Buzz() if scene.buzzer_test and viewer.seat is not None:
                scene.buzzer_test.buzz(viewer.seat, stamp)
            case Ready(True) if viewer.seat is not None:
                self._ready[self.players[viewer.seat].id] = ""
            case Ready(False) if viewer.seat is not None:
                self._ready.pop(self.players[viewer.seat].id, None)
            case Wish(wish) if viewer.seat is not None:
                if wish not in self._ways_on():
                    return refuse(Why.NOT_AN_ANSWER)
                self._ready[self.players[viewer.seat].id] = wish
            case Gather():
                self._open("gathering")
            case Dismiss():
                self._trail.pop()
            case Start():
                self._start()
        return None

    def _start(self) -> None:
        lineup = self._scene.lineup
        if self._why_not_deal(lineup):
            self._open("gathering")
            return
        if any(scene.stage == "gathering" for scene in self._trail):
            self._remember(lineup)
        self.deal()

    def _join(self, player: Player) -> Refusal | None:
        """People sit before bots, so that a person flips first."""
        lineup = self._scene.lineup
        if refusal := seat_refusal(player, lineup):
            return refusal
        place = len(lineup) if player.bot else max(people(lineup), default=-1) + 1
        layout = self.resources.settings.layout
        lineup.insert(place, fitted(player, lineup, layout, self.reserved_keys))
        return None

    def _change_seat(self, was: str, player: Player | None) -> Refusal | None:
        lineup = self._scene.lineup
        others = [each for each in lineup if each.id != was]
        if len(others) == len(lineup):
            return refuse(Why.NO_SUCH_PLAYER)
        if player and (refusal := seat_refusal(player, others)):
            return refusal
        lineup[:] = [player if each.id == was else each for each in lineup] if player else others
        return None

    def _awaited(self) -> tuple[int, ...]:
        """Those who have yet to be ready. Nobody waits for a phone that has gone."""
        excused = self._ready.keys() | (self._expected - self._connected)
        return tuple(seat for seat in self._people if self.players[seat].id not in excused)

    def _go_on_if_ready(self) -> None:
        if self._ready and not (self._covered or self._awaited()) and (ways := self._ways_on()):
            most_wished = max(ways, key=list(self._ready.values()).count)
            # Cleared first, so that a deal that fails is not tried again at every tick.
            self._ready.clear()
            self._do(SCREEN, ways[most_wished], self._stamp)

    def _note(self, viewer: Viewer, command: Command, refusal: Refusal | None) -> None:
        """Keep a refusal on the sender's screen for long enough to be read."""
        sender = viewer if viewer.browser else SCREEN
        if refusal and refusal.reason not in STRAY:
            self._refusals[sender] = refusal, self._stamp + _REFUSAL_SHOWN
        elif not (refusal or isinstance(command, _CLOCK_COMMANDS)):
            self._refusals.pop(sender, None)
        self._refusals = {
            who: shown for who, shown in self._refusals.items() if shown[1] > self._stamp
        }

    def _settle(self) -> None:
        """Bring everything into step with whatever has just changed."""
        self._views.clear()
        before, shown = self._shown
        stage = self.stage
        scene = self._scene
        if stage != before or scene is not shown:
            if {before, stage} != {"results", "standings"}:
                self._ready.clear()
            # A game and its results count as two scenes.
            if scene is shown or not scene.number:
                scene.number = next(self._numbers)
            self._shown, self.notice = (stage, scene), ""
            self._refusals.clear()
        if session := scene.session:
            session.seat_phones(self._seats_of(self._connected), self._seats_of(self._expected))
        if session and stage == "results":
            staying = enumerate(session.players)
            scene.lineup = [each for seat, each in staying if session.is_present(seat)]

    def _seats_of(self, player_ids: frozenset[str]) -> frozenset[int]:
        return frozenset(seat for seat in self._people if self.players[seat].id in player_ids)

    def _seat(self, seat: int) -> Seat:
        player = self.players[seat]
        return Seat(
            player,
            phone=player.id in self._connected,
            phone_gone=player.id in self._expected - self._connected,
            ready=player.id in self._ready,
            wish=self._ready.get(player.id, ""),
            playing=seat in self._people,
        )

    def _prompt(self, viewer: Viewer, game: G | None) -> Prompt:
        session = self.session
        prompt = session.prompt(game) if session and game else self._stage_prompt(viewer)
        refusal, _ = self._refusals.get(viewer, (None, 0))
        return replace(
            prompt,
            id=f"{self._scene.number}.{crc32(prompt.id.encode(errors='replace')):x}",
            awaited=self._awaited() if self._ways_on() else prompt.awaited,
            last_try=refusal.message if refusal else prompt.last_try,
            permissions=MappingProxyType(self._permissions(viewer)),
        )

    def _permissions(self, viewer: Viewer) -> Permissions:
        in_game = self.session.permissions(viewer, self._stamp) if self.session else {}
        permissions = {**in_game, **self._own_commands(viewer)}
        return dict.fromkeys(permissions, refuse(Why.PUT_AWAY)) if self.closed else permissions

    def _stage_prompt(self, viewer: Viewer) -> Prompt:
        """For a stage at which no game is on show."""
        if self.stage == "buzzer-test":
            return Prompt(self.stage, "Buzzer test", "Count to three, and all buzz.")
        if viewer.seat is None:
            return Prompt(self.stage, "Who is playing?")
        start = "when everyone is ready" if self._ways_on() else "on the big screen"
        return Prompt(self.stage, "You are in", f"The game starts {start}.", "good")
