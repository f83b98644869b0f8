"""The Textual app itself, under its pilot."""

import pytest
from textual import events

from scripts.screenshot import game_in_progress
from swipe_tui.storage.settings import save_settings
from swipe_tui.ui.app import SwipeApp, key_name
from tests.driver import Driver


def app_of(game):
    return SwipeApp(game.stage, clock=lambda: game.now)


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
        glass = app.query_one("Glass")
        before = [glass.render_line(y) for y in range(24)]
        await pilot.press("e")
        assert 0 < sum(glass.render_line(y) is not before[y] for y in range(24)) <= 8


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


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["small", "large"])
def test_the_table(snap_compare, size):
    assert snap_compare(app_of(game_in_progress()), terminal_size=size)


def test_the_results_in_the_light_theme(snap_compare):
    save_settings({"theme": "light"})
    game = Driver().play(order="SWIPEMERMAIDS", bag_size=13).flip(13).type("1swipe⏎0mermaids⏎")
    assert snap_compare(app_of(game.press("ctrl+e", "ctrl+e").wait(3)))
