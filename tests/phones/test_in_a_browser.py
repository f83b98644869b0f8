"""Whole games of both kinds: the real program in a terminal, and real pages in Chromium."""

import pytest

from tests.phones.browser import LOOPBACK, Handheld, address, chromium
from tests.terminal import Terminal

_WATCH_CHOICES = """() => new MutationObserver(() => {
    const ready = document.querySelector("[data-action=ready]");
    if (ready) window.cameOff ??= ready.disabled;
}).observe(document.body, {childList: true, subtree: true})"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(autouse=True)
def _patient(home, browser):
    """A loaded machine must not run a typist out of time."""
    home.mkdir()
    timers = "first_letter_s = 60\nflip_gap_ms = 0\nflip_guard_ms = 0\nlast_chance_s = 1\n"
    (home / "settings.toml").write_text(timers)
    yield
    for context in browser.contexts:
        context.close()


def test_a_game_of_swipe_with_a_reload_a_second_tab_and_a_late_arrival(browser):
    options = "--players", "Ann,Bob", "--order", "READM", "--bag", "5"
    with Terminal("play", *options, *LOOPBACK) as terminal:
        url = address(terminal)
        ann = Handheld(browser, terminal, url).sees("Who are you?")
        ann.check_the_fit()
        ann.tap("Ann").sees("You are in")
        terminal.send("⏎")
        ann.tap("Flip")
        for left in (4, 3, 2):
            terminal.expect(f"{left} face down")
            terminal.send(" \t")
        terminal.expect("1 face down")
        ann.check_the_fit()
        ann.tap("Buzz", "R", "X", "Backspace").sees("Yours!").check_the_fit()
        assert "D, A, E, R" in ann.page.get_by_role("complementary").aria_snapshot()
        # A screen reader may send a press and then a click that counts no taps.
        for event in ("pointerdown", "click"):
            ann.page.get_by_role("button", name="E", exact=True).dispatch_event(event)
        ann.type("AD").sees("10 points")

        late = Handheld(browser, terminal, url, (844, 390)).sees("Who are you?")
        late.page.get_by_label("Your name").fill("<b>Cy</b>")
        late.tap("Join").sees("Ann's flip")
        assert late.page.inner_text("#name") == "<b>Cy</b>"
        ann.page.reload()
        ann.tap("Flip")
        terminal.expect("0 face down")
        late.type("DREAM")
        terminal.expect("<b>Cy</b> swipes READ from Ann")
        assert ann.sees("<b>Cy</b> swipes").page.locator("main b").count() == 0

        again = Handheld(browser, terminal, url, context=ann.context)
        ann.sees("another tab")
        late.page.evaluate(_WATCH_CHOICES)
        again.tap("Challenge", "DREAM").sees("one more meaning").check_the_fit()
        again.tap("Not a word, or no change of meaning", "Play on", "Call the end")
        late.sees("You win!").check_the_fit()
        assert late.page.evaluate("cameOff"), "a finger on its way to Buzz would have hit Ready"
        again.sees("You came 2nd")
        terminal.expect("rematch")
        terminal.send("⏎")
        late.sees("0 points")


def test_a_phone_that_loses_its_line_comes_back_and_a_seat_is_reclaimed_after_a_resume(browser):
    with Terminal("play", "--players", "Ann,Bob", "--order", "CAT", *LOOPBACK) as terminal:
        bob = Handheld(browser, terminal, address(terminal))
        bob.page.add_init_script(
            "const Real = WebSocket;"
            "WebSocket = class extends Real { constructor(to) { super(to); window.line = this } }"
        )
        bob.page.reload()
        bob.tap("Bob").sees("You are in")
        terminal.send("⏎")
        for left in (85, 84, 83):
            terminal.expect(f"{left} face down")
            terminal.send(" \t")
        # As after a sleep: the socket looks open, but nothing more comes or goes.
        bob.page.evaluate(
            "() => { line.onmessage = null; line.send = () => {}; window.old = line }"
        )
        bob.until(lambda: bob.page.evaluate("line !== old && line.readyState === 1"))
        bob.sees("Your flip").type("CAT").sees("11 points")
    with Terminal("resume", *LOOPBACK) as terminal:
        bob = Handheld(browser, terminal, address(terminal)).tap("Bob")
        terminal.send("⏎")
        bob.sees("11 points")


def test_a_game_of_word_wipe_with_hands_and_secrets_on_the_phones_only(browser):
    options = "--players", "Ann,Bob", "--typed", "--cards", "20", "--seed", "4"
    with Terminal("wipe", *options, *LOOPBACK) as terminal:
        url = address(terminal)
        ann, bob = (Handheld(browser, terminal, url).tap(name) for name in ("Ann", "Bob"))
        heard = []
        bob.page.on("websocket", lambda line: line.on("framereceived", lambda m: heard.append(m)))
        bob.sees("You are in").page.reload()
        terminal.send("⏎")
        hand = ann.sees("Your Hand Card").page.inner_text("h1")
        ann.check_the_fit()
        bob.sees("Your Hand Card")
        terminal.expect("20 cards left")
        assert hand not in terminal.screen.split() and f'"{hand}"' not in "".join(heard)
        cards = ann.page.locator("#choices button").all_inner_texts()
        ann.tap(*cards[:3], "Give the wipe").sees("secret").check_the_fit()
        ann.type("WALRUS").tap("Being").check_the_fit()
        bob.sees("Guess the word").check_the_fit()
        assert heard and "WALRUS" not in "".join(heard) and b"WALRUS" not in terminal.output
        bob.type("WALRUS").sees("17 cards left").tap(*cards[3:], "Give the wipe").type("TUBA")
        ann.type("TUBA").sees("All clear!").tap("Ready")
        bob.tap("Ready").sees("20 cards left")
