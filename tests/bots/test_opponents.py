from dataclasses import replace
from math import inf
from statistics import mean

import pytest

from swipe_tui import play_out
from swipe_tui.bots.mind import MISSED_FOR
from swipe_tui.bots.opponents import Bots
from swipe_tui.seats.player import Handicap
from swipe_tui.swipe.effects import apply
from swipe_tui.swipe.events import Shouted
from swipe_tui.swipe.moves import Challenge, End, Flip, Pass, Shout
from swipe_tui.swipe.rules import decide
from swipe_tui.words.dictionary import Dictionary
from tests.bots.tables import dictionary_of, position, seats

WORDS = dictionary_of("CAT DOG DEAR DARE DREAM CHAR CHARM RAIN RAINS CWM SHIT BOW RAINBOW")
SEEDS = range(30)


def against(level, pool, *racks, **options):
    """A person in the first seat, with tiles still to turn unless told otherwise."""
    return position(pool, *racks, **{"players": seats(0, level), "face_down": "Q", **options})


def watching(table, seed=0, words=WORDS):
    bots = Bots(table.setup, words, seed)
    bots.watch(table, 0.0)
    return bots


def next_move(bots, until=inf):
    while (now := bots.due) is not None and now <= until:
        if move := bots.act(now):
            return now, move
    return inf, None


def first_moves(table, until=inf, words=WORDS):
    return [next_move(watching(table, seed, words), until) for seed in SEEDS]


def words_shouted(table, until=inf):
    return [move.word for _, move in first_moves(table, until) if move]


def test_nothing_is_due_without_bots_or_with_nothing_to_do():
    assert watching(position("CAT")).due is None
    assert watching(replace(against(5, "CAT"), over=True)).due is None
    bots = watching(against(5, "XQZ"))
    assert next_move(bots) == (inf, None)
    assert bots.due is None


def test_it_lets_the_screen_paint_and_does_nothing_early():
    bots = watching(against(5, "CAT"))
    assert bots.due >= 0.05
    bots.act(bots.due)
    due = bots.due
    assert (bots.act(due - 0.01), bots.due) == (None, due)
    assert bots.act(due) == Shout(1, "CAT", ())


def test_each_level_is_quicker_and_a_child_has_time():
    times = [
        [at for at, move in first_moves(against(level, "CAT"), MISSED_FOR) if move]
        for level in range(1, 6)
    ]
    assert min(times[0]) >= 7
    assert list(map(mean, times)) == sorted(map(mean, times), reverse=True)


def test_a_crowded_table_slows_it():
    def usual_time(table):
        return mean(at for at, _ in first_moves(table, MISSED_FOR) if at < inf)

    assert usual_time(against(4, "CAT", "ZZZ " * 40)) > 1.2 * usual_time(against(4, "CAT"))


def test_only_the_top_level_knows_rare_words_and_none_is_rude():
    assert words_shouted(against(3, "CWM")) == []
    assert "CWM" in words_shouted(against(5, "CWM"))
    assert words_shouted(against(5, "HITS")) == []


def test_a_missed_play_is_not_rolled_again_at_each_flip():
    table = against(1, "CAT")
    seed = next(seed for seed in SEEDS if not next_move(watching(table, seed), MISSED_FOR)[1])
    bots = watching(table, seed)
    for flips in range(1, 13):
        assert next_move(bots, until=3 * flips) == (inf, None)
        bots.watch(replace(table, pool="CAT" + "Z" * flips), 3 * flips)


def test_overdue_bots_react_afresh_and_apart():
    table = position("CAT", players=seats(0, 5, 5, 5), face_down="Q")
    bots = watching(table)
    next_move(bots, until=0.3)
    bots.watch(table, 200.0)
    times = [next_move(bots)[0] for _ in range(3)]
    assert 200.4 <= times[0] < times[1] < times[2] < 203


def test_thinking_that_is_interrupted_loses_nothing():
    table = against(5, "SETAIRNOL", "DEAR LINE STONE")
    bots = watching(table, words=Dictionary())
    for _ in range(20):
        assert bots.act(bots.due) is None
        bots.watch(table, 0.0)
    at, move = next_move(bots)
    assert decide(table, move, Dictionary(), at).rulings[0].reason is None


def test_it_never_bluffs_even_where_a_bluff_would_stand():
    assert words_shouted(against(5, "S", "RAIN", judging="table")) == []


def test_it_keeps_to_voids_bars_and_its_own_handicap():
    table = against(5, "CAT")
    assert words_shouted(replace(table, void=frozenset({"CAT"}))) == []
    assert words_shouted(replace(table, bars=frozenset({(1, "CAT")}))) == []
    person, bot = seats(0, 5)
    table = against(5, "CAT", players=(person, replace(bot, handicap=Handicap(min_length=4))))
    assert words_shouted(table) == []


