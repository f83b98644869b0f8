"""All that a game of SWIPE holds beside the rules' table."""

from math import inf

from msgspec.structs import replace

from swipe_tui.play import session
from swipe_tui.play.swipe.dispute import Dispute
from swipe_tui.play.swipe.floor import Floor
from swipe_tui.play.swipe.recorder import Recorder
from swipe_tui.play.swipe.table_view import TableView
from swipe_tui.play.swipe.view import Mode, Phase
from swipe_tui.play.view import Question
from swipe_tui.seats.player import people
from swipe_tui.swipe.buzzer import Buzzer
from swipe_tui.swipe.table import Table


class State(session.State):
    floor: Floor
    tiles: TableView

    def __init__(self, recorder: Recorder, title: str) -> None:
        super().__init__()
        self.recorder, self.title = recorder, title
        self.live_at = -inf
        """The stamp at which the count-in ends."""
        self.last_call = inf
        """When the last chance, which calling the end starts, runs out."""
        self.turn_ends = inf
        self.handing_over = False
        """Under a turn clock, the next player has yet to say that they are ready."""
        self.timed_out, self.timed_out_at = "", -inf
        self.dispute: Dispute | None = None
        self.shields: dict[int, float] = {}
        """Until when each junior has a word that is safe."""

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
        asked = [doubt.question for doubt in self.floor.doubts]
        return replace(asked[0], awaited=asked[0].asked) if asked else None

    @property
    def offers_hints(self) -> bool:
        players = self.table.setup.players
        return len(players) == 1 or any(player.bot for player in players)
