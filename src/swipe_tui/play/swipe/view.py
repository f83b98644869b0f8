"""A game and a night of SWIPE, as one viewer may see them. Times are seconds left."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from swipe_tui.play.swipe.commands import Plan
from swipe_tui.play.swipe.table_view import TableView
from swipe_tui.play.swipe.tile_preview import Preview
from swipe_tui.play.view import News, Question
from swipe_tui.seats.player import Handicap, Player
from swipe_tui.swipe.scorecard import Award, Standing
from swipe_tui.swipe.setup import HouseRules

Phase = Literal["playing", "paused", "counting-in", "handing-over", "over"]
Mode = Literal["race", "alone", "turns", "open"]
"""`alone` is one person, with or without bots. In `open` play everyone types at once."""


class SeatView(Struct, frozen=True):
    """It sits out for `out`, and its newest word is safe for `safe`. `place` is its finish."""

    player: Player
    side: int
    left: bool
    phone: bool
    phone_gone: bool
    won: bool
    place: int
    out: float
    safe: float
    hints: int
    barred: tuple[str, ...]


class Claim(Struct, frozen=True):
    """A word on its way. Rivals who could use it see only stars. `share` of its time is left."""

    seat: int
    letters: str
    state: Literal["delayed", "speaking", "waiting", "typing", "done"]
    phone: bool = False
    left: float | None = None
    share: float = 0.0


class Moment(Struct, frozen=True):
    """The word just made, or voided by a tie, and the ids of those that it took."""

    kind: Literal["made", "changed", "lengthened", "swiped", "void"]
    at: float
    tiles: str
    seat: int = 0
    word: int = -1
    points: int = 0
    taken: tuple[int, ...] = ()
    swings: tuple[tuple[int, int], ...] = ()
    """Each side whose score it changed, and by how much."""


class Coaching(Struct, frozen=True):
    """In the teach-in: what `seat` is to do, as a `cue` of one word and in full, and why."""

    seat: int | None
    cue: str
    task: str
    rule: str
    progress: float


class GameView(Struct, frozen=True, kw_only=True):
    seat: int | None
    now: float
    phase: Phase
    mode: Mode
    title: str
    par: int
    strength: float
    """The level that an adaptive bot plays at."""
    rules: HouseRules
    spoken: bool
    polite: bool
    timers: Mapping[str, float]
    """Those that the host may change in this game."""
    seats: tuple[SeatView, ...]
    table: TableView
    """Whenever the clock is stopped, it has no pool and no words."""
    turn: int
    flips_left: int
    passes: int
    ender: int | None
    """Who may call the end, once every tile is up. None is anyone."""
    floor: tuple[Claim, ...]
    contested: bool
    """A buzz could still win the floor or a share of it, as during a junior's head start."""
    preview: Preview | None
    moment: Moment | None
    question: Question | None
    news: tuple[News, ...]
    """Latest first."""
    recap: tuple[str, ...] | None
    """At the start of a turn of pass-and-play, what has changed since that player's last."""
    timed_out: str
    """That the last turn's time ran out, if it did."""
    refusal: str
    """For a moment after a shout is refused, why it was."""
    ran_out: int | None
    """Whose time for typing has just run out."""
    close_call: str
    """A word that has just been refused at no cost, and that the table may want to allow."""
    to_remember: str
    """A ruling that has just been overruled, which the household may keep."""
    last_try: str
    countdown: float | None
    """Of the count-in, or of a question that will answer itself."""
    last_chance: float | None
    turn_clock: float | None
    result: str
    coaching: Coaching | None = None

    @property
    def own_claim(self) -> Claim | None:
        return next((claim for claim in self.floor if claim.seat == self.seat), None)


class Suggestion(Struct, frozen=True):
    """For catch-up. `player` has the new handicap, and `others` is the other sides' mean score."""

    player: Player
    had: Handicap
    change: str
    score: int
    others: int


class NightView(Struct, frozen=True):
    plan: Plan
    played: int
    decided: bool
    standings: tuple[Standing, ...]
    awards: tuple[Award, ...]
    suggestions: tuple[Suggestion, ...]
    taught: frozenset[str]
    """The ids of those who have had the teach-in this evening."""
