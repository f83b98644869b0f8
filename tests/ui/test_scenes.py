import pytest

from tests.scenes import SCENES, SIZES, stage_scene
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
        game.stage.quit()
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
