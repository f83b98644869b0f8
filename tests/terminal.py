"""The real program in a real pseudo-terminal, for tests and benchmarks. POSIX only."""

import os
import select
import struct
import subprocess
import sys
import time

import pyte
import pytest

if sys.platform != "win32":
    import fcntl
    import termios

SWIPE = (sys.executable, "-m", "swipe_tui")


class Terminal:
    def __init__(self, *arguments, program=SWIPE, size=(80, 24), env=None, controlling=True):
        if sys.platform == "win32":
            pytest.skip("Windows has no POSIX pseudo-terminals")
        self.master, self.slave = os.openpty()
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self.output = bytearray()
        self._shown = 0
        self._set_size(*size)
        self.modes_at_start = termios.tcgetattr(self.slave)
        environment = {**os.environ, "TERM": "xterm-256color", "LANG": "C.UTF-8", **(env or {})}
        for name in ("COLUMNS", "LINES"):
            environment.pop(name, None)
        self.process = subprocess.Popen(
            [*program, *arguments],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=environment,
            start_new_session=True,
            preexec_fn=lambda: controlling and fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def send(self, keys):
        if isinstance(keys, str):
            keys = keys.replace("⏎", "\r").replace("⌫", "\x7f").encode()
        os.write(self.master, keys)

    def read(self, timeout):
        """Returns what arrived, as soon as anything does."""
        if not select.select([self.master], [], [], timeout)[0]:
            return b""
        data = os.read(self.master, 1 << 16)
        self.output += data
        return data

    def drain(self, seconds):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(left)

    @property
    def screen(self):
        self._stream.feed(bytes(self.output[self._shown :]))
        self._shown = len(self.output)
        return "\n".join(self._screen.display)

    def expect(self, text, timeout=30):
        end = time.monotonic() + timeout
        while text not in self.screen:
            assert time.monotonic() < end, f"never saw {text!r} in\n{self.screen}"
            self.read(0.05)

    def resize(self, width, height):
        self._screen.resize(height, width)
        self._set_size(width, height)

    def finish(self, timeout=30):
        """The exit code."""
        end = time.monotonic() + timeout
        while self.process.poll() is None:
            assert time.monotonic() < end, f"still running:\n{self.screen}"
            self.read(0.05)
        while self.read(0):
            pass
        return self.process.returncode

    @property
    def restored(self):
        left = self.output.rfind(b"\x1b[?1049l") > self.output.rfind(b"\x1b[?1049h")
        return left and termios.tcgetattr(self.slave) == self.modes_at_start

    def _set_size(self, width, height):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
