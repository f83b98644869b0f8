from dataclasses import replace

import pytest

from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe.awards import MENTION, awards
from swipe_tui.play.swipe.catch_up import suggestions
from swipe_tui.play.swipe.group import again, group_of, still_there
from swipe_tui.play.swipe.night import Night
from swipe_tui.seats.player import Handicap, Player
from swipe_tui.storage import nights, roster
from swipe_tui.storage.journal import latest_unfinished
from swipe_tui.swipe.moves import EndNow, Flip, Join, Leave, Shout, Undo
from swipe_tui.swipe.refusals import Refusal
from swipe_tui.swipe.setup import HouseRules, Terms

THE_END = (EndNow(),)


@pytest.fixture
def night():
    return Night(Resources(), hosted=True, placing=True, catch_up=True)


def seats(night, names="Ann Bob Cy", bots=(), **changes):
    players = seat_by_name(night.resources, names.split(), bots)
    return [replace(player, **changes.get(player.name, {})) for player in players]


def play(night, words, players=None, then=THE_END, **rules):
    """Each seat makes its word, or with a dash none."""
    rules = HouseRules(sets=3, judging="table", **rules)
    order = words.replace(" ", "").replace("-", "")
    session = night.deal(players or seats(night), rules, Terms(), 1, order)
    moves = []
    for seat, word in enumerate(words.split()):
        moves += [*[Flip()] * len(word), Shout(seat, word, ())] * (word != "-")
    for move in (*moves, *then):
        assert not isinstance(session.recorder.play(move), Refusal)
    session.close()


def placings(night):
    return {row.player.name: row.placing for row in night.standings()}


def suggested(night):
    return {each.player.name: each.player.handicap for each in suggestions(night)}


def test_level_sides_share_a_place_and_a_team_takes_one(night):
    players = seats(night, "Ann Bob Cy Di Ed", Ann={"team": "A"}, Bob={"team": "A"})
    play(night, "QUIZ - CAT ACT TEA", players)
    assert placings(night) == {"Ann": 10, "Bob": 10, "Cy": 8, "Di": 8, "Ed": 5}


def test_someone_who_left_takes_no_place_from_those_who_stayed(night):
    play(night, "QUIZ CAT TEA", then=[Leave(0), EndNow()])
    assert placings(night) == {"Bob": 10, "Cy": 8, "Ann": 0}


def test_steady_seconds_can_take_a_night_which_is_then_history(night):
    night.best_of, players = 3, seats(night, "Ann Bob Cy Di Ed Flo")
    play(night, "QUIZ FOX CAT DOT TIN TEA", players)
    play(night, "QUIZ FOX CAT DOT TIN TEA", players)
    assert not night.decided
    play(night, "- QUIZ CAT DOT TIN TEA", players)
    store = night.resources.store
    assert night.decided and nights.history(store) == []
    Night.load(night.resources, night.id).close()
    ((_, games, champions, order),) = nights.history(store)
    assert (games, champions, order[:2]) == (3, [players[1]], [players[1], players[0]])
    assert nights.champions(store) == [(players[1], 1)]
    roster.remove(store, players[1])
    assert nights.history(store)[0].champions == nights.champions(store) == []


def test_everyone_who_ties_is_named_and_everyone_with_a_word_gets_an_award(night):
    play(night, "QUICK TRAIN CAT DOT -", seats(night, "Ann Bob Cy Di Ed"))
    given = awards(list(night.cards.values()))
    assert [each.player.name for each in given if each.title == "Longest word"] == ["Ann", "Bob"]
    assert {each.player.name for each in given} == {"Ann", "Bob", "Cy", "Di"}


def test_whoever_leads_at_nothing_gets_a_mention_and_a_bot_gets_nothing(night):
    more = [*[Flip()] * 3, Shout(0, "DOG", ()), EndNow()]
    night_players = seats(night, "Ann Bob", bots=[1])
    session = night.deal(night_players, HouseRules(), Terms(), 1, "QUIZTEAFLOWERDOG")
    for move in [*[Flip()] * 13, Shout(0, "QUIZ"), Shout(1, "TEA"), Shout(2, "FLOWER"), *more]:
        session.recorder.play(move)
    given = awards(list(night.cards.values()))
    assert [(a.title, a.text) for a in given if a.player.name != "Ann"] == [(MENTION, "TEA")]


def test_catch_up_goes_a_step_at_a_time_and_comes_off_again(night):
    play(night, "QUIZ FOX TEA")
    assert suggested(night) == {"Ann": Handicap(0.25), "Cy": Handicap(extra_time=2)}
    slowed = seats(night, Ann={"handicap": Handicap(1.0)})
    play(night, "QUIZ CAT ACT", slowed)
    assert suggested(night) == {"Ann": Handicap(1.0, min_length=4)}
    play(night, "DOT CAT ACT", slowed)
    assert suggested(night) == {"Ann": Handicap(0.5)}


def test_catch_up_spares_juniors_bots_and_close_games_and_knows_when_there_is_no_race(night):
    play(night, "QUIZ CAT ACT", seats(night, Ann={"handicap": Handicap(junior=True)}))
    assert suggested(night) == {}
    play(night, "CAT ACT QUIZ", seats(night, "Ann Bob", bots=[1]))
    assert suggested(night) == {}
    play(night, "CAT ACT DOT")
    assert suggested(night) == {}
    play(night, "QUIZ CAT ACT")
    night.latest = night.latest._replace(rules=HouseRules(turns=True))
    assert suggested(night) == {"Ann": Handicap(min_length=4)}


def test_the_group_is_whoever_was_there_at_the_end_without_tonights_catch_up(night):
    play(night, "QUIZ CAT ACT")
    slowed = seats(night, Ann={"handicap": Handicap(0.25)})
    play(night, "CAT - -", slowed, [Join(Player("di", "Di")), Leave(1), EndNow()], bag_size=30)
    store = night.resources.store
    fresh = again(night.resources, nights.latest_contest(store))
    assert [(p.name, p.handicap) for p in fresh.latest.players] == [
        (name, Handicap()) for name in ("Ann", "Cy", "Di")
    ]
    assert (fresh.played, fresh.placing, fresh.latest.rules.bag_size) == (0, True, 30)
    for player in fresh.latest.players[:2]:
        roster.remove(store, player)
    assert group_of(store, nights.latest_contest(store)) == ()


def test_a_game_to_resume_names_those_who_joined_it(night):
    play(night, "CAT - -", then=[Join(Player("di", "Di")), Join(Player("ed", "Ed")), Undo()])
    store = night.resources.store
    names = [player.name for player in still_there(store, latest_unfinished(store))]
    assert names == ["Ann", "Bob", "Cy", "Di"]
