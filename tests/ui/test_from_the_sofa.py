"""What the room must be able to read, in a small terminal and in a large one."""

import pytest

from swipe_tui.bots.levels import LEVELS
from swipe_tui.play.swipe.news import news_of
from swipe_tui.seats.player import Player
from swipe_tui.ui.kit.lettering import block_rows
from tests.driver import Driver
from tests.practice.scripts import ANN, scripted
from tests.scenes import stage_scene


def in_blocks(game, text):
    ways = ((scale, low, narrow) for scale in (1, 2, 3) for low in (0, 1) for narrow in (0, 1))
    return any(all(row.strip() in game.screen for row in block_rows(text, *way)) for way in ways)


@pytest.mark.parametrize("scene", ["results", "results-six"])
def test_the_awards_are_in_view_at_80_by_24(scene):
    game = stage_scene(scene).resize(80, 24)
    assert game.says("Longest word") and game.says("Biggest swipe")


def test_names_prompts_and_challenges_are_in_block_letters_at_200_by_55():
    game = Driver(200, 55).play(order="READ")
    assert in_blocks(game, "BOB:") and in_blocks(game, "ANN'S FLIP")
    game.flip(4).type("1read⏎").wait(4).press("ctrl+t").type("⏎")
    assert in_blocks(game, "NOT A WORD")


def test_a_bot_makes_a_remark_but_rarely():
    words = ["CAT", "DOG", "PEN", "SUN", "MAP", "RUG", "FIN", "BOX", "JAM", "WEB"]
    script = " ".join(f"{word} 1:{word}" for word in words)
    game = scripted(script, players=(ANN, Player("bot", "Bea", bot=1)))
    told = [news.text for step in game.steps for news in news_of(step)]
    assert sum(LEVELS[1].gloat in text for text in told) == 1
