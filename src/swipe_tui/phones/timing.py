"""When a finger really landed, by the table's clock, from a phone's own stamps."""

from collections import deque
from math import inf

from swipe_tui.play.clock import LONGEST_LAG

_WINDOW = 10.0
# A phone that slows its pongs would otherwise have its buzzes dated earlier.
_MOST_FLIGHT = 0.005


class PhoneClock:
    """The quickest recent message shows how the two clocks differ. Times are in seconds."""

    def __init__(self) -> None:
        self.heard = -inf
        """Everything pressed on the phone before this has arrived."""
        self.lateness = 0.0
        """How long the latest message took to arrive."""
        self._round_trip = inf
        self._gaps: deque[tuple[float, float]] = deque()
        """Recent arrivals, each with how long after its stamp it came. The first is the least."""

    def note_round_trip(self, seconds: float) -> None:
        self._round_trip = min(self._round_trip, seconds)

    def date(self, stamp: float, arrival: float) -> float:
        """Never before the last message, nor long before its arrival, so a cheat gains little."""
        gaps = self._gaps
        while gaps and gaps[-1][1] >= arrival - stamp:
            gaps.pop()
        gaps.append((arrival, arrival - stamp))
        while gaps[0][0] < arrival - _WINDOW:
            gaps.popleft()
        at = stamp + gaps[0][1] - min(self._round_trip / 2, _MOST_FLIGHT)
        self.lateness = arrival - at
        return min(max(at, self.heard, arrival - LONGEST_LAG), arrival)
