import sys

import pytest

from swipe_tui.storage.household import load_household
from swipe_tui.storage.settings import load_settings
from tests.driver import Driver


def test_a_change_is_saved_at_once():
    Driver().type("o→↓⏎")
    assert (load_settings().theme, load_settings().ascii) == ("light", True)


def test_a_word_list_is_checked_reported_and_then_used(tmp_path):
    words = tmp_path / "club.txt"
    game = Driver().type("o↓↓↓↓↓↓↓↓⏎").press("ctrl+u")
    game.window.paste(f"'{words}'", game.now)
    assert game.type("⏎").says("club.txt") and load_settings().wordlist == "standard"
    words.write_text("aet\ntea\n")
    assert game.wait(10).type("⏎").says("2 words")
    game.type("⏎⎋pAnn⏎⏎Bob⏎⏎⏎")
    assert game.session.recorder.dictionary.knows("AET")
    game.flip().window.quit()
    words.unlink()
    assert Driver().type("r").says("Playing on with the standard words")


def test_the_households_rulings_can_be_added_changed_and_forgotten():
    game = Driver().type("o↓↓↓↓↓↓↓↓↓⏎⏎yeet⏎⏎moth mother⏎↓→")
    assert load_household().rulings == {("YEET",): True, ("MOTH", "MOTHER"): False}
    game.type("x")
    assert load_household().rulings == {("YEET",): True}


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege there")
@pytest.mark.parametrize("name", [pytest.param("a" * 400, id="long"), "loop/file", "plain/file"])
@pytest.mark.parametrize("label", ["Back up everything", "Restore a backup", "Table Cards"])
def test_a_path_that_the_system_refuses_gets_a_message(tmp_path, monkeypatch, label, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "plain").touch()
    game = Driver(200, 55).type("o")
    while game.page._menu.chosen.label != label:
        game.type("↓")
    game.type("⏎").press("ctrl+u").window.paste(name, game.now)
    game.type("⏎").wait(1)
    assert game.says("cannot be read") or game.says("cannot be written")
