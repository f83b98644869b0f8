import tracemalloc
from itertools import islice, product
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.seats.player import Handicap, Player
from swipe_tui.storage.game_file import export_game, read_game
from swipe_tui.swipe.events import Ruling, Shouted, Undone
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.growing import Growing
from swipe_tui.swipe.moves import (
    Challenge,
    End,
    Give,
    Leave,
    Outdefine,
    SetHandicap,
    SetTimer,
    Shout,
    TakeHint,
    Tie,
)
from swipe_tui.swipe.refusals import Reason
from tests.small_game import SmallDictionary, SmallGame

FAMILY = [Player("k", "Kid", handicap=Handicap(junior=True)), Player("d", "Dad")]


def play(game, move, now=0.0):
    return game.game.play(move, SmallDictionary(), now)


def test_ending_now_scores_the_table_as_it_stands_and_can_be_undone():
    game = SmallGame("TEAM")
    game.do("Bob: tea", "end now")
    assert game.table.winners == [1]
    assert game.refused("Di joins") == Reason.GAME_OVER
    game.do("undo")
    assert not game.table.over


def test_a_late_arrival_takes_the_last_seat_up_to_eight():
    game = SmallGame("TEAM")
    game.do("Di McKay joins", "di mckay: team")
    assert game.table.setup.name(game.table.turn) == "Di McKay"
    assert game.refused("ANN joins") == Reason.BAD_COMMAND
    game.do("E joins", "F joins", "G joins", "H joins")
    assert game.refused("I joins") == Reason.BAD_COMMAND
    game.do(*["undo"] * 6)
    assert game.refused("Di McKay: team") == Reason.BAD_COMMAND


def test_someone_who_leaves_keeps_their_words_but_cannot_act_or_win():
    game = SmallGame("TEAM", bag_size=4)
    game.do("Ann: team", "Ann leaves")
    for line in ("Ann: mate", "Ann challenges team", "Ann ends", "give team to Ann", "Ann leaves"):
        assert game.refused(line) == Reason.LEFT
    # Ann turned the last tile.
    game.do("Cy ends")
    assert game.racks[0] == "TEAM" and game.table.winners == [1, 2]
    game.do("undo", "Bob leaves")
    assert game.refused("Cy leaves") == Reason.BAD_COMMAND
    game.do("ann joins", "Ann: mate")
    assert game.table.present == [0, 2]


def test_turns_skip_an_empty_seat_and_the_passes_of_those_present_end_the_game():
    game = SmallGame("TEA", turns=True, bag_size=3)
    game.do("Ann leaves", "pass")
    assert (game.table.turn, game.table.over) == (2, False)
    game.do("pass")
    assert game.table.over


def test_a_given_word_brings_the_flip_only_if_it_was_the_latest_move():
    game = SmallGame("TEA", then="MM")
    game.do("Ann: tea", "give tea to Cy")
    assert (game.racks[2], game.table.turn, game.table.words[0].maker) == ("TEA", 2, 2)
    game.do("flip", "give tea to Bob")
    assert (game.racks[1], game.table.turn) == ("TEA", 0)


@pytest.mark.parametrize("word", ["ends", "joins", "leaves"])
def test_the_hosts_verbs_are_still_words(word):
    game = SmallGame(word.upper(), judging="table")
    game.do(f"Ann: {word}", f"give {word} to Cy", f"Bob challenges {word}")
    assert game.racks == ["", "", ""] and len(game.table.present) == 3


def test_every_ruling_can_be_overruled_after_flips_but_not_after_a_shout():
    game = SmallGame("XQZ", then="AXB", judging="table")
    game.do("Ann: xqz", "Bob challenges xqz", "flip 2", "overrule")
    assert (game.racks[0], game.table.pool) == ("XQZ", "AX")
    game = SmallGame("TEAXQZ")
    game.refused("Ann: xqz")
    game.do("Bob: tea")
    assert game.refused("overrule") == Reason.NOTHING_TO_OVERRULE


