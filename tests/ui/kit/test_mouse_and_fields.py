import pytest
from textual._xterm_parser import XTermParser

from swipe_tui.seats.keys import Key
from swipe_tui.seats.player import Player
from swipe_tui.ui.app import deliver
from swipe_tui.ui.kit.canvas import width_of
from swipe_tui.ui.kit.dialogs import Reader
from swipe_tui.ui.kit.menu import Field
from tests.driver import Driver

UP, DOWN = 64, 65


def mouse(game, button, x=40, y=12, times=1):
    """As one burst from the terminal, with no frame drawn in between."""
    game.window.frame()
    for event in XTermParser().feed(f"\x1b[<{button};{x + 1};{y + 1}M" * times):
        deliver(game.window, event, game.now)
    return game


def place_of(game, text):
    rows = game.screen.splitlines()
    return next((row.rindex(text), y) for y, row in enumerate(rows) if text in row)


def click(game, text):
    return mouse(game, 0, *place_of(game, text))


def test_long_text_follows_the_wheel_home_and_end():
    lines = [f"<{n}>" for n in range(100)]
    game = Driver().do(lambda window: window.open(Reader(window, "LONG", lines)))
    scroll = game.page.scroll
    assert mouse(game, DOWN, times=4) and scroll.top == 12
    assert mouse(game, UP, 0, 0) and scroll.top == 9
    assert game.press("end").says("<99>")
    assert not game.press("end", "down", "up").says("<99>")
    assert game.press("home").says("<0>")


def test_the_wheel_neither_buzzes_nor_flips_when_the_arrows_are_seats_keys():
    game = Driver().play(players=[Player("a", "Ann", "down"), Player("b", "Bob", "up")])
    before = game.screen
    for button in (UP, DOWN):
        assert mouse(game, button, times=3).screen == before
    assert game.press("down").screen != before


def test_the_wheel_does_not_reach_a_page_that_has_been_covered():
    game = Driver().type("o")
    menu = game.page._menu
    game.window.frame()
    game.do(lambda window: window.open(Reader(window, "OVER", [])))
    game.window.wheel(10, 10, 1, game.now)
    assert menu.place == 0


def test_a_click_chooses_a_line_and_then_its_arrows_lower_and_raise_it():
    game = click(Driver().type("o"), "Volume")
    volumes = [click(game, arrow).resources.settings.volume for arrow in "◂◂▸"]
    assert volumes == [60, 50, 60]


def test_a_menu_stops_at_its_ends():
    game = Driver().type("o")
    menu = game.page._menu
    assert mouse(game, UP) and menu.place == 0
    assert mouse(game, DOWN, times=2) and menu.place == 2
    assert mouse(game.press("end"), DOWN) and menu.place == len(menu.items()) - 1
    assert game.press("home") and menu.place == 0


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("left left x", "Mary Axnn"),
        ("home left delete right x end right y", "axry Anny"),
        ("home backspace end delete", "Mary Ann"),
        ("space ctrl+w", "Mary "),
        ("left ctrl+w ctrl+w x", "xn"),
        ("left left left ctrl+u", "Ann"),
        ("home 1 2 3", "12Mary Ann"),
        ("ctrl+w e \u0301 left x delete", "Mary x"),
    ],
)
def test_a_field_is_edited_at_its_cursor(keys, text):
    field = Field(10, "Mary Ann")
    assert all(field.press(Key(name)) for name in keys.split())
    assert field.text == text


@pytest.mark.parametrize("text", ["abcdefghijklmnopqrstuvwxyz", "山田太郎と鈴木花子さん"])
def test_the_cursor_stays_in_view(text):
    field = Field(100, text)
    for letter in reversed(text):
        field.press(Key("left"))
        line = field.line(9)
        assert line[1][0] == letter and width_of(line) <= 9


def test_the_lobbys_name_has_a_cursor_and_its_menus_keep_their_arrows():
    game = Driver().type("⏎An←n").press("home", "delete").type("E⇥↓→←⇥")
    game.window.paste("v", game.now)
    assert [player.name for player in game.type("⏎1").page.players] == ["Evnn"]
    mouse(game, DOWN, 70, 12)
    assert game.page._focus is game.page._options
