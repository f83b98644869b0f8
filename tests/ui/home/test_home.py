from tests.driver import Driver


def two_games_put_aside():
    game = Driver()
    for names in ("Ann,Bob", "Cy,Di"):
        game.play(names).flip().press("ctrl+p", "h")
    return game


def test_it_says_whose_game_would_be_resumed():
    game = two_games_put_aside()
    assert game.says("by Cy and Di.")
    assert game.type("r").wait(3).says("[1] Cy")


def test_a_damaged_game_does_not_hide_the_one_before():
    game = two_games_put_aside()
    game.resources.store.write([("UPDATE events SET body = 'junk' WHERE game = 2", ())])
    game.type("r").wait(3)
    assert game.says("[1] Ann") and game.says("This is an earlier game, since game 2")
