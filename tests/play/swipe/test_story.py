from dataclasses import replace

import pytest

from swipe_tui.play.commands import SCREEN
from swipe_tui.play.resources import Resources
from swipe_tui.play.seating import seat_by_name
from swipe_tui.play.swipe.awards import MENTION, awards
from swipe_tui.play.swipe.catch_up import suggestions
from swipe_tui.play.swipe.commands import Plan
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.play.swipe.night import Night, present
from swipe_tui.play.swipe.resuming import group_of, play_again, still_there
from swipe_tui.seats.player import Handicap, Player
from swipe_tui.storage import nights, roster
from swipe_tui.storage.journal import unfinished
from swipe_tui.swipe.moves import EndNow, Flip, Join, Leave, Shout, Undo
from swipe_tui.swipe.refusals import Refusal
from swipe_tui.swipe.scorecard import Series
from swipe_tui.swipe.setup import HouseRules

THE_END = (EndNow(),)


class Story:
    """A night whose games are given as moves."""

    def __init__(self):
        self.resources = Resources()
        self.store = self.resources.store
        self.night = Night(Series(hosted=True, placing=True, catch_up=True))

    def seats(self, names="Ann Bob Cy", bots=(), **changes):
        players = seat_by_name(self.resources, names.split(), bots)
        return [replace(player, **changes.get(player.name, {})) for player in players]

    def play(self, words, players=None, then=THE_END, **rules):
        """Each seat makes its word, or with a dash none."""
        moves = []
        for seat, word in enumerate(words.split()):
            if word != "-":
                moves += [*[Flip()] * len(word), Shout(seat, word, ())]
        rules = HouseRules(sets=3, judging="table", **rules)
        order = words.replace(" ", "").replace("-", "")
        self.record(players or self.seats(), Plan(rules, seed=1, order=order), [*moves, *then])

    def record(self, players, plan, moves):
        evening = SwipeEvening(self.resources, plan, players, self.night)
        evening.deal()
        for move in moves:
            assert not isinstance(evening.game.recorder.play(move), Refusal)
        evening.close()

    def placings(self):
        return {row.player.name: row.placing for row in self.night.standings()}

    def awards(self):
        return awards(list(self.night.scorecards.values()))

    def suggested(self, **rules):
        found = suggestions(self.night, present(self.night.latest), Plan(HouseRules(**rules)))
        return {each.player.name: each.player.handicap for each in found}


@pytest.fixture
def story():
    return Story()


def test_level_sides_share_a_place_and_a_team_takes_one(story):
    players = story.seats("Ann Bob Cy Di Ed", Ann={"team": "A"}, Bob={"team": "A"})
    story.play("QUIZ - CAT ACT TEA", players)
    assert story.placings() == {"Ann": 10, "Bob": 10, "Cy": 8, "Di": 8, "Ed": 5}


def test_someone_who_left_takes_no_place_from_those_who_stayed(story):
    story.play("QUIZ CAT TEA", then=[Leave(0), EndNow()])
    assert story.placings() == {"Bob": 10, "Cy": 8, "Ann": 0}


def test_steady_seconds_can_take_a_night_which_is_then_history(story):
    night = story.night = Night(Series(3, hosted=True, placing=True))
    players = story.seats("Ann Bob Cy Di Ed Flo")
    story.play("QUIZ FOX CAT DOT TIN TEA", players)
    story.play("QUIZ FOX CAT DOT TIN TEA", players)
    assert not night.decided
    story.play("- QUIZ CAT DOT TIN TEA", players)
    store = story.store
    assert night.decided and nights.history(store) == []
    Night.load(store, night.id).end(store)
    ((_, games, champions, order),) = nights.history(store)
    assert (games, champions, order[:2]) == (3, [players[1]], [players[1], players[0]])
    assert nights.champions(store) == [(players[1], 1)]
    roster.erase(store, players[1])
    assert nights.history(store)[0].champions == nights.champions(store) == []


