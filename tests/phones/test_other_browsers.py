"""A word played in WebKit and in Firefox, each through its own protocol for automation."""

import json
import os
from contextlib import contextmanager
from glob import glob
from itertools import count
from urllib.request import Request, urlopen

import pytest
from websockets.sync.client import connect

from tests.phones.browser import LOOPBACK, address, free_port, patiently, program, running
from tests.terminal import Terminal

PLACE_OF = """(() => {{
    const button = [...document.querySelectorAll("button")].find((each) =>
        (each.getAttribute("aria-label") ?? each.textContent) === "{name}" && !each.disabled);
    const box = button?.getBoundingClientRect();
    return JSON.stringify(box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null);
}})()"""


def click_at(x, y):
    moves = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "finger", "actions": moves}]


@contextmanager
def webkit(url, folder):
    """Yields a function that evaluates a script, and one that performs pointer actions."""
    port, display = free_port(), [program("xvfb-run"), "--auto-servernum"]

    def post(path, body):
        request = Request(f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode())
        with urlopen(request) as response:
            return json.load(response)["value"]

    command = [*display, program("WebKitWebDriver"), f"--port={port}"]
    with running(command, env=os.environ | {"HOME": str(folder)}):
        (binary,) = glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[:1]  # noqa: PTH207
        wanted = {"webkitgtk:browserOptions": {"binary": binary, "args": ["--automation"]}}
        made = patiently(lambda: post("", {"capabilities": {"alwaysMatch": wanted}}))
        session = f"/{made['sessionId']}"
        post(f"{session}/url", {"url": url})
        yield (
            lambda script: post(
                f"{session}/execute/sync", {"script": f"return {script}", "args": []}
            ),
            lambda actions: post(f"{session}/actions", {"actions": actions}),
        )


@contextmanager
def firefox(url, folder):
    port, numbers = free_port(), count()

    def ask(method, **params):
        line.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
        return json.loads(line.recv(60))["result"]

    def evaluate(script):
        done = ask("script.evaluate", expression=script, target=tab, awaitPromise=False)
        return done["result"]["value"]

    options = "--headless", "--profile", folder, "--remote-debugging-port", str(port)
    with (
        running([program("firefox-esr"), *options], env=os.environ | {"HOME": str(folder)}),
        patiently(
            lambda: connect(f"ws://127.0.0.1:{port}/session", proxy=None).__enter__()
        ) as line,
    ):
        ask("session.new", capabilities={})
        tab = ask("browsingContext.create", type="tab")
        ask("browsingContext.navigate", url=url, wait="complete", **tab)
        yield evaluate, lambda actions: ask("input.performActions", actions=actions, **tab)


@pytest.mark.parametrize("browser", [webkit, firefox])
def test_a_word_is_played(browser, home, tmp_path):
    home.mkdir()
    (home / "settings.toml").write_text("first_letter_s = 60\nflip_gap_ms = 0\nflip_guard_ms = 0\n")
    with (
        Terminal("play", "--players", "Ann,Bob", "--order", "CAT", *LOOPBACK) as terminal,
        browser(address(terminal), tmp_path) as (evaluate, perform),
    ):

        def tap(name):
            for _ in range(600):
                if place := json.loads(evaluate(PLACE_OF.format(name=name))):
                    return perform(click_at(*place))
                terminal.drain(0.03)
            pytest.fail(f"no {name} on: {evaluate('document.body.innerText')}")

        tap("Ann")
        terminal.expect("✓ phone")
        terminal.send("⏎")
        for left in (85, 84, 83):
            terminal.expect(f"{left} face down")
            terminal.send(" \t")
        terminal.expect("82 face down")
        for name in ("Buzz", "C", "A", "T", "Enter"):
            tap(name)
        terminal.expect("Ann makes CAT")
