"""What the room must be able to read, in a small terminal and in a large one."""

import re

import pytest

from swipe_tui.bots.levels import LEVELS
from swipe_tui.play.swipe.news import news_of
from swipe_tui.seats.player import Player
from swipe_tui.ui.kit.lettering import block_rows
from tests.driver import Driver
from tests.practice.scripts import ANN, scripted
from tests.scenes import stage_scene
from tests.ui.wipe.party import Party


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


def test_a_refusal_is_in_block_letters_at_200_by_55():
    game = Driver(200, 55).play(order="READS").flip(4).type("1read⏎").flip().wait(4)
    assert in_blocks(game.type("0reads⏎"), "READS IS ONLY THE PLURAL OF READ")


def test_word_wipes_letters_and_a_long_hand_card_are_in_block_letters_at_200_by_55():
    party = Party(200, 55).sit(hands=("BEAUTIFUL", "HARD"))
    assert in_blocks(party, "BEAUTIFUL")
    key, card = (block_rows(text, narrow=True) for text in ("A", party.view.spread[0]))
    assert all(
        re.search(f"{re.escape(left)} +{re.escape(right)}", party.screen)
        for left, right in zip(key, card, strict=True)
    )


def test_racks_that_are_kept_between_frames_look_as_if_drawn_afresh():
    game = Driver(200, 55).play("Ann", bots=[4, 4, 4], bag_size=40)
    while not game.session.table.over:
        board, kept = game.page._board, game.window.frame().rows
        board._layers.clear()
        assert game.window.frame().rows == kept
        game.press("space" if game.session.table.face_down else "ctrl+e").wait(0.9)
    assert any(word.parents for word in game.session.table.words)


def test_a_bot_makes_a_remark_but_rarely():
    words = ["CAT", "DOG", "PEN", "SUN", "MAP", "RUG", "FIN", "BOX", "JAM", "WEB"]
    script = " ".join(f"{word} 1:{word}" for word in words)
    game = scripted(script, players=(ANN, Player("bot", "Bea", bot=1)))
    told = [news.text for step in game.steps for news in news_of(step)]
    assert sum(LEVELS[1].gloat in text for text in told) == 1
