"""What each cue sounds like: a few struck notes, most from one pentatonic scale so they blend."""

from collections.abc import Sequence
from functools import cache
from math import exp, sin, tau
from typing import NamedTuple

RATE = 24_000
# A voice is a list of harmonics. Each is a multiple of the pitch, and its share of the volume.
_WOOD = ((1, 0.8), (4, 0.2))
_BELL = ((1, 0.7), (2, 0.22), (3, 0.08))
_REED = ((1, 0.62), (3, 0.26), (5, 0.12))
# A note that starts or stops more sharply than this clicks.
_RAMP = 0.004


class Note(NamedTuple):
    """`pitch` is in semitones above middle C, and the times are in seconds."""

    pitch: int
    start: float
    length: float
    voice: Sequence[tuple[int, float]]
    loudness: float


def _run(
    voice: Sequence[tuple[int, float]], loudness: float, gap: float, ring: float, *pitches: int
) -> list[Note]:
    return [Note(pitch, n * gap, ring, voice, loudness) for n, pitch in enumerate(pitches)]


# Few people can tell seats apart by pitch, so each has its own tune, and the voices alternate.
_TUNES = ((4,), (19, 19), (7, 14), (24, 16), (9, 9, 9), (21,), (12, 16, 19), (14, 7, 2))
BUZZES = [
    _run(_BELL if seat % 2 else _REED, 0.6, 0.09, 0.36 / len(tune) ** 0.5, *tune)
    for seat, tune in enumerate(_TUNES)
]
CUES = {
    "flip": _run(_WOOD, 0.35, 0.025, 0.05, 14, 7),
    "word": _run(_WOOD, 0.5, 0.08, 0.4, 12, 19),
    "swipe": _run(_BELL, 0.36, 0.045, 0.4, 0, 4, 7, 12, 16, 19, 24, 28),
    "refusal": _run(_REED, 0.55, 0.16, 0.3, -2, -6),
    "countdown": _run(_WOOD, 0.45, 0, 0.12, 21),
    "win": _run(_BELL, 0.45, 0.13, 0.35, 7, 12, 16, 19)
    + [Note(pitch, 0.56, 1.2, _BELL, 0.22) for pitch in (12, 16, 19, 24)],
}


@cache
def waveform(cue: str, seat: int = 0) -> list[float]:
    """Samples between -1 and 1, `RATE` to the second."""
    notes = BUZZES[seat % len(BUZZES)] if cue == "buzz" else CUES[cue]
    samples = [0.0] * (int(max(note.start + note.length for note in notes) * RATE) + 1)
    for pitch, start, length, voice, loudness in notes:
        turn, first = tau * 261.63 * 2 ** (pitch / 12), int(start * RATE)
        for n in range(int(length * RATE)):
            t = n / RATE
            level = loudness * min(t / _RAMP, 1, (length - t) / _RAMP) * exp(-4 * t / length)
            samples[first + n] += level * sum(share * sin(turn * k * t) for k, share in voice)
    return samples
