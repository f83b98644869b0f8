"""Everything about a game in progress. Only a session changes it."""

from dataclasses import dataclass, field
from math import inf

from swipe_tui.play.door import Question
from swipe_tui.play.swipe.dispute import Dispute
from swipe_tui.play.swipe.floor import Floor
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.play.swipe.table_view import TableView
from swipe_tui.play.swipe.view import Mode, Phase
from swipe_tui.seats.player import people
from swipe_tui.swipe.buzzer import Buzzer
from swipe_tui.swipe.table import Table


@dataclass
class State:
    """`stamp` and `live_at` are by the keys' clock. Other times are seconds of play."""

    recorder: Recorder
    title: str
    floor: Floor = field(init=False)
    tiles: TableView = field(init=False)
    stamp: float = -inf
    paused: bool = True
    live_at: float = -inf
    """When the count-in ends."""
    last_call: float = inf
    turn_ends: float = inf
    handing_over: bool = False
    """Under a turn clock, the next player has yet to say that they are ready."""
    timed_out: str = ""
    timed_out_at: float = -inf
    dispute: Dispute | None = None
    shields: dict[int, float] = field(default_factory=dict)
    """Until when each junior has a word that is safe."""
    phones: set[int] = field(default_factory=set)
    phones_gone: set[int] = field(default_factory=set)
    """Those whose phone has dropped out at some time."""
    ready: set[int] = field(default_factory=set)

    @property
    def table(self) -> Table:
        return self.recorder.game.table

    @property
    def now(self) -> float:
        return self.recorder.now

    @property
    def buzzer(self) -> Buzzer:
        return self.floor.buzzer

    @property
    def people(self) -> list[int]:
        """Those who are still here."""
        return [seat for seat in people(self.table.setup.players) if seat not in self.table.left]

    @property
    def mode(self) -> Mode:
        setup = self.table.setup
        if setup.rules.turns:
            return "turns"
        return "alone" if len(self.people) < 2 else "open" if setup.terms.open_floor else "race"

    @property
    def phase(self) -> Phase:
        if self.table.over:
            return "over"
        if self.paused or self.dispute:
            return "paused"
        if self.stamp < self.live_at:
            return "counting-in"
        return "handing-over" if self.handing_over else "playing"

    @property
    def question(self) -> Question | None:
        if self.dispute:
            return self.dispute.question
        return self.floor.doubts[0].question if self.floor.doubts else None

    @property
    def offers_hints(self) -> bool:
        players = self.table.setup.players
        return len(players) == 1 or any(player.bot for player in players)
