import subprocess
import sys
import time
from array import array
from cmath import exp
from itertools import combinations, pairwise
from math import tau

import pytest

from swipe_tui.sound import playback, speaker
from swipe_tui.sound.cues import CUES, RATE, waveform
from swipe_tui.sound.playback import Mixer, play
from swipe_tui.sound.speaker import Speaker
from tests.driver import Driver

SOUNDS = [*(("buzz", seat) for seat in range(8)), *((cue, 0) for cue in CUES)]


def pitch_of(samples):
    """The strongest semitone, counted from middle C."""

    def strength(pitch):
        turn = -1j * tau * 261.63 * 2 ** (pitch / 12) / RATE
        return abs(sum(sample * exp(turn * n) for n, sample in enumerate(samples)))

    return max(range(-12, 37), key=strength)


def until(happened):
    end = time.monotonic() + 30
    while not happened():
        assert time.monotonic() < end
        time.sleep(0.01)


@pytest.fixture(autouse=True)
def at_the_machine(monkeypatch):
    for name in ("SSH_CONNECTION", "SSH_TTY"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(("cue", "seat"), SOUNDS)
def test_a_cue_is_prompt_short_and_audible_and_neither_clips_nor_clicks(cue, seat):
    samples = waveform(cue, seat)
    assert len(samples) / RATE < (2 if cue == "win" else 0.8)
    assert 0.2 < max(map(abs, samples[: RATE // 100])) <= max(map(abs, samples)) < 1
    assert abs(samples[0]) + abs(samples[-1]) + abs(sum(samples) / len(samples)) < 0.005


def test_each_seats_buzz_opens_a_whole_tone_or_more_from_every_other():
    pitches = [pitch_of(waveform("buzz", seat)[: RATE // 15]) for seat in range(8)]
    assert min(abs(one - other) for one, other in combinations(pitches, 2)) >= 2


def test_a_word_rises_and_a_refusal_falls():
    def steps(cue):
        starts = [int(note.start * RATE) for note in CUES[cue]]
        return pairwise(pitch_of(waveform(cue)[at : at + RATE // 15]) for at in starts)

    assert [a < b for a, b in steps("word")] == [a > b for a, b in steps("refusal")] == [True]


def test_the_mixer_obeys_the_volume_never_clips_and_falls_silent():
    def peak(volume, copies=1):
        mixer = Mixer()
        for _ in range(copies):
            mixer.add(waveform("flip"), volume)
        heard = array("h", b"".join(mixer.read(480) for _ in range(10)))
        assert len(heard) == 4800 and not any(heard[-480:])
        return max(heard)

    assert 0 == peak(0) < peak(10) < peak(50) < peak(100) < peak(100, copies=8) < 32767


def test_the_device_gets_fresh_cues_only_and_is_closed_between_them(monkeypatch):
    monkeypatch.setattr(playback, "_LINGER", 0.3)
    monkeypatch.setattr(playback, "_STALE", 60)
    devices, heard, mixer = [], bytearray(), Mixer()
    opener, read = playback.open_device, mixer.read
    monkeypatch.setattr(playback, "open_device", lambda: devices.append(opener()) or devices[-1])
    mixer.read = lambda count: heard.extend(data := read(count)) or data

    def lines():
        yield f"win 0 100 {time.time() - 100}"
        until(lambda: heard and not devices[-1].running)
        assert not any(heard)
        yield f"buzz 5 100 {time.time()}"
        until(lambda: len(heard.lstrip(b"\0")) > 4000)

    play(lines(), mixer)
    samples = array("h", heard)
    first = next(n for n, sample in enumerate(samples) if sample)
    assert pitch_of(samples[first : first + 1600]) == pitch_of(waveform("buzz", 5)[:1600])
    assert len(devices) == 3 and not any(device.running for device in devices)


def test_the_player_takes_every_cue_and_ends_with_its_input():
    lines = "".join(f"{cue} {seat} 70 {time.time() + 60}\n" for cue, seat in SOUNDS)
    subprocess.run(speaker._PLAYER, input=lines, text=True, check=True, timeout=60)


def test_with_no_device_it_gives_up_without_a_word(monkeypatch, capfd):
    # That back end exists only in a browser.
    monkeypatch.setenv("SWIPE_AUDIO", "webaudio")
    sound = Speaker()
    until(lambda: sound.play("flip", 0, 70) or not sound.on)
    assert capfd.readouterr() == ("", "")


def test_it_plays_at_the_machine_and_not_over_ssh(monkeypatch):
    near = Speaker()
    monkeypatch.setenv("SSH_CONNECTION", "127.0.0.1 50000 127.0.0.1 22")
    far = Speaker()
    for each in (near, far):
        each.play("flip", 0, 70)
    assert near.on and not far.on
    near.close()
    until(lambda: not near.on)


def test_the_game_never_loads_the_sound_library():
    check = "import sys, swipe_tui.ui.app; sys.exit('miniaudio' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_the_mute_key_silences_a_buzz_until_it_is_pressed_again():
    game = Driver().play().press("f4", "1")
    assert not game.window.cues
    assert game.press("f4").window.cues
