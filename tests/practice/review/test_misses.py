from dataclasses import replace

import pytest

from swipe_tui.bots.simulate import play_out
from swipe_tui.bots.solver import solve
from swipe_tui.practice.review import misses
from swipe_tui.practice.review.misses import LEAST_LAY, MOST_MISSED, find_misses, missed_plays
from swipe_tui.seats.player import Handicap
from swipe_tui.swipe.game import Game
from swipe_tui.swipe.moves import Challenge, End, Shout
from swipe_tui.swipe.rules import decide
from swipe_tui.swipe.setup import HouseRules, deal
from swipe_tui.words.commonness import is_common
from swipe_tui.words.dictionary import Dictionary
from swipe_tui.words.offensive import offensive_words
from tests.bots.tables import dictionary_of, seats
from tests.practice.scripts import ANN, BOB, scripted


def missed(script, words="READ DREAM", **options):
    dictionary = dictionary_of(words)
    found = missed_plays(scripted(script, dictionary, **options), dictionary)
    return {one.play.word: one for one in found}


def test_a_play_that_outlasts_several_positions_is_one_entry():
    found = missed("READ 0:READ M 5 Q 7 Z 8 end")
    assert list(found) == ["DREAM"]
    dream = found["DREAM"]
    assert round(dream.lay) == 20
    assert (dream.step, dream.table.pool) == (6, "M")
    assert dream.seats == (1, 0)
    assert (dream.play.points, dream.play.gain) == (16, 26)


@pytest.mark.parametrize(
    "script",
    [
        "READ 0:READ M 3 end",
        "READ 0:READ M 30 1:DREAM end",
        "READ 0:READ M 30 1:ARMED end",
        "READ 0:READ MY 30 1:DREAMY end",
        "READ 0:READ M 30 Y 1:READY EADRM 0:DREAM end",
    ],
)
def test_a_play_that_flashed_by_or_was_made_or_bettered_is_not_missed(script):
    assert "DREAM" not in missed(script, "READ DREAM ARMED DREAMY READY")


def test_a_lesser_word_from_the_same_chance_still_misses_the_better():
    assert "DREAM" in missed("READ 0:READ M 30 1:DARE end", "READ DARE DREAM")


def test_words_from_one_chance_are_folded_into_the_best():
    found = missed("READ 0:READ M 30 end", "READ DARE DEAR DREAM")
    assert list(found) == ["DREAM"]
    assert found["DREAM"].variants == ("DEAR", "DARE")


def test_pool_words_are_one_chance_only_if_they_need_the_same_tiles():
    assert set(missed("CATDOG 30 end", "CAT ACT DOG")) == {"ACT", "DOG"}


def test_an_everyday_word_comes_before_a_rare_one_that_scores_more():
    assert list(missed("CATZYMURGY 30 end", "CAT ZYMURGY")) == ["CAT", "ZYMURGY"]


def test_an_offensive_word_is_never_offered():
    word = min(word for word in offensive_words() if len(word) > 3)
    assert list(missed(f"{word}CAT 30 end", f"{word} CAT")) == ["CAT"]


def test_a_barred_seat_could_not_have_had_it():
    assert missed("READ 0:READ 1:DREAM M 30 end")["DREAM"].seats == (0,)


def test_nor_could_a_seat_that_must_make_longer_words():
    tall = replace(ANN, handicap=Handicap(min_length=6))
    assert missed("DREAM 30 end", "DREAM", players=(tall, BOB))["DREAM"].seats == (1,)


def test_a_juniors_new_word_is_open_only_to_its_own_side():
    players = replace(ANN, handicap=Handicap(junior=True)), BOB
    assert missed("READ 0:READ M 10 end", players=players)["DREAM"].seats == (0,)


def test_in_pass_and_play_only_those_whose_turn_it_was_could():
    found = missed("CAT 1 pass 30 pass", "CAT", turns=True)
    assert found["CAT"].seats == (1,)
    assert found["CAT"].table.turn == 1


