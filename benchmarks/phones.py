"""Eight phones on real loopback sockets: `python -m benchmarks.phones [speed] [races]`."""

import json
import re
import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing import Event, Process
from queue import SimpleQueue
from random import Random
from statistics import median
from threading import Thread
from time import perf_counter, sleep
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks import rig
from benchmarks.phone_races import BEAT, MODELS
from benchmarks.speed import Row, main, ratio
from swipe_tui.swipe.buzzer import Timing
from tests.terminal import Terminal

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
PLAY = "play", "--players", ",".join(NAMES)
PHONES = "--phones-address", "127.0.0.1:0"
WATCHERS = 4
PRESSES, RACES, MARGIN = 150, 100, 0.02


def slow_line(url, delay):
    """A socket to the game. What is sent on it, pongs too, is held for `delay()` s, in order."""
    near, relay = socket.socketpair()
    far, held = socket.create_connection(("127.0.0.1", urlsplit(url).port)), SimpleQueue()
    far.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

    def hold():
        while data := relay.recv(4096):
            held.put((perf_counter() + delay(), data))

    def carry_up():
        with suppress(OSError):
            while True:
                due, data = held.get()
                sleep(max(due - perf_counter(), 0))
                far.sendall(data)

    def carry_down():
        with suppress(OSError):
            while data := far.recv(65536):
                relay.sendall(data)

    for job in (hold, carry_up, carry_down):
        Thread(target=job, daemon=True).start()
    return near


class Phone:
    """It speaks as the page does."""

    def __init__(self, url, name, delay=None):
        """With no name, it watches."""
        origin = url.rpartition("/")[0]
        self._socket = connect(
            f"ws{url[4:]}/socket",
            origin=origin,
            proxy=None,
            max_queue=None,
            sock=delay and slow_line(url, delay),
        ).__enter__()
        self._taps = 0
        self._send("hello")
        self._prompt = ""
        self.tap("claim" if name else "watch", name)
        for job in (self._beat, self._listen):
            Thread(target=job, daemon=True).start()

    def tap(self, action, value=""):
        self._taps += 1
        self._send("tap", number=self._taps, action=action, value=value, prompt=self._prompt)

    def _listen(self):
        with suppress(ConnectionClosed):
            for message in self._socket:
                if screen := json.loads(message):
                    self._prompt = screen.get("prompt", "")

    def _send(self, kind, **fields):
        with suppress(ConnectionClosed):
            self._socket.send(
                json.dumps({"is": kind, "at": (perf_counter() + 7e4) * 1e3, **fields})
            )

    def _beat(self):
        while self._socket.close_code is None:
            self._send("beat")
            sleep(BEAT)


def address(terminal):
    terminal.expect("lock the room")
    return re.search(r"http://\S+", terminal.screen)[0]


def crowd(url, names, stop):
    phones = [Phone(url, name) for name in names]
    stop.wait()
    del phones


def letters(terminal, press):
    chance, times = Random(1), []
    for number in range(PRESSES):
        terminal.drain(chance.uniform(0.05, 0.11))
        start = perf_counter()
        press(letter := "QXZJ"[number % 4])
        if rig.await_bytes(terminal, f" {letter} ", timeout=1):
            times.append(perf_counter() - start)
        terminal.drain(0.05)
        press("")
    return median(times)


def speed() -> Iterator[Row]:
    def keyboard(letter):
        terminal.send(letter or "⌫")

    def thumb(letter):
        ann.tap("letter" if letter else "backspace", letter)

    with rig.scratch_home():
        with Terminal(*PLAY, "--spoken") as terminal:
            terminal.expect("face down")
            terminal.send("1")
            alone = letters(terminal, keyboard)
        with Terminal(*PLAY, "--spoken", *PHONES) as terminal:
            url, stop = address(terminal), Event()
            # The others are in a process of their own, so as not to slow this stopwatch.
            Process(
                target=crowd, args=[url, [*NAMES[1:], *[""] * WATCHERS], stop], daemon=True
            ).start()
            ann = Phone(url, NAMES[0])
            terminal.drain(2)
            assert terminal.screen.count("✓ phone") == len(NAMES), terminal.screen
            terminal.send("⏎")
            terminal.expect("face down")
            before = rig.cpu_seconds(terminal.process.pid)
            terminal.drain(10)
            cpu = (rig.cpu_seconds(terminal.process.pid) - before) * 10
            terminal.send("1")
            key, tap = letters(terminal, keyboard), letters(terminal, thumb)
            memory = rig.megabytes(terminal.process.pid)
            stop.set()
    yield ratio("A key with eight phones and four watchers, against none", key, alone, 1.5)
    yield ratio("A tap, against a key", tap, key, 3)
    yield Row("Memory with them", memory, 80, " MB")
    yield Row("CPU with eight phones' heartbeats", cpu, 10, "%")


def races() -> Iterator[Row]:
    """Ann's phone against Bob's, or Cy's key, 20 ms inside and outside the tie window."""
    chance, wifi, wrong, ruled = Random(1), MODELS["busy"], 0, 0
    with rig.scratch_home(), Terminal("play", "--players", "Ann,Bob,Cy", *PHONES) as terminal:
        url = address(terminal)
        ann, bob = (Phone(url, name, lambda: wifi.up(chance)) for name in NAMES[:2])
        terminal.drain(3)
        terminal.send("⏎")
        terminal.expect("face down")
        buzzers = {"Ann": lambda: ann.tap("buzz"), "Bob": lambda: bob.tap("buzz")}
        buzzers["Cy"] = lambda: terminal.send("0")
        while ruled < RACES:
            first, second = chance.sample(["Ann", chance.choice(["Bob", "Cy"])], 2)
            gap = Timing.tie + (-MARGIN if ruled % 2 else MARGIN)
            start = perf_counter()
            buzzers[first]()
            sleep(gap)
            buzzers[second]()
            on_time = perf_counter() - start - gap < 0.005
            terminal.drain(0.7)
            tied = all(f"Tie! {name}" in terminal.screen for name in (first, second))
            right = tied if ruled % 2 else f"{first} has the floor" in terminal.screen
            ruled, wrong = ruled + on_time, wrong + (on_time and not right)
            terminal.send("⏎")
            ann.tap("enter")
            bob.tap("enter")
            terminal.drain(1)
    yield Row(f"Of {RACES} races on busy Wi-Fi, ruled wrongly", 100 * wrong / RACES, 1, "%")


if __name__ == "__main__":
    sys.exit(main({part.__name__: part for part in (speed, races)}))
