"""Sending cues to the separate process that plays them.

In the game's own process, mixing would delay the timing of keys, which decides races, and ALSA
would print its warnings across the screen.
"""

import os
import subprocess
import sys
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

_PLAYER = (sys.executable, "-P", "-m", "swipe_tui.sound.playback")


class Speaker:
    """It never waits and never fails: with nothing to play on, it is silent."""

    def __init__(self) -> None:
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._thread = Thread(target=self._feed, daemon=True)
        # Over SSH the sound would come out in another room.
        self._wanted = not (os.environ.get("SSH_CONNECTION") or os.environ.get("SSH_TTY"))

    @property
    def on(self) -> bool:
        return self._thread.is_alive()

    def switch_on(self) -> None:
        """Call it ahead of the first cue, which would otherwise be late."""
        if self._wanted:
            self._wanted = False
            self._thread.start()

    def play(self, cue: str, seat: int, volume: int) -> None:
        self.switch_on()
        if self.on:
            self._lines.put(f"{cue} {seat} {volume} {time.time()}\n".encode())

    def close(self) -> None:
        self._lines.put(b"")

    def _feed(self) -> None:
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        with (
            suppress(OSError),
            subprocess.Popen(_PLAYER, 0, stdin=pipe, stdout=nowhere, stderr=nowhere) as player,
        ):
            while player.stdin and (line := self._lines.get()):
                player.stdin.write(line)
