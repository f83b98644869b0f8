"""Seconds of play, which stop while a game is paused."""

LONGEST_LAG = 0.35
"""No tap is dated further back than this, so no race waits longer for a phone."""
STALE = 1.0
"""A tap that was stuck in the Wi-Fi for this long starts nothing."""


class Clock:
    """Turns the keys' timestamps into seconds of play, and back. It starts paused."""

    def __init__(self, played: float = 0.0) -> None:
        self._played = played
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def read(self, stamp: float) -> float:
        return self._played if self._since is None else self._played + max(stamp - self._since, 0)

    def stamp(self, played: float) -> float:
        """When the clock will read `played`: never, while it is paused."""
        return float("inf") if self._since is None else self._since + played - self._played

    def pause(self, stamp: float) -> None:
        self._played, self._since = self.read(stamp), None

    def resume(self, stamp: float) -> None:
        if self._since is None:
            self._since = stamp
