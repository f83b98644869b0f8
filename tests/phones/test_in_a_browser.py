"""Whole games of both kinds: the real program in a terminal, and real pages in Chromium."""

import ssl
from urllib.request import urlopen

import pytest

from tests.phones.browser import (
    LOOPBACK,
    Handheld,
    address,
    chromium,
    free_port,
    patiently,
    program,
    running,
)
from tests.terminal import Terminal

CADDYFILE = """{{
    admin off
    skip_install_trust
    auto_https disable_redirects
}}
{outer} {{
    bind 127.0.0.1
    tls internal
    reverse_proxy {inner}
}}
"""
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
        assert "READ" in ann.page.get_by_role("region", name="The table").inner_text()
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
        assert ann.sees("<b>Cy</b> swipes").page.locator("#status b").count() == 0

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


def once(phone, *names):
    """Each is tapped twice, and must be heard once, whatever has come under the finger since."""
    for name in names:
        assert len(phone.tap_twice(name)) == 1, name


def test_a_second_tap_does_nothing_at_any_stage_of_swipe(browser):
    options = "--players", "Ann,Bob", "--order", "CAT", "--bag", "3", "--turns", "--best-of", "2"
    with Terminal("play", *options, *LOOPBACK) as terminal:
        ann, bob = (Handheld(browser, terminal, address(terminal)) for _ in range(2))
        once(ann, "Watch", "Stop watching", "Ann", "Not me")
        ann.page.get_by_label("Your name").fill("Ann")
        once(ann, "Join")
        terminal.send("⏎")
        once(bob, "Bob")
        once(ann, "Flip", "Flip", "Flip")
        assert ann.tap(*"CAT").tap_twice("Enter") == ["enter", "enter"]
        ann.sees("11 points")
        once(bob, "Challenge", "Back", "Challenge", "CAT", "I know one more meaning")
        once(ann, "That is all")
        once(bob, "Reveal the senses", "Bob takes it")
        once(ann, "Ann keeps it", "Pass")
        once(bob, "Pass")
        once(ann, "Ready", "Not ready", "Ready")
        once(bob, "Ready")
        terminal.expect("game 2")


def test_a_second_tap_does_nothing_in_word_wipe(browser):
    with Terminal("wipe", "--players", "Ann,Bob", "--seed", "4", *LOOPBACK) as terminal:
        ann = Handheld(browser, terminal, address(terminal)).tap("Ann")
        terminal.send("⏎")
        cards = ann.sees("Your Hand Card").page.locator("#choices button").all_inner_texts()
        once(ann, "Start the clock", "Swap my card", cards[0], "Give the wipe", "Being", cards[0])
        once(ann, "Give up", cards[1], "Give the wipe", "Guessed!")
        ann.sees("11 cards left")


def test_a_secret_that_is_overtaken_is_never_sent_as_a_guess(browser):
    with Terminal("wipe", "--players", "Ann,Bob", "--typed", *LOOPBACK) as terminal:
        ann, bob = (Handheld(browser, terminal, address(terminal)).tap(n) for n in ("Ann", "Bob"))
        terminal.send("⏎")
        card = ann.sees("Your Hand Card").page.locator("#choices button").first.inner_text()
        ann.tap(card, "Give the wipe", *"WAL")
        bob.tap(card, "Give the wipe").type("TUBA")
        ann.sees("was not sent").type("RUS")
        assert "guess" not in ann.taps
        ann.type("TUBA").sees("9 cards left")


def test_a_television_watches_through_the_hosts_own_https_proxy(browser, tmp_path):
    inner, outer = f"127.0.0.1:{free_port()}", f"https://127.0.0.1:{free_port()}"
    (tmp_path / "Caddyfile").write_text(CADDYFILE.format(inner=inner, outer=outer))
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    options = "--order", "CAT", "--phones-address", inner, "--phones-url", outer
    with (
        running([program("caddy"), "run"], cwd=tmp_path, env=folders),
        Terminal("play", "--players", "Ann,Bob", *options) as terminal,
    ):
        url = address(terminal)
        assert url.startswith(outer)
        patiently(lambda: urlopen(url, context=ssl._create_unverified_context()).close())
        ann = Handheld(browser, terminal, url).tap("Ann")
        television = Handheld(browser, terminal, url, (1920, 1080)).tap("Watch")
        terminal.send("⏎")
        for left in (85, 84, 83):
            terminal.expect(f"{left} face down")
            terminal.send(" \t")
        ann.sees("82 face down").type("CAT")
        word = television.sees("Ann makes CAT").page.get_by_text("CAT", exact=True)
        assert word.bounding_box()["height"] > 90 and not ann.faults + television.faults


def test_a_russian_secret_is_typed_on_the_phones_own_keyboard(browser, tmp_path):
    cards = "кот собака дом море лес гора река хлеб ёж окно небо снег"
    (deck := tmp_path / "deck.txt").write_text(cards.replace(" ", "\n"), encoding="utf-8")
    options = "--players", "Ann,Bob", "--typed", "--table-deck", str(deck)
    with Terminal("wipe", *options, *LOOPBACK) as terminal:
        url = address(terminal)
        ann, bob = (Handheld(browser, terminal, url).tap(name) for name in ("Ann", "Bob"))
        terminal.send("⏎")
        ann.sees("Your Hand Card")
        ann.tap(ann.page.locator("#choices button").first.inner_text(), "Give the wipe")
        for phone, cue in (ann, "Your secret word"), (bob, "Guess the word"):
            phone.sees(cue).page.get_by_placeholder("Your word").fill("чайник")
            phone.check_the_fit()
            phone.tap("Send")
        terminal.expect("with ЧАЙНИК")
