import pytest

from swipe_tui.errors import InputError
from swipe_tui.places import settings_file
from swipe_tui.play.resources import Resources
from swipe_tui.seats.keymap import BINDINGS, KeyMap
from tests.driver import Driver


def write(text):
    settings_file().parent.mkdir(exist_ok=True)
    settings_file().write_text(text, "utf-8")


def test_a_moved_action_answers_to_its_new_key_alone_and_is_shown_there():
    write('[keys]\nundo = "Ctrl + Y"\nbeing_right = "f7"\nflip = "f5"\nend = "f6"\n')
    game = Driver().play(order="READ", bag_size=4).flip(2)
    assert game.session.table.flipped == 0
    game.press(*["f5"] * 4, gap=0.8).press("ctrl+z")
    assert game.session.table.pool == "READ" and game.says("^Y undo") and game.says("with F6")
    assert game.press("ctrl+y").session.table.pool == "REA"
    assert game.type("?").says("F5 Flip a tile") and not game.says("Ctrl+Z")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('undo = "ctrl+t"', ["undo", "challenge"]),
        ('hint = "ctrl+q"', ["hint", "quit"]),
        ('undo = "5"', ["undo", "'5'"]),
        ('undo = "z"', ["undo", "'z'"]),
        ('undo = "ctrl+c"', ["undo"]),
        ('redo = "f9"', ["redo"]),
        ("undo = 3", ["str"]),
    ],
)
def test_a_clash_or_a_wrong_key_is_named(line, named):
    write(f"[keys]\n{line}\n")
    with pytest.raises(InputError) as caught:
        Resources()
    assert all(part in str(caught.value) for part in named)


def test_actions_may_swap_keys_or_share_one_on_different_pages():
    keys = KeyMap({"hint": "ctrl+s", "shuffle": "ctrl+g", "add_bot": "ctrl+z"})
    assert (keys.action("table", "ctrl+s"), keys.action("lobby", "ctrl+z")) == ("hint", "add_bot")


def test_the_settings_screen_moves_a_key_for_good_and_refuses_a_clash():
    game = Driver().type("o↑⏎⏎").press("f9").type("↓⏎").press("f9")
    game.resources.change("theme", "light")
    assert [Resources().keys.key(name) for name in list(BINDINGS)[:2]] == ["f9", "ctrl+u"]
    assert Resources().settings.theme == "light"


@pytest.mark.parametrize("keys", [["f2"], ["?", "tab"]])
def test_an_action_can_be_picked_from_the_menu(keys):
    game = Driver().play(order="READ").flip(4).press(*keys)
    game.page.menu.seek("U")
    assert game.type("⏎").session.table.pool == "REA" and game.view.phase == "playing"