def test_it_waits_out_a_juniors_shield():
    person, bot = seats(0, 5)
    table = against(5, "M", "DEAR", players=(replace(person, handicap=Handicap(junior=True)), bot))
    assert 20 <= min(at for at, _ in first_moves(table)) < 25


def test_only_high_levels_make_a_steal_that_is_open_to_a_vote():
    assert WORDS.compare("RAIN", "RAINBOW").open_to_vote
    assert "RAINBOW" not in words_shouted(against(3, "BOW", "RAIN"))
    assert "RAINBOW" in words_shouted(against(5, "BOW", "RAIN"))


def test_only_higher_levels_defend_with_an_anagram():
    assert words_shouted(against(2, "", "", "DEAR")) == []
    assert words_shouted(against(5, "", "", "DEAR")).count("DARE") > 0.8 * len(SEEDS)


def test_it_merges_words_where_that_is_allowed():
    def shouts(merge):
        table = against(5, "D", "GUN ONE", merge=merge)
        return {move for _, move in first_moves(table, words=dictionary_of("DUNGEON")) if move}

    assert (shouts(True), shouts(False)) == ({Shout(1, "DUNGEON", ("GUN", "ONE"))}, set())


def test_a_champion_prefers_the_steal_to_the_easier_word():
    assert words_shouted(against(5, "CATM", "CHAR")).count("CHARM") > 0.7 * len(SEEDS)


@pytest.mark.parametrize("level", [1, 5])
def test_it_flips_on_its_own_turn_after_a_fair_pause(level):
    at, move = next_move(watching(against(level, "XQZ", turn=1)))
    assert move == Flip()
    assert 3 <= at <= 5


def test_it_gives_people_time_before_ending_and_then_waits_out_the_last_chance():
    table = against(5, "XQZ", face_down="", turn=1)
    bots = watching(table)
    at, move = next_move(bots)
    assert (move, at >= 15) == (End(1), True)
    bots.watch(table, at)
    assert next_move(bots, until=at + 10) == (inf, None)
    assert next_move(watching(against(5, "XQZ", face_down="", turn=0))) == (inf, None)


@pytest.mark.parametrize("bluff", ["TAC", "RAINS"])
def test_higher_levels_challenge_more_bluffs(bluff):
    def caught(level):
        table = against(level, "", "RAIN", judging="table")
        table = replace(table, pool="TAC" if bluff == "TAC" else "S")
        table = apply(table, decide(table, Shout(0, bluff), WORDS))
        words = dictionary_of("RAIN RAINS")
        return [move for _, move in first_moves(table, words=words)].count(Challenge(1, bluff))

    assert 0 < caught(1) < caught(3) < caught(5)


def test_sound_words_and_a_teammates_bluffs_go_unchallenged():
    assert not any(move for _, move in first_moves(against(5, "", "DOG", judging="table")))
    team = tuple(replace(player, team="Reds") for player in seats(0, 5))
    table = against(5, "", "ZZZ", judging="table", players=team)
    assert not any(move for _, move in first_moves(table))


def test_a_challenge_that_people_undo_is_not_made_again():
    table = against(5, "", "ZZZ", judging="table")
    bots = watching(table)
    at, move = next_move(bots)
    bots.watch(apply(table, decide(table, move, WORDS)), at)
    next_move(bots)
    bots.watch(table, at + 5)
    assert next_move(bots) == (inf, None)


def test_in_pass_and_play_it_flips_makes_words_and_passes_on_its_own_turn():
    assert watching(against(5, "CAT", turns=True)).due is None
    table = against(5, "", face_down="CATS", turn=1, turns=True)
    bots, moves = watching(table), []
    while (step := next_move(bots))[1]:
        moves.append(step)
        table = apply(table, decide(table, step[1], WORDS))
        bots.watch(table, step[0])
    assert moves == list(enumerate([Flip(), Flip(), Flip(), Shout(1, "CAT", ()), Pass()], 1))


def test_a_beginner_mostly_makes_words_from_the_pool_and_a_champion_mostly_steals():
    def pool_share(level, rival):
        games = (play_out([level, rival], seed=seed) for seed in range(3))
        shouts = (each for game in games for each in game.events if isinstance(each, Shouted))
        rulings = (ruling for each in shouts for ruling in each.rulings)
        return mean(not each.taken for each in rulings if each.seat == 0 and not each.reason)

    assert pool_share(1, 2) > 0.65 > 0.45 > pool_share(5, 4)
