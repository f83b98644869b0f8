"""The process that plays sounds. It reads one cue a line, and exits if there is no device."""

import os
import sys
import time
from array import array
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import suppress
from itertools import zip_longest
from math import tanh
from queue import Empty, SimpleQueue
from threading import Thread

import miniaudio

from swipe_tui.sound.cues import BUZZES, RATE, waveform

# A cue that has waited this many seconds for the device is dropped: the game has moved on.
_STALE = 0.5
# The device is closed after this many quiet seconds. Keeping it open costs a little work, but a
# television's speakers are slow to wake when it is opened again.
_LINGER = 30.0


class Mixer:
    """Adds up the cues that overlap. The device's thread reads while another adds."""

    def __init__(self) -> None:
        self._playing: deque[tuple[list[float], int, float]] = deque()

    def add(self, samples: list[float], volume: int) -> None:
        # The square makes equal steps of the setting sound about equal.
        self._playing.append((samples, 0, (volume / 100) ** 2))

    def read(self, count: int) -> bytes:
        parts = []
        for _ in range(len(self._playing)):
            samples, at, gain = self._playing.popleft()
            parts.append([sample * gain for sample in samples[at : at + count]])
            if at + count < len(samples):
                self._playing.append((samples, at + count, gain))
        # tanh rounds off a loud sum, which would otherwise clip.
        mixed = [int(32767 * tanh(sum(each))) for each in zip_longest(*parts, fillvalue=0.0)]
        return array("h", mixed).tobytes().ljust(2 * count, b"\0")

    def stream(self) -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            count = yield self.read(count)


def open_device() -> miniaudio.PlaybackDevice:
    """Raises MiniaudioError if there is none. SWIPE_AUDIO names a back end, such as `null`."""
    wanted = os.environ.get("SWIPE_AUDIO", "").upper()
    real = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
    backends = [each for each in miniaudio.Backend if each.name == wanted] or real
    return miniaudio.PlaybackDevice(
        nchannels=1, sample_rate=RATE, buffersize_msec=20, backends=backends, app_name="SWIPE"
    )


def play(lines: Iterable[str], mixer: Mixer) -> None:
    """Each line has a cue, a seat, a volume and the time of day when it was asked for."""
    waiting: SimpleQueue[str] = SimpleQueue()

    def listen() -> None:
        for line in lines:
            waiting.put(line)
        waiting.put("")

    open_device().close()
    Thread(target=listen, daemon=True).start()
    for seat in range(len(BUZZES)):
        waveform("buzz", seat)
    while line := waiting.get():
        # The device may have been unplugged, and may be back by the next cue.
        with suppress(Empty, miniaudio.MiniaudioError), open_device() as device:
            next(stream := mixer.stream())
            device.start(stream)
            while line and device.running:
                cue, player, volume, asked = line.split()
                if time.time() - float(asked) < _STALE:
                    mixer.add(waveform(cue, int(player)), int(volume))
                line = waiting.get(timeout=_LINGER)
        if not line:
            return


if __name__ == "__main__":
    play(sys.stdin, Mixer())
