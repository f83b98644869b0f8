import pytest

from tests.scenes import SCENES, SIZES, Visitor, stage_scene
from tests.stress import check, every_page, name_of

# Only a dictionary's meanings, which can be any length, are ever cut short.
WITH_MEANINGS = {
    "senses",
    "explorer",
    "solved",
    "summary",
    "quiz-answers",
    "quiz-summary",
    "lessons",
    "words",
    "try-it-answer",
}
# An ellipsis is their own.
TRAILING_OFF = {"rulings"}


def test_every_page_has_a_scene_and_none_is_clipped(monkeypatch, tmp_path):
    seen = set()
    for name in SCENES:
        monkeypatch.setenv("SWIPE_HOME", str(tmp_path / name))
        game = stage_scene(name)
        seen.add(name_of(type(game.page)))
        for size in SIZES:
            check(game.resize(*size))
            assert name in WITH_MEANINGS | TRAILING_OFF or "…" not in game.screen, game.screen
        game.window.quit()
        game.resources.store.close()
    assert seen == every_page()


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("table-new", ["buzz with 1", "buzz with 0"]),
        ("refused", ["there is no S for GLENS"]),
        ("champion", ["Cy is the champion, on points", "1 win,", "0 wins,"]),
    ],
)
def test_what_a_scene_says(name, texts):
    game = stage_scene(name).resize(120, 40)
    assert [text for text in texts if not game.says(text)] == []


@pytest.mark.parametrize("name", ["\u00b4", "\u0301", "\u00a8 \u00a8", "ß" * 20, "{0} %s"])
def test_a_name_that_has_no_block_letters_is_drawn_at_every_size(name):
    game = Visitor().play(f"{name},Bob", order="CAT", bag_size=3).flip(3).type("1cat⏎")
    for keys in ([], ["ctrl+e"], ["s"], ["e"]):
        game.press(*keys).wait(30)
        for size in SIZES:
            check(game.resize(*size))
    assert game.evening.stage == "champion"


@pytest.mark.parametrize("name", ["steal", "quiz", "study-sets", "replay", "wipe-lobby"])
def test_the_narrowest_footer_shows_the_way_out(name):
    assert "Esc" in stage_scene(name).resize(72, 20).screen.splitlines()[-1]


def test_the_smallest_joining_screen_has_its_code_and_address():
    game = stage_scene("phones").resize(72, 20)
    assert game.screen.count("▄") > 400 and game.says(game.window.phones.room.url)


@pytest.mark.parametrize("name", ["practice", "settings"])
def test_a_menu_with_headings_keeps_the_chosen_item_in_view(name):
    game = stage_scene(name).resize(72, 20)
    menu = game.page._menu
    for _ in menu.items():
        (row,) = (row for row in game.type("↓").screen.splitlines() if "│ ▸" in row)
        assert menu.chosen.label in row