def test_people_come_before_bots():
    assert missed("READ 0:READ M 30 end", players=(ANN, replace(BOB, bot=3)))["DREAM"].seats[0] == 0


def test_time_on_a_table_that_was_undone_does_not_count():
    found = missed("READ 0:READ M 5 1:DARE 60 undo 5 end", "READ DARE DREAM")
    assert round(found["DREAM"].lay) == 10


def test_an_unfinished_game_keeps_the_plays_now_on_its_table_secret():
    words = "READ DREAM CAT MAT"
    assert not missed("READ 0:READ M 30 CAT 0:CAT 30 Q", "READ DREAM CAT", more="Z")
    assert "DREAM" in missed("READ 0:READ M 30 AT 0:MAT", words, more="Z")
    assert not missed("READ 0:READ MS 30 AT 0:SAT", "READ DREAM DREAMS SAT", more="Z")


def test_a_game_in_which_nothing_happened_has_nothing_missed():
    assert find_misses(scripted("", more="A"), Dictionary()) == ([], "")


@pytest.mark.parametrize(
    "rules",
    [{}, {"turns": True}, {"pool_cap": 8}, {"merge": True, "tiles": "scrabble", "bag_size": 40}],
)
def test_everything_reported_from_a_whole_game_was_legal(rules):
    dictionary = Dictionary()
    game = play_out(deal(seats(2, 2, 1), HouseRules(**rules), 5), dictionary, 5)
    found = missed_plays(game, dictionary)
    assert 5 < len({one.play.word for one in found}) == len(found) <= MOST_MISSED
    commonest_first = [is_common(one.play.word) for one in found]
    assert commonest_first == sorted(commonest_first, reverse=True)
    for one in found:
        assert one.lay >= LEAST_LAY
        assert one.table == game.steps[one.step - 1].after
        for word in (one.play.word, *one.variants):
            shout = Shout(one.seats[0], word, tuple(old.text for old in one.play.source))
            assert decide(one.table, shout, dictionary, one.at).rulings[0].reason is None

    for length in range(10, len(game.events) - 1, 17):
        part = Game(game.setup, game.events[:length])
        there = {play.word for play in solve(part.table, 0, dictionary).plays}
        told = {w for one in missed_plays(part, dictionary) for w in (one.play.word, *one.variants)}
        assert not told & there


def test_a_search_that_is_cut_short_says_so(monkeypatch):
    game = scripted("READ 0:READ M 9 CAT 1:CAT S 9 DOG 0:DOG 9 end")
    assert not find_misses(game, Dictionary()).left_out
    monkeypatch.setattr(misses, "_POOL_WORDS", 8)
    assert "left out" in find_misses(game, Dictionary()).left_out
    monkeypatch.setattr(misses, "_MOST_POSITIONS", 2)
    assert "only 2 of its 4" in find_misses(game, Dictionary()).left_out


def test_alone_a_step_towards_a_better_word_misses_nothing():
    script = "CUTE 0:CUTE APRD 9 0:ACUTE {} end"
    alone = {"players": (ANN,), "lengthening_bonus": 10}
    assert "CAPTURED" in words(scripted(script.format(""), **alone), source="CUTE")
    assert not words(scripted(script.format("0:CURATE 0:CAPTURE"), **alone), source="CUTE")


def test_a_word_that_a_challenge_struck_out_was_no_chance():
    game = scripted("READ 0:READ M 1:DEARM", judging="table")
    game.play(Challenge(0, "DEARM"), Dictionary(), 30)
    game.play(End(game.table.last_flipper), Dictionary(), 40)
    assert words(game, source="READ") and not words(game, source="DEARM")


def words(game, source):
    plays = [missed.play for missed in missed_plays(game, Dictionary())]
    return [play.word for play in plays if [old.text for old in play.source] == [source]]