def test_a_junior_is_never_barred():
    game = SmallGame("TEAMN", players=FAMILY, judging="table")
    game.refused("Kid: zoo")
    game.do("Kid: taem", "Dad challenges taem as team", "Kid: net")
    game.refused("Dad challenges net")
    game.do("overrule")
    assert not game.table.bars


def test_a_juniors_bar_from_an_older_game_still_stands_and_is_undone():
    game = SmallGame("TEA", players=FAMILY).game
    game.record(Shouted(1.0, (Ruling(0, "ZOO", reason=Reason.MISSING_LETTERS),)))
    assert game.table.barred(0) == ["ZOO"]
    game.record(Undone(2.0))
    assert game.table.pool == "TEA" and not game.table.bars


def test_the_shield_stops_a_meanings_challenge_and_stays_with_the_junior():
    game = SmallGame("TEAM", players=FAMILY)
    play(game, Shout(0, "TEA"))
    assert play(game, Outdefine(1, "TEA", won=True), 5).reason == Reason.PROTECTED
    play(game, Give(1, "TEA"), 6)
    assert play(game, Shout(0, "TEAM"), 7).rulings[0].reason is None


@pytest.mark.parametrize(("unfiltered", "reason"), [(False, Reason.OFFENSIVE), (True, None)])
def test_a_junior_turns_offensive_words_off_unless_the_host_says_otherwise(unfiltered, reason):
    assert SmallGame("DAMN", players=FAMILY, unfiltered=unfiltered).refused("Dad: damn") == reason


@pytest.mark.parametrize(
    "move",
    [
        *(Shout(5, "TEA"), Shout(-1, "TEA"), Shout(0, 7), Tie(()), Tie((Shout(3, "TEA"),))),
        *(TakeHint(9), End(-1), Challenge(3, "TEA"), Outdefine("0", "TEA", True), Leave(3)),
        *(SetTimer("lunch", 3), SetTimer("first_letter", 0), SetTimer("auto_flip", float("nan"))),
        SetHandicap(0, Handicap(buzz_delay=-1)),
    ],
)
def test_a_move_that_makes_no_sense_is_refused(move):
    game = SmallGame("TEA")
    assert play(game, move).reason == Reason.BAD_COMMAND and len(game.game.events) == 3


def test_the_hosts_moves_are_exported_as_version_2_and_read_back(tmp_path):
    game = SmallGame("TEAM")
    game.do("Ann: tea", "Di joins", "give tea to Di", "Bob leaves")
    play(game, SetHandicap(3, Handicap(junior=True)))
    play(game, SetTimer("sit_out", 2))
    game.do("end now")
    (file := tmp_path / "game.txt").write_text(export_game("0" * 16, game.game), "utf-8")
    assert file.read_text("utf-8").startswith("swipe-game 2 ")
    assert read_game(file)[1].table == game.table
    assert game.table.setup.juniors == (3,) and game.table.setup.terms.timers == (("sit_out", 2),)


@pytest.mark.parametrize("reason", [Reason.MISSING_LETTERS, Reason.SIMULTANEOUS])
def test_memory_grows_in_step_with_the_bars_and_voids(reason):
    def memory(shouts):
        words = map("".join, islice(product(ascii_uppercase, repeat=3), shouts))
        events = [Shouted(0, (Ruling(0, word, reason=reason),)) for word in words]
        setup = SmallGame("").game.setup
        tracemalloc.start()
        Game(setup, events)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    assert memory(2000) < 6 * memory(500)


@given(st.lists(st.tuples(st.booleans(), st.frozensets(st.integers(0, 30), max_size=4))))
def test_a_growing_set_is_as_a_frozen_one(changes):
    ours, plain = Growing(), frozenset()
    for adding, items in changes:
        ours, plain = (ours | items, plain | items) if adding else (ours - items, plain - items)
        assert ours == plain and sorted(ours) == sorted(plain) and hash(ours) == hash(plain)
