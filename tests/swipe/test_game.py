from tests.small_game import SmallGame


def test_only_the_last_flipper_ends_it_and_equal_scores_share_the_win():
    play = SmallGame("TEATE", then="A", bag_size=6)
    assert play.refused("Bob ends") == "tiles-remain"
    play.do("flip 99", "Ann: tea", "Bob: eat from the pool")
    assert play.refused("flip") == "nothing-to-flip"
    assert play.refused("Bob ends") == "not-last-flipper"
    assert "Ann and Bob share the win with 6" in play.do("Cy ends")
    assert play.table.winners == [0, 1]
    assert play.refused("Cy: ate") == "game-over"
    play.do("undo")
    assert (play.table.over, play.table.winners) == (False, [])


def test_undo_takes_back_bars_and_voids_and_skips_what_changed_nothing():
    play = SmallGame("TEA")
    opening = play.table
    play.refused("Ann: tea & Bob: tea")
    play.refused("Ann: zzz")
    play.refused("Ann: at")
    play.do("undo", "undo")
    assert play.table == opening
    play.do("Ann: tea")
    play.refused("Bob challenges tea")
    assert play.do("undo") == "Undone: Ann makes TEA"
    play.do("undo", "undo", "undo")
    assert play.refused("undo") == "nothing-to-undo"
    assert SmallGame("T", undo=False).refused("undo") == "nothing-to-undo"


def test_pass_and_play_has_three_flips_a_turn_and_ends_when_all_pass():
    play = SmallGame("TEA", "Ann Bob", then="M", turns=True, bag_size=4)
    assert play.refused("flip") == "no-flips-left"
    assert play.refused("Bob: tea") == "not-your-turn"
    play.do("Ann: tea", "pass", "flip", "pass", "Ann: team", "pass")
    assert not play.table.over
    play.do("pass")
    assert play.table.winners == [0]


def test_a_capped_pool_burns_its_oldest_tile_and_lengthening_can_earn_a_bonus():
    play = SmallGame("QTEA", "Ann", then="M", pool_cap=3, lengthening_bonus=5)
    assert (play.table.pool, play.table.burnt) == ("TEA", "Q")
    play.do("Ann: tea", "flip", "Ann: team", "Ann: meat")
    assert play.table.score(0) == 12 + 5


def test_the_newest_tile_is_marked_only_while_it_lies_there():
    play = SmallGame("TEAQ", then="M")
    play.do("Ann: tea")
    assert play.table.fresh
    play.do("flip", "Bob: team")
    assert not play.table.fresh
