"""What a game in progress has, whichever game it is: a clock, a record, and one way in."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable
from math import inf
from typing import Generic, TypeVar

from swipe_tui.errors import InputError
from swipe_tui.play.clock import Clock
from swipe_tui.play.commands import SCREEN, Abandon, Command, Kind, Pause, Resume, Tick, Viewer
from swipe_tui.play.refusals import Refusal, Why, refuse, unless
from swipe_tui.play.view import News, Permissions, Prompt
from swipe_tui.seats.player import Player
from swipe_tui.storage.journal import Journal, SavedGame
from swipe_tui.storage.store import Store

T = TypeVar("T")
V = TypeVar("V")
_CLOCK_COMMANDS = (Tick, Pause, Resume, Abandon)


class Recorder(ABC):
    """Each move is ruled on, saved and only then told. `now` is in seconds of play."""

    def __init__(self, journal: Journal, now: float, news_kept: int) -> None:
        self.journal, self.now = journal, now
        self.news: deque[News] = deque(maxlen=news_kept)
        self.abandoned = False

    @abstractmethod
    def save(self) -> None: ...

    @abstractmethod
    def save_clock(self) -> None:
        """Events give only the time of the last move, and the clock may have run on since."""


class State:
    """All that a game holds beside the rules' table. Only its session changes it."""

    def __init__(self) -> None:
        self.stamp = -inf
        """The present, by the clock that stamps the keys. Other times are seconds of play."""
        self.paused = True
        self.heard = inf
        """The stamp up to which everything pressed on a phone has arrived."""
        self.phones: frozenset[int] = frozenset()
        self.had_phones: frozenset[int] = frozenset()
        """With the seats whose phone is asleep or gone."""

    @property
    def gone(self) -> frozenset[int]:
        return self.had_phones - self.phones


class Session(ABC, Generic[V]):
    """It starts paused. A game supplies the abstract methods, and `V` is the type of its view."""

    def __init__(self, recorder: Recorder, state: State) -> None:
        self._recorder, self._shared = recorder, state
        self.clock = Clock(recorder.now)
        self.closed = False

    @property
    def id(self) -> str:
        return self._recorder.journal.id

    def handle(
        self, viewer: Viewer, command: Command, stamp: float, heard: float = inf
    ) -> Refusal | None:
        """A phone's `stamp` may be from a moment ago, and its command is judged as of then."""
        if self.closed:
            return refuse(Why.PUT_AWAY)
        self._shared.heard = heard
        self._advance(stamp)
        if type(command) not in self._kinds(viewer):
            return refuse(Why.NOT_HERE)
        if refusal := self._refusal(viewer, type(command), stamp):
            self._refused(viewer, command, stamp)
            return refusal
        match command:
            case Pause():
                self._shared.paused = True
                self._recorder.save_clock()
            case Resume():
                self._shared.paused = False
            case Abandon():
                self._recorder.abandoned = True
                self.close()
                return None
        refusal = self._do(viewer, command, stamp)
        self._advance(stamp)
        return refusal

    def permissions(self, viewer: Viewer, stamp: float) -> Permissions:
        return {kind: self._refusal(viewer, kind, stamp) for kind in self._kinds(viewer)}

    def is_present(self, seat: int) -> bool:
        """Whether the seat's player, person or bot, is still at the table."""
        return True

    def seat_phones(self, connected: frozenset[int], expected: frozenset[int]) -> None:
        """`expected` are the seats that have a phone, whether or not it is `connected` now."""
        self._shared.phones, self._shared.had_phones = connected, expected

    def close(self) -> None:
        """It saves once more, in case a full disk has cleared."""
        if not self.closed:
            self.closed = self._shared.paused = True
            self._recorder.save()
            self._recorder.journal.close()

    def _kinds(self, viewer: Viewer) -> list[Kind]:
        """The commands that the viewer has in this game, whether or not they are allowed now."""
        if viewer == SCREEN:
            return [*_CLOCK_COMMANDS, *self._commands(viewer)]
        return list(self._commands(viewer)) if viewer.seat in self.people else []

    def _refusal(self, viewer: Viewer, kind: Kind, stamp: float) -> Refusal | None:
        if kind in _CLOCK_COMMANDS:
            return unless(not (kind is Abandon and self.over), Why.OVER)
        return self._why_not(viewer, kind, stamp)

    def _advance(self, stamp: float) -> None:
        self._shared.stamp = stamp = max(stamp, self._shared.stamp)
        if self._running:
            self.clock.resume(stamp)
        else:
            self.clock.pause(stamp)
        self._pass_time(self.clock.read(stamp))

    def _refused(self, viewer: Viewer, command: Command, stamp: float) -> None:
        """For a game that must remember who tried, though the try changes nothing on the table."""

    @property
    @abstractmethod
    def players(self) -> tuple[Player, ...]: ...

    @property
    @abstractmethod
    def people(self) -> list[int]:
        """The seats of the people who are still playing."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def wake_at(self) -> float:
        """The stamp at which a `Tick` is next wanted."""

    @abstractmethod
    def view(self, viewer: Viewer) -> V: ...

    @abstractmethod
    def prompt(self, view: V) -> Prompt:
        """It is made from the view alone, so that it cannot say more than the viewer may see."""

    @property
    @abstractmethod
    def _running(self) -> bool:
        """Whether the game's clock is."""

    @abstractmethod
    def _pass_time(self, now: float) -> None: ...

    @abstractmethod
    def _commands(self, viewer: Viewer) -> Iterable[Kind]: ...

    @abstractmethod
    def _why_not(self, viewer: Viewer, kind: Kind, stamp: float) -> Refusal | None: ...

    @abstractmethod
    def _do(self, viewer: Viewer, command: Command, stamp: float) -> Refusal | None:
        """Carry out a command that is allowed. What it names may still be refused."""


def take_up(
    store: Store, saved: SavedGame, load: Callable[[Store, SavedGame], T]
) -> tuple[Journal, T]:
    """The right to add to a saved game, and what `load` reads of it. Raises InputError."""
    journal = Journal.take_up(store, saved)
    if journal is None:
        raise InputError("that game is being played in another window")
    try:
        return journal, load(store, saved)
    except InputError:
        journal.close()
        raise
