"""Real pages in Chromium, as phones."""

import os
import re
import shutil
from contextlib import contextmanager
from importlib.util import find_spec

import pytest

LOOPBACK = "--phones-address", "127.0.0.1:0"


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
    terminal.expect("http://")
    return re.search(r"http://\S+", terminal.screen)[0]


class Handheld:
    """While it waits, it reads the terminal, which would otherwise fill up and stall the game."""

    def __init__(self, browser, terminal, url, size=(320, 568), context=None):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = context or browser.new_context(
            viewport=viewport, has_touch=True, is_mobile=True
        )
        self.page, self.terminal, self.faults = self.context.new_page(), terminal, []
        self.page.on("pageerror", self.faults.append)
        self.page.on(
            "console", lambda said: "Policy" in said.text and self.faults.append(said.text)
        )
        self.page.on(
            "request", lambda sent: sent.url[:21] == url[:21] or self.faults.append(sent.url)
        )
        self.page.goto(url)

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

    def type(self, word):
        return self.tap(*word, "Enter")

    def check_the_fit(self):
        """Every button is whole on the screen, and nothing scrolls, whichever way up it is."""
        first = self.page.viewport_size
        for width, height in ((320, 568), (568, 320), first.values()):
            self.page.set_viewport_size({"width": width, "height": height})
            wrong = self.page.evaluate(_MISFITS) + self.faults
            assert not wrong, (width, wrong)


_MISFITS = """() => [...document.querySelectorAll("button, main, #choices")].filter((each) => {
    const box = each.getBoundingClientRect();
    const outside = box.left < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    const scrolls = each.scrollHeight > each.clientHeight + 4;
    return box.width && (outside || scrolls || box.height < 40 || box.width < 26);
}).map((each) => each.id || each.textContent)"""