def test_everyone_who_ties_is_named_and_everyone_with_a_word_gets_an_award(story):
    story.play("QUICK TRAIN CAT DOT -", story.seats("Ann Bob Cy Di Ed"))
    given = story.awards()
    assert [each.player.name for each in given if each.title == "Longest word"] == ["Ann", "Bob"]
    assert {each.player.name for each in given} == {"Ann", "Bob", "Cy", "Di"}


def test_whoever_leads_at_nothing_gets_a_mention_and_a_bot_gets_nothing(story):
    more = [*[Flip()] * 3, Shout(0, "DOG", ()), EndNow()]
    moves = [*[Flip()] * 13, Shout(0, "QUIZ"), Shout(1, "TEA"), Shout(2, "FLOWER"), *more]
    story.record(story.seats("Ann Bob", bots=[1]), Plan(seed=1, order="QUIZTEAFLOWERDOG"), moves)
    given = story.awards()
    assert [(a.title, a.text) for a in given if a.player.name != "Ann"] == [(MENTION, "TEA")]


def test_catch_up_goes_a_step_at_a_time_and_comes_off_again(story):
    story.play("QUIZ FOX TEA")
    assert story.suggested() == {"Ann": Handicap(0.25), "Cy": Handicap(extra_time=2)}
    slowed = story.seats(Ann={"handicap": Handicap(1.0)})
    story.play("QUIZ CAT ACT", slowed)
    assert story.suggested() == {"Ann": Handicap(1.0, min_length=4)}
    story.play("DOT CAT ACT", slowed)
    assert story.suggested() == {"Ann": Handicap(0.5)}


def test_catch_up_spares_juniors_bots_and_close_games_and_knows_when_there_is_no_race(story):
    story.play("QUIZ CAT ACT", story.seats(Ann={"handicap": Handicap(junior=True)}))
    assert story.suggested() == {}
    story.play("CAT ACT QUIZ", story.seats("Ann Bob", bots=[1]))
    assert story.suggested() == {}
    story.play("CAT ACT DOT")
    assert story.suggested() == {}
    story.play("QUIZ CAT ACT")
    assert story.suggested(turns=True) == {"Ann": Handicap(min_length=4)}


def test_the_group_is_whoever_was_there_at_the_end_without_tonights_catch_up(story):
    story.play("QUIZ CAT ACT")
    slowed = story.seats(Ann={"handicap": Handicap(0.25)})
    story.play("CAT - -", slowed, [Join(Player("di", "Di")), Leave(1), EndNow()], bag_size=30)
    store = story.store
    fresh = play_again(story.resources)
    assert [(p.name, p.handicap) for p in fresh.players] == [
        (name, Handicap()) for name in ("Ann", "Cy", "Di")
    ]
    night = fresh.view(SCREEN).night
    assert (night.played, night.plan.series.placing, night.plan.rules.bag_size) == (0, True, 30)
    for player in fresh.players[:2]:
        roster.erase(store, player)
    assert group_of(store, nights.latest_contest(store)) == ()


def test_a_game_to_resume_names_those_who_joined_it(story):
    story.play("CAT - -", then=[Join(Player("di", "Di")), Join(Player("ed", "Ed")), Undo()])
    store = story.store
    names = [player.name for player in still_there(store, next(unfinished(store)))]
    assert names == ["Ann", "Bob", "Cy", "Di"]


@pytest.mark.parametrize(
    ("best_of", "winners", "decided"),
    [
        (3, "Ann", False),
        (3, "Ann Ann", True),
        (3, "Ann Bob", False),
        (3, "Ann Bob Cy", True),
        (4, "Ann Ann", False),
        (5, "Ann Ann Bob Cy", False),
        (5, "Ann Bob Ann Ann", True),
    ],
)
def test_a_series_goes_on_while_a_rival_can_still_draw_level(story, best_of, winners, decided):
    story.night = Night(Series(best_of))
    for winner in winners.split():
        story.play({"Ann": "CAT - -", "Bob": "- CAT -", "Cy": "- - CAT"}[winner])
    assert story.night.decided == decided
