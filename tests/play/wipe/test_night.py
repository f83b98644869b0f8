from string import ascii_uppercase

import pytest

from swipe_tui.errors import InputError
from swipe_tui.play.door import Command
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.wipe.controls import ARROWS
from swipe_tui.play.wipe.night import Night
from swipe_tui.storage.codec import encode
from swipe_tui.storage.wipe_games import _read_setup
from swipe_tui.wipe.setup import Rules
from tests.wipe.games import NAMES


@pytest.fixture
def resources():
    resources = Resources()
    yield resources
    resources.store.close()


def deal(night, players=2, **rules):
    session = night.deal(seat_by_name(night.resources, NAMES[:players]), Rules(**rules))
    session.handle(Command(None, "close", 0))
    return night.latest.table


def deck(tmp_path, count, *more):
    path = tmp_path / "deck.txt"
    path.write_text("\n".join([*(f"card{letter}" for letter in ascii_uppercase[:count]), *more]))
    return str(path)


def test_a_seed_gives_one_deal(resources):
    first, again, other = (deal(Night(resources, seed=seed)).cards for seed in (-5, -5, 6))
    assert first == again != other


def test_a_deck_is_used_up_before_any_card_comes_again(resources, tmp_path):
    night = Night(resources, deck(tmp_path, 25))
    dealt = [card for _ in range(3) for card in deal(night).cards]
    assert len(set(dealt[:25])) == 25
    assert set(dealt[25:]) <= set(dealt[:10])


def test_the_decks_in_settings_are_used_and_what_was_skipped_is_told(resources, tmp_path):
    resources.change("hand_deck", deck(tmp_path, 9, "mountain", "ice cream", "b4"))
    night = Night(resources)
    setup = deal(night).setup
    assert len(setup.hand_deck) == 11 and "MOUNTAIN" not in setup.table_deck
    assert "b4" in night.warning


def test_a_game_with_a_card_of_two_words_can_be_resumed(resources, tmp_path):
    setup = deal(Night(resources, deck(tmp_path, 12, "ice cream"))).setup
    assert "ICE CREAM" in _read_setup(encode(setup)).table_deck


def test_too_small_a_deck_says_how_many_are_needed(resources, tmp_path):
    with pytest.raises(InputError, match="Table Cards has 12 cards, and this game needs 17"):
        deal(Night(resources, deck(tmp_path, 12)), cards=16)


def test_one_file_can_be_both_decks(resources, tmp_path):
    path = deck(tmp_path, 26)
    setup = deal(Night(resources, path, path)).setup
    assert (
        len({*setup.table_deck, *setup.hand_deck}) == 26 == len(setup.table_deck + setup.hand_deck)
    )


def test_nobody_holds_an_arrow(resources):
    keys = {player.key for player in deal(Night(resources), 8).setup.players}
    assert len(keys) == 8 and keys.isdisjoint(ARROWS)
