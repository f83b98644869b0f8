import pytest

from swipe_tui.wipe.deck import Deck
from swipe_tui.wipe.events import Given, Guessed, Missed
from swipe_tui.wipe.moves import (
    Accept,
    Begin,
    Cycle,
    Give,
    GiveUp,
    Guess,
    Hint,
    Promote,
    Record,
    Tap,
    Undo,
)
from swipe_tui.wipe.refusals import Reason
from swipe_tui.wipe.setup import label
from tests.wipe.games import SPARE, TABLE, Round


def test_nothing_runs_out_while_everyone_is_thinking():
    game = Round(begun=False)
    game.wait(1000)
    assert game.give(0, "BAND").reason is Reason.NOT_BEGUN
    game.play(Begin())
    game.wait(299)
    assert not game.table.over
    game.wait(1)
    assert game.table.over and not game.table.won


def test_a_guessed_wipe_discards_its_cards_and_the_rest_keep_their_letters():
    game = Round()
    game.give(0, "MOUNTAIN", "BAND", "STATUE")
    game.play(Accept(0))
    assert game.table.cards == list(TABLE[3:])
    assert game.table.label_of("APPLE") == "D"
    assert game.table.hands == (("SWEET",), ("COLD",))


@pytest.mark.parametrize("ending", [lambda game: game.wait(30), lambda game: game.play(GiveUp(0))])
def test_a_failed_wipe_returns_its_cards_and_costs_one_more(ending):
    game = Round(typed=True)
    game.give(0, "BAND", secret="rock")
    ending(game)
    assert game.table.cards == [*TABLE, "CASTLE"]
    assert game.table.hands[0] == ("SWEET",)
    assert game.give(1, "BAND", secret="rocks").reason is Reason.USED


def test_cycling_costs_a_card_and_is_refused_only_in_ones_own_wipe():
    game = Round()
    game.give(0, "BAND")
    assert game.play(Cycle(0)).reason is Reason.ALREADY_GIVING
    game.play(Cycle(1))
    assert (game.table.hands[1], game.table.cards[-1]) == (("SWEET",), "CASTLE")


@pytest.mark.parametrize(
    ("secret", "reason"),
    [
        ("ice cream", Reason.NOT_ONE_WORD),
        ("", Reason.NOT_ONE_WORD),
        ("-", Reason.NOT_ONE_WORD),
        ("x" * 31, Reason.NOT_ONE_WORD),
        ("apples", Reason.ON_A_CARD),
        ("hard", Reason.ON_A_CARD),
        ("cold", Reason.ON_A_CARD),
    ],
)
def test_a_secret_is_refused_without_being_repeated(secret, reason):
    refusal = Round(typed=True).give(0, "BAND", secret=secret)
    assert refusal.reason is reason
    assert len(secret) < 2 or secret.upper() not in refusal.message.upper()


@pytest.mark.parametrize(("secret", "guess"), [("yo-yo", "YOYOS"), ("U.F.O.", "ufo"), ("ёж", "Ёж")])
def test_case_hyphens_and_plurals_do_not_matter(secret, guess):
    game = Round(typed=True)
    game.give(0, "BAND", secret=secret)
    assert isinstance(game.play(Guess(guess)), Guessed)


def test_a_hidden_card_and_the_other_secret_are_not_given_away_by_a_refusal():
    game = Round(6, typed=True, hidden=True)
    assert isinstance(game.give(0, "BAND", secret="cold"), Given)
    assert game.give(2, "APPLE", secret="hard").reason is Reason.ON_A_CARD
    assert isinstance(game.give(2, "APPLE", secret="cold"), Given)


def test_a_near_miss_is_left_to_the_giver():
    game = Round(typed=True)
    game.give(0, "BAND", secret="rock")
    assert game.play(Guess("rocky")) == Missed(0, "ROCKY", (0,))
    game.play(Guess("stone"))
    (wipe,) = game.table.wipes
    assert (wipe.misses, wipe.near) == (("ROCKY", "STONE"), "ROCKY")


def test_the_giver_may_tap_reorder_and_hint_once():
    game = Round()
    game.give(0, "MOUNTAIN", "BAND", "STATUE")
    for move in (Tap("BAND"), Tap("HARD"), Promote("STATUE"), Hint(0, "thing")):
        game.play(move)
    assert game.play(Hint(0, "place")).reason is Reason.ONE_HINT
    assert game.play(Tap("APPLE")).reason is Reason.NO_WIPE
    (wipe,) = game.table.wipes
    assert wipe.clue == ("HARD", "STATUE", "MOUNTAIN", "BAND")
    assert (wipe.taps, wipe.hint) == (("BAND", "HARD"), "thing")


def test_a_wipe_needs_the_givers_own_card_and_table_cards_that_are_there():
    game = Round()
    assert game.give(0).reason is Reason.NO_CARDS
    assert game.give(0, "TIGER").reason is Reason.NO_SUCH_CARD
    assert game.give(0, "BAND", "BAND").reason is Reason.NO_SUCH_CARD
    assert game.play(Give(0, "COLD", ("BAND",))).reason is Reason.NO_SUCH_CARD


