"""Real pages in Chromium, as phones."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from importlib.util import find_spec

import pytest

LOOPBACK = "--phones-address", "127.0.0.1:0"


def program(name):
    """Its path. Without it the test is skipped, or in CI fails."""
    if not (path := shutil.which(name)):
        (pytest.fail if os.environ.get("SWIPE_NEEDS_BROWSER") else pytest.skip)(f"needs {name}")
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(command, **options):
    """A program, and whatever it starts, for as long as the test needs it."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        command, stdout=quiet, stderr=quiet, start_new_session=True, **options
    ) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def patiently(connect):
    """Its result, once the program that it connects to has started."""
    for _ in range(300):
        with suppress(OSError):
            return connect()
        time.sleep(0.1)
    return connect()


@contextmanager
def chromium():
    path = shutil.which("chromium")
    if not (path and find_spec("playwright")):
        why = "these tests need 'chromium' on the PATH, and 'uv sync --group browser'"
        (pytest.fail if os.environ.get("SWIPE_NEEDS_BROWSER") else pytest.skip)(why)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


def address(terminal):
    terminal.expect("://")
    # The footer is written last, so by then the address is whole.
    terminal.expect("lock the room")
    return re.search(r"https?://\S+", terminal.screen)[0]


class Handheld:
    """While it waits, it reads the terminal, which would otherwise fill up and stall the game."""

    def __init__(self, browser, terminal, url, size=(320, 568), context=None):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = context or browser.new_context(
            viewport=viewport, has_touch=True, is_mobile=True, ignore_https_errors=True
        )
        self.page, self.terminal, self.faults = self.context.new_page(), terminal, []
        self.page.on("pageerror", self.faults.append)
        self.page.on(
            "console", lambda said: "Policy" in said.text and self.faults.append(said.text)
        )
        self.page.on("request", lambda sent: url[:21] in sent.url or self.faults.append(sent.url))
        self.taps = []
        self.page.on("websocket", lambda line: line.on("framesent", self._note_tap))
        self.page.goto(url)

    def _note_tap(self, frame):
        if action := json.loads(frame).get("action"):
            self.taps.append(action)

    def until(self, holds):
        for _ in range(600):
            if holds():
                return self
            self.terminal.drain(0.03)
        raise AssertionError(f"{self.page.inner_text('body')}\n{self.terminal.screen}")

    def sees(self, text):
        return self.until(lambda: text in self.page.inner_text("body"))

    def tap(self, *names):
        for name in names:
            button = self.page.get_by_role("button", name=name, exact=True)
            self.until(lambda button=button: button.count() and button.is_enabled())
            box = button.bounding_box()
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return self

    def tap_twice(self, name):
        """As a hurried finger does: in one place, 130 ms apart. Returns what was sent."""
        button = self.page.get_by_role("button", name=name, exact=True)
        self.until(lambda: button.count() and button.is_enabled())
        box, before = button.bounding_box(), len(self.taps)
        place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        # Timed inside the page, since a busy machine would stretch the gap.
        self.page.evaluate(_TAP_TWICE, place)
        self.page.wait_for_timeout(50)
        self.terminal.drain(0.05)
        return self.taps[before:]

    def type(self, word):
        return self.tap(*word, "Enter")

    def check_the_fit(self):
        """Every button is whole on the screen, and nothing scrolls, whichever way up it is."""
        first = self.page.viewport_size
        for width, height in ((320, 568), (568, 320), first.values()):
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.evaluate("() => new Promise(requestAnimationFrame)")
            wrong = self.page.evaluate(_MISFITS) + self.faults
            assert not wrong, (width, wrong)


_MISFITS = """() => [...document.querySelectorAll("main, main *")].filter((each) => {
    const box = each.getBoundingClientRect();
    const outside = box.left < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    const cut = each.scrollHeight > each.clientHeight + 4
        || each.scrollWidth > each.clientWidth + 1;
    const small = box.height < 36 || box.width < 26;
    const boxed = each.matches("main, #table, #status, #choices");
    if (each.matches("button")) return box.width && (outside || cut || small);
    return box.width && boxed && (outside || cut);
}).map((each) => each.id || each.textContent)"""

_TAP_TWICE = """async ([x, y]) => {
    for (const wait of [130, 0]) {
        const target = document.elementFromPoint(x, y);
        target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
        const click = new MouseEvent("click", { bubbles: true, detail: 1 });
        if (!target.disabled) target.dispatchEvent(click);
        await new Promise((done) => setTimeout(done, wait));
    }
}"""
