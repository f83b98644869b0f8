"""The Textual app itself, under its pilot."""

import asyncio
import time
from types import SimpleNamespace

import pytest
from textual import _time, constants, events
from textual._xterm_parser import XTermParser

from swipe_tui.seats.keys import Key
from swipe_tui.storage.settings import save_settings
from swipe_tui.ui import app as app_module
from swipe_tui.ui.app import SwipeApp, key_name
from swipe_tui.ui.bad_input import tolerate_bad_input
from swipe_tui.ui.kit.window import Page
from tests.driver import Driver
from tests.ui.wipe.party import Party


def app_of(game):
    return SwipeApp(game.window, clock=lambda: game.now)


def game_in_progress():
    """Bob is typing MARRIED, to swipe Ann's MARRED."""
    game = Driver().play("Ann,Bob,Cy,Di", order="SWIPEQUOTEGLENFOXMARREDCLANGVOKNUI")
    for shout in ("7swipe", "0quote", "4glen", "1fox", "1marred", "0clang"):
        game.flip(len(shout) - 1).type(f"{shout}⏎")
    return game.flip(6).type("4married")


def painted(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def test_keys_clicks_and_resizes_reach_the_pages():
    app = app_of(Driver())
    async with app.run_test(size=(80, 24)) as pilot:
        row = (
            painted(app)
            .splitlines()
            .index(next(line for line in painted(app).splitlines() if "Play SWIPE" in line))
        )
        await pilot.click(offset=(30, row))
        await pilot.press(*"Ann", "enter", "1", *"Bob", "enter", "0", "enter", "space")
        assert "84 face down" in painted(app)
        await pilot.resize_terminal(30, 10)
        await pilot.pause()
        assert "too small" in painted(app)
        await pilot.resize_terminal(100, 30)
        await pilot.press("ctrl+p")
        assert "Paused" in painted(app)


async def test_a_letter_repaints_only_the_lines_that_it_changes():
    game = Driver().play(order="READ").flip(4).type("1r")
    app = app_of(game)
    async with app.run_test(size=(80, 24)) as pilot:
        glass = app.screen
        before = [glass.render_line(y) for y in range(24)]
        await pilot.press("e")
        assert 0 < sum(glass.render_line(y) is not before[y] for y in range(24)) <= 8


@pytest.mark.parametrize(("gap", "stall", "floor"), [(0.02, 0.2, [0, 1]), (0.08, 0, [0])])
async def test_a_race_is_judged_on_the_keys_stamps_however_late_they_are_handled(gap, stall, floor):
    game = Driver()
    game.now = _time.get_time() - 4
    app = SwipeApp(game.play(order="READ").flip(4).window)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        first, second = events.Key("1", "1"), events.Key("0", "0")
        second.time = first.time + gap
        await app.on_event(first)
        time.sleep(stall)
        await app.on_event(second)
        assert [claim.seat for claim in game.view.floor] == floor


async def test_the_bell_rings_only_when_it_is_set():
    for bell in (False, True):
        save_settings({"bell": bell})
        app, rung = app_of(Driver().play()), []
        app.bell = lambda rung=rung: rung.append(True)
        async with app.run_test() as pilot:
            await pilot.press("1")
        assert bool(rung) == bell


@pytest.mark.parametrize(
    ("key", "character", "name"),
    [
        ("shift+down", None, "down"),
        ("alt+r", "r", "r"),
        ("ctrl+j", "\n", "enter"),
        ("space", " ", "space"),
    ],
)
def test_another_players_modifier_does_not_change_a_key(key, character, name):
    assert key_name(events.Key(key, character)) == name


@pytest.mark.parametrize(
    ("report", "name"),
    {
        **{"27u": "escape", "27;129u": "escape", "122;5u": "ctrl+z", "122;197u": "ctrl+z"},
        **{"122:90;6u": "ctrl+z", "13;5u": "enter", "57414u": "enter", "127;5u": "backspace"},
        **{"104;5u": "backspace", "32;2u": "space", "9;2u": "tab", "114;3u": "r", "49;5u": "1"},
        **{"97;65u": "A", "97;2;65u": "A", "47:63;2u": "?", "233u": "é", "57400;129u": "1"},
        **{"57409u": ".", "57420u": "down", "1;129B": "down", "B": "down", "3;65~": "delete"},
        **{"Q": "f2", "13~": "f3", "1;129S": "f4", "1;1:1H": "home"},
        # Shift, Caps Lock, Ctrl, Pause and Menu alone; releases; Cmd+1; no character at all.
        **dict.fromkeys(["57441;2u", "57358;65u", "57442;5u", "57362u", "57363u", "49;1:3u"]),
        **dict.fromkeys(["27;1:3u", "1;1:3B", "49;9u", "0u", "55296u", "99999999999u"]),
    }.items(),
)
def test_kittys_reports_are_read_as_the_keys_they_stand_for(report, name, monkeypatch):
    monkeypatch.setattr(constants, "DISABLE_KITTY_KEY", True)
    tolerate_bad_input()
    assert [key_name(key) for key in XTermParser().feed(f"\x1b[{report}")] == [name] * bool(name)


def test_a_held_key_repeats_only_where_it_types_or_moves():
    def repeating(page):
        names = ("a", "backspace", "down", "left", "1", "é", "space", "enter", "ctrl+z")
        return [name for name in names if not page.counts_once(Key(name))]

    assert repeating(Driver().page) == ["a", "backspace", "down", "left"]
    assert repeating(Driver().play().page) == ["a", "backspace"]
    assert repeating(Party().sit().page) == ["backspace", "left"]


class Stopwatch(Page):
    ran, naps = 0.0, 0

    def draw(self, canvas):
        pass

    def shown(self, now):
        self.ran -= now

    def hidden(self, now):
        self.ran += now

    def interrupted(self):
        self.naps += 1


@pytest.mark.parametrize("counted", [0, 600], ids=["Linux and macOS", "Windows"])
async def test_an_idle_page_learns_of_a_sleep_and_its_clock_leaves_it_out(counted, monkeypatch):
    monkeypatch.setattr(app_module, "_HEARTBEAT", 0.01)
    game, stamp = Driver(), _time.get_time
    game.now = stamp()
    page = game.do(lambda window: window.open(Stopwatch(window))).page
    async with SwipeApp(game.window).run_test() as pilot:
        await pilot.pause(0.05)
        assert not page.naps
        monkeypatch.setattr(app_module, "time", SimpleNamespace(time=lambda: time.time() + 600))
        monkeypatch.setattr(_time, "get_time", lambda: stamp() + counted)
        await asyncio.sleep(0.1)
        game.window.back()
    assert page.naps == 1 and 0 <= page.ran < 60


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["small", "large"])
def test_the_table(snap_compare, size):
    assert snap_compare(app_of(game_in_progress()), terminal_size=size)


def test_the_results_in_the_light_theme(snap_compare):
    save_settings({"theme": "light"})
    game = Driver().play(order="SWIPEMERMAIDS", bag_size=13).flip(13).type("1swipe⏎0mermaids⏎")
    assert snap_compare(app_of(game.press("ctrl+e", "ctrl+e").wait(3)))