def test_a_second_wipe_needs_six_players_and_other_cards():
    five, six = Round(5), Round(6)
    for game in (five, six):
        game.give(0, "BAND")
    assert five.give(1, "APPLE").reason is Reason.NO_FREE_LANE
    assert six.give(0, "APPLE").reason is Reason.ALREADY_GIVING
    assert six.give(1, "BAND").reason is Reason.LOCKED
    six.wait(10)
    six.give(1, "APPLE")
    assert six.give(2, "RIVER").reason is Reason.NO_FREE_LANE
    six.wait(20)
    assert [(wipe.lane, wipe.ends) for wipe in six.table.wipes] == [(1, 40)]


def test_an_empty_centre_is_no_win_until_the_last_wipe_is_guessed():
    game = Round(6)
    game.give(0, *TABLE[:4])
    game.give(1, *TABLE[4:])
    game.play(Accept(1))
    assert not game.table.over
    game.wait(12)
    game.play(Accept(0))
    assert game.table.won and game.table.elapsed(99) == 12
    assert game.play(Cycle(0)).reason is Reason.GAME_OVER


@pytest.mark.parametrize(("late", "won"), [(1.9, True), (2.0, False)])
def test_two_seconds_are_left_to_record_a_guess(late, won):
    game = Round()
    game.wait(290)
    game.give(0, *TABLE)
    game.wait(10)
    assert game.play(Cycle(1)).reason is Reason.OUT_OF_TIME
    game.wait(late)
    game.play(Accept(0))
    assert (game.table.over, game.table.won, game.table.elapsed(999)) == (True, won, 300)


def test_an_untimed_game_keeps_its_sand_timers():
    game = Round(minutes=0)
    game.give(0, "BAND")
    game.wait(10_000)
    assert (game.table.over, len(game.table.cards)) == (False, 9)


def test_an_empty_deck_takes_its_discards_and_then_deals_nothing():
    game = Round()
    game.give(0, "BAND")
    game.play(Accept(0))
    for _ in range(20):
        game.play(Cycle(0))
    assert sorted(game.table.cards) == sorted(TABLE + SPARE)


def test_a_swap_gives_a_different_card_if_there_is_one():
    assert Deck((), 1, ("COLD",)).swap(["HARD"])[0] == ("COLD",)
    assert Deck(("COLD",), 1).swap(["HARD", "WET"])[0][0] == "COLD"


def test_a_recorded_word_is_used_and_can_be_mended():
    game = Round()
    assert game.play(Record("rock")).reason is Reason.NO_WIPE
    game.give(0, "BAND")
    game.play(Accept(0))
    game.play(Record("rok"))
    game.play(Record("rock"))
    game.give(1, "APPLE")
    game.play(GiveUp(0))
    assert game.play(Record("rocks")).reason is Reason.USED
    assert game.table.used == ["ROCK"]


def test_undo_brings_a_wipe_back_with_the_sand_it_had_and_leaves_the_other_running():
    game = Round(6)
    game.give(0, "BAND")
    game.give(1, "APPLE")
    game.wait(10)
    game.play(Accept(0))
    game.wait(4)
    game.play(Undo())
    assert [wipe.ends for wipe in game.table.wipes] == [34, 30]
    assert (game.table.cards, game.table.elapsed(game.now)) == (list(TABLE), 14)


def test_undoing_time_up_leaves_time_to_say_that_it_was_guessed():
    game = Round()
    game.give(0, "BAND")
    game.wait(31)
    game.play(Undo())
    game.wait(4)
    assert isinstance(game.play(Accept(0)), Guessed)
    assert len(game.table.cards) == 7


def test_a_win_can_be_undone_but_a_loss_cannot():
    game = Round()
    assert game.play(Undo()).reason is Reason.NOTHING_TO_UNDO
    game.give(0, *TABLE)
    game.play(Accept(0))
    game.play(Undo())
    assert not game.table.over
    game.wait(400)
    assert game.play(Undo()).reason is Reason.GAME_OVER


def test_no_label_starts_another():
    labels = [label(place) for place in range(80)]
    assert labels[24:27] == ["Y", "ZA", "ZB"]
    assert not [(a, b) for a in labels for b in labels if a is not b and b.startswith(a)]


@pytest.mark.parametrize("number", [-1, 2, 99])
def test_a_seat_lane_or_hint_that_does_not_exist_is_refused(number):
    game = Round()
    game.give(0, "BAND")
    for move in (Cycle(number), Give(number, "COLD", ("APPLE",))):
        assert game.play(move).reason is Reason.NO_SUCH_PLAYER
    for move in (Accept(number), GiveUp(number), Hint(number, "thing")):
        assert game.play(move).reason is Reason.NO_WIPE
    assert game.play(Hint(0, number)).reason is Reason.NO_SUCH_HINT
