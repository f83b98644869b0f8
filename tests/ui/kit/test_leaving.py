"""Every way out of a game works from under whatever is being asked."""

import pytest

from tests.scenes import stage_scene

ASKING = ["wipe-secret", "wipe-deal", "grounds", "senses", "whose", "slip", "timers", "joining"]


@pytest.mark.parametrize("name", ASKING)
@pytest.mark.parametrize(
    ("keys", "pages_left"), [("h", 1), ("a↓⏎", 1), ("y", 0)], ids=["home", "abandon", "quit"]
)
def test_leaving_from_the_quit_question(name, keys, pages_left):
    game = stage_scene(name).press("ctrl+q")
    opened, open_page = [], game.window.open

    def open_a_few(page):
        opened.append(page)
        assert len(opened) < 10, "a page opens again as fast as it is closed"
        open_page(page)

    game.window.open = open_a_few
    game.type(keys)
    assert len(game.window.pages) == pages_left and game.window.evening is None
