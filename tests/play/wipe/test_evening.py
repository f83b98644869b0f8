import shutil
from pathlib import Path
from string import ascii_uppercase

import pytest

from swipe_tui.errors import InputError
from swipe_tui.play.commands import SCREEN, Dismiss, Gather, Join, Ready, Resume, Start
from swipe_tui.play.games import resume
from swipe_tui.play.refusals import Why
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.wipe.commands import Begin, GiveUp, Guess, SetRules
from swipe_tui.play.wipe.evening import WipeEvening
from swipe_tui.play.wipe.session import ARROWS
from swipe_tui.play.wipe.teammate import new_teammate
from swipe_tui.seats.player import Player
from swipe_tui.storage.codec import encode
from swipe_tui.storage.wipe_games import _read_setup
from swipe_tui.wipe.setup import Rules
from tests.play.wipe.sitting import Sitting, connect
from tests.wipe.games import NAMES


@pytest.fixture
def resources():
    resources = Resources()
    yield resources
    resources.store.close()


def gather(resources, *decks, players=2, cards=10, seed=None):
    seated = seat_by_name(resources, NAMES[:players])
    return WipeEvening(resources, Rules(cards), seated, *decks, seed=seed)


def deal(evening):
    evening.deal()
    return evening.latest.table


def deck(tmp_path, count, *more):
    path = tmp_path / "deck.txt"
    path.write_text("\n".join([*(f"card{letter}" for letter in ascii_uppercase[:count]), *more]))
    return str(path)


def win(game, secret):
    """Ann wipes the whole table from her phone. Returns every card that was dealt."""
    assert not game.give(0, *game.view(None).cards, secret=secret)
    game.wait(7)
    assert not game.key(1, Guess(secret)) and game.evening.stage == "results"
    return game.evening.latest.seen


def test_a_whole_evening(resources):
    game = Sitting(evening=WipeEvening(resources, seed=1))
    evening = game.evening
    assert game.key(None, Start()).reason is Why.NOBODY
    game.key(None, Join(Player("ann", "Ann")))
    assert game.key(None, Start()).reason is Why.ALONE
    game.key(None, Join(Player("bob", "Bob")))
    game.key(None, SetRules(Rules(cards=8, minutes=2, typed=True)))
    connect(evening, 0)
    assert not game.key(None, Start()) and game.view(None).paused
    game.key(None, Resume())
    first = win(game, "isthmus")
    assert evening.view(SCREEN).prompt.detail == "You cleared 8 cards in 0:07."

    assert not game.phone(0, Ready()) and evening.stage == "results"
    assert not game.key(1, Ready()) and evening.stage == "game"
    game.key(None, Resume())
    assert not game.give(1, game.view(None).cards[0], secret="trombonist")
    game.wait(10)
    left = game.view(None)

    game = game.come_back()
    evening = game.evening
    game.wait(500)
    view = game.view(None)
    assert (view.spread, view.wipes, view.left) == (left.spread, left.wipes, 110)
    assert evening.view(SCREEN).prompt.kind == "held"
    assert not game.key(None, Begin()) and not game.key(1, GiveUp())
    game.wait(111)
    assert evening.view(SCREEN).prompt.headline == "Time up"
    assert game.view(None).results.tonight == (1, 2) and first.isdisjoint(evening.latest.seen)

    assert not game.key(None, Gather()) and not game.key(None, Dismiss())
    assert evening.stage == "results" and not game.key(None, Gather())
    assert not game.key(None, Join(Player("cy", "Cy"))) and not game.key(None, Start())
    game.key(None, Resume())
    win(game, "zebrafish")
    view = game.view(None)
    assert [player.name for player in view.players] == ["Ann", "Bob", "Cy"]
    assert (view.rules.minutes, view.results.tonight) == (2, (2, 3))
    evening.close()
    with pytest.raises(InputError, match="no unfinished game"):
        resume(resources)


def test_a_game_in_the_first_store_can_be_resumed_and_finished(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "store-v1.db", home / "swipe.db")
    game = Sitting(evening=resume(Resources(), 3))
    assert game.view(None).begun and not game.key(None, Begin())
    game.wait(3600)
    assert game.view(None).results.tonight == (0, 1)


def test_the_teammates_typed_play_does_not_outstay_it():
    game = Sitting(1)
    game.give(0, "BAND", secret="guitar")
    game = game.come_back()
    assert game.view(None).rules.typed and not game.evening.view(SCREEN).night.typed


def test_the_teammate_does_not_play_with_two(resources):
    evening = gather(resources)
    evening.handle(SCREEN, Join(new_teammate(evening.players)), 0)
    assert evening.handle(SCREEN, Start(), 0).reason is Why.ONE_TEAMMATE


def test_a_deal_that_fails_says_why_and_leaves_everyone_seated(resources, tmp_path):
    evening = gather(resources, deck(tmp_path, 12), cards=16)
    assert evening.handle(SCREEN, Start(), 0)
    view = evening.view(SCREEN)
    assert "needs 17" in view.prompt.last_try and (view.stage, len(view.seats)) == ("gathering", 2)


def test_a_seed_gives_one_deal(resources):
    first, again, other = (deal(gather(resources, seed=seed)).cards for seed in (-5, -5, 6))
    assert first == again != other


def test_a_deck_is_used_up_before_any_card_comes_again(resources, tmp_path):
    evening = gather(resources, deck(tmp_path, 25))
    dealt = [card for _ in range(3) for card in deal(evening).cards]
    assert len(set(dealt[:25])) == 25
    assert set(dealt[25:]) <= set(dealt[:10])


def test_the_decks_in_settings_are_used_and_what_was_skipped_is_told(resources, tmp_path):
    resources.change("hand_deck", deck(tmp_path, 9, "mountain", "ice cream", "b4"))
    evening = gather(resources)
    setup = deal(evening).setup
    assert len(setup.hand_deck) == 11 and "MOUNTAIN" not in setup.table_deck
    assert "b4" in evening.notice


def test_a_game_with_a_card_of_two_words_can_be_resumed(resources, tmp_path):
    setup = deal(gather(resources, deck(tmp_path, 12, "ice cream"))).setup
    assert "ICE CREAM" in _read_setup(encode(setup)).table_deck


def test_too_small_a_deck_says_how_many_are_needed(resources, tmp_path):
    with pytest.raises(InputError, match="Table Cards has 12 cards, and this game needs 17"):
        deal(gather(resources, deck(tmp_path, 12), cards=16))


def test_one_file_can_be_both_decks(resources, tmp_path):
    path = deck(tmp_path, 26)
    setup = deal(gather(resources, path, path)).setup
    assert (
        len({*setup.table_deck, *setup.hand_deck}) == 26 == len(setup.table_deck + setup.hand_deck)
    )


def test_nobody_holds_an_arrow(resources):
    keys = {player.key for player in deal(gather(resources, players=8)).setup.players}
    assert len(keys) == 8 and keys.isdisjoint(ARROWS)
