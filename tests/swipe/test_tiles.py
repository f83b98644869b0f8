import pytest

from swipe_tui.errors import InputError
from swipe_tui.swipe.tiles import lay_out, shuffled_bag, tile_set


@pytest.mark.parametrize(("name", "count", "worth"), [("swipe", 85, 348), ("scrabble", 100, 187)])
def test_a_set_is_as_printed(name, count, worth):
    one_set = tile_set(name)
    assert (len(one_set.tiles), one_set.worth(one_set.tiles)) == (count, worth)


def test_a_seed_means_one_bag_on_every_python():
    assert shuffled_bag(tile_set("swipe"), 1, 7)[:12] == "VBOEAYITICAC"
    assert shuffled_bag(tile_set("swipe"), 1, 8) != shuffled_bag(tile_set("swipe"), 1, 7)


def test_the_order_comes_out_of_the_set():
    bag = shuffled_bag(tile_set("scrabble"), 3, 0, "ZZ?")
    assert bag.startswith("ZZ?")
    assert sorted(bag) == sorted(tile_set("scrabble").tiles * 3)
    with pytest.raises(InputError, match="2 of the tile 'Z', but the bag has 1"):
        shuffled_bag(tile_set("swipe"), 1, 0, "ZZ")


def test_real_tiles_go_before_blanks_and_a_blank_keeps_its_letter():
    assert lay_out("TEA", "", "?AET") == ("TEA", "TEA")
    assert lay_out("TEAM", "TeA", "?E") == ("TeAm", "?")
    assert lay_out("TAP", "TeA", "P") is None
