"""When a finger really landed, by the table's clock, from a phone's own stamps."""

from collections import deque
from math import inf

from swipe_tui.play.clock import LONGEST_LAG, STALE

PING_EVERY = 0.25
_WINDOW = 10.0
_PINGS_KEPT = 240
# A phone that slows its pongs would otherwise have its buzzes dated earlier.
_MOST_FLIGHT = 0.005
# The browser answers a ping by itself, but a tap also waits for the page to run.
_PAGE_DELAY = 0.04
# Messages that the Wi-Fi has held up all arrive within this long of the first.
_BURST = 0.3


class PhoneClock:
    """The quickest recent message shows how the two clocks differ. Times are in seconds."""

    def __init__(self) -> None:
        self.heard = -inf
        """Everything pressed on the phone before this has arrived."""
        self.lateness = 0.0
        """How long the latest message took to arrive."""
        self._round_trips: deque[float] = deque(maxlen=_PINGS_KEPT)
        self._gaps: deque[tuple[float, float]] = deque()
        """Recent arrivals, each with how long after its stamp it came. The first is the least."""
        self._stamp, self._late_since = -inf, inf

    def note_round_trip(self, seconds: float) -> None:
        if not self._round_trips or seconds != self._round_trips[-1]:
            self._round_trips.append(seconds)

    def date(self, stamp: float, arrival: float) -> float:
        """Never before the last message, and no further back than the line has been seen to lag.

        So a phone gains nothing by keeping its heartbeats back and then claiming an early tap.
        """
        gaps, trips = self._gaps, self._round_trips or [LONGEST_LAG]
        if stamp < self._stamp - STALE or arrival > self._late_since + _BURST:
            # The phone's clock has stepped or stalled, so it is measured afresh.
            gaps.clear()
        while gaps and gaps[-1][1] >= arrival - stamp:
            gaps.pop()
        gaps.append((arrival, arrival - stamp))
        while gaps[0][0] < arrival - _WINDOW:
            gaps.popleft()
        at = stamp + gaps[0][1] - min(min(trips) / 2, _MOST_FLIGHT)
        self._stamp, self.lateness = stamp, arrival - at
        self._late_since = min(self._late_since, arrival) if self.lateness > STALE else inf
        allowed = min(max(trips) + _PAGE_DELAY, LONGEST_LAG)
        return min(max(at, self.heard, arrival - allowed), arrival)
