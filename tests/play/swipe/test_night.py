"""Whole nights, through the evening alone."""

import pytest

from swipe_tui.play import games
from swipe_tui.play.commands import (
    SCREEN,
    ChangeSeat,
    Dismiss,
    FreeSeat,
    Gather,
    Join,
    Pause,
    Ready,
    Resume,
    Start,
    TryBuzzers,
    Undo,
)
from swipe_tui.play.people import People
from swipe_tui.play.refusals import Why
from swipe_tui.play.resources import Resources
from swipe_tui.play.swipe.commands import CallEnd, Host, Pass, Plan, SetPlan, ShowStandings, Teach
from swipe_tui.play.swipe.evening import SwipeEvening
from swipe_tui.seats.player import Handicap
from swipe_tui.storage import nights, statistics
from swipe_tui.swipe.moves import EndNow
from swipe_tui.swipe.scorecard import Series
from swipe_tui.swipe.setup import HouseRules, Terms
from tests.play.sofa import phone
from tests.play.swipe.party import SwipeSofa

SHORT = HouseRules(bag_size=7)
SERIES = Series(3, hosted=True, catch_up=True)


def gather(names="Ann Bob", rules=SHORT, terms=Terms(), series=SERIES):
    sofa = SwipeSofa(SwipeEvening(Resources()))
    sofa.do(*(Join(People(sofa.resources).named(name)) for name in names.split()))
    return sofa.do(SetPlan(Plan(rules, terms, series, 1, "QUIZTEA")))


def stack_the_bag(sofa):
    plan = sofa.evening.view(SCREEN).night.plan
    return sofa.do(SetPlan(Plan(plan.rules, plan.terms, plan.series, 1, "QUIZTEA")))


def play(sofa, winner):
    """The winner makes QUIZ, and the other of the first two seats TEA."""
    sofa.do(Resume()).flip(7).shout(winner, "QUIZ").wait(1).shout(1 - winner, "TEA").wait(1)
    return sofa.do(CallEnd()).wait(10.5)


def learn(sofa):
    """Do as the teach-in says, and return what it said."""
    cues = []
    sofa.do(Resume())
    while (coaching := sofa.view.coaching).cue != "done":
        assert sofa.refused(Start()) is Why.IN_TEACH_IN and len(cues) < 20
        cues.append(coaching.cue)
        if coaching.cue == "flip":
            sofa.flip()
        elif coaching.cue == "pass":
            sofa.do(Pass())
        elif sofa.view.mode in ("race", "open"):
            sofa.shout(coaching.seat, coaching.cue).wait(1)
        else:
            sofa.type(f"{coaching.cue}.").wait(1)
    return cues


def wins(sofa):
    return [(row.player.name, row.wins) for row in sofa.evening.view(SCREEN).night.standings]


def come_back(sofa):
    """As after quitting and starting the program again."""
    sofa.evening.close()
    sofa.resources.store.close()
    return SwipeSofa(games.resume(Resources()))


def test_a_whole_night_from_the_gathering_to_the_champion():
    sofa = gather("Ann")
    assert sofa.refused(Start()) is Why.ONE_SIDE and "two sides" in sofa.prompt.last_try
    sofa.do(Join(People(sofa.resources).named("Bob")), TryBuzzers()).buzz(1).wait(0.2).buzz(0)
    tried = sofa.evening.view(SCREEN).buzzes
    assert [(each.seat, each.has_floor) for each in tried] == [(1, True), (0, False)]

    sofa.do(Dismiss(), Teach())
    assert sofa.evening.stage == "teach-in"
    assert learn(sofa) == ["flip", "CAT", "OWL", "BOWL", "CART", "BOWLS"]
    assert sofa.racks == ["BOWL", "CART"] and not sofa.resources.store.read("SELECT 1 FROM games")

    assert sofa.do(Start()).view.title == "game 1 of 3"
    play(sofa, winner=0)
    assert (sofa.evening.stage, sofa.prompt.headline) == ("results", "Ann wins!")
    assert sofa.do(ShowStandings()).prompt.headline == "Standings after game 1 of 3"

    sofa = come_back(sofa)
    assert sofa.evening.stage == "standings" and wins(sofa) == [("Ann", 1), ("Bob", 0)]
    stack_the_bag(sofa).do(Start())
    assert sofa.evening.stage == "catch-up" and "Ann: a buzz delay" in sofa.prompt.detail
    sofa.do(Start())
    assert (sofa.view.title, sofa.view.turn) == ("game 2 of 3", 1)
    assert [each.handicap for each in sofa.evening.players] == [
        Handicap(0.25),
        Handicap(extra_time=2),
    ]

    sofa = come_back(sofa.do(Resume()).flip(4).shout(1, "QUIZ"))
    assert (sofa.evening.stage, sofa.view.title, sofa.racks) == (
        "game",
        "game 2 of 3",
        ["", "QUIZ"],
    )
    sofa.do(Resume(), Host(EndNow()), ShowStandings())
    assert sorted(wins(sofa)) == [("Ann", 1), ("Bob", 1)]

    play(stack_the_bag(sofa).do(Start(), Start()), winner=0).connect(0, 1)
    assert sofa.refused(Start()) is Why.NIGHT_DECIDED
    assert sofa.tap(1, Ready()).prompt.awaited == (0,)
    assert sofa.tap(0, Ready()).evening.stage == "champion"
    assert sofa.evening.view(phone(1)).prompt.headline == "Ann is the champion"

    store = sofa.resources.store
    ((_, played, champions, _),) = nights.history(store)
    assert (played, [each.name for each in champions]) == (3, ["Ann"])
    assert [(row.games, row.wins) for row in statistics.standings(store)] == [(3, 2), (3, 1)]
    assert {each.handicap for each in People(sofa.resources).known()} == {Handicap()}
    unfinished, night_is_on, group, _ = games.waiting(sofa.resources)
    assert (unfinished, night_is_on, len(group)) == (None, False, 2)


@pytest.mark.parametrize(
    "table",
    [
        {"names": "Ann"},
        {"names": "A B C D E F G H"},
        {"rules": HouseRules(turns=True)},
        {"terms": Terms(spoken=True)},
        {"terms": Terms(open_floor=True)},
    ],
)
def test_the_teach_in_can_be_finished_at_any_table(table):
    sofa = gather(**table).do(Teach())
    assert learn(sofa)[-1].endswith("S")
    alone = table == {"names": "Ann"}
    assert sofa.do(Start()).evening.stage == ("gathering" if alone else "game")


def test_the_next_game_waits_for_everyone_but_a_phone_that_has_gone():
    sofa = play(gather("Ann Bob Cy", series=Series()).do(Start()), winner=0).connect(0, 1, 2)
    assert sofa.tap(0, Ready()).tap(1, Ready(), Ready(False)).prompt.awaited == (1, 2)
    assert sofa.do(ShowStandings()).tap(1, Ready()).prompt.awaited == (2,)
    assert sofa.connect(0, 1, gone=[2]).wait(0).view.title == "game 2"


def test_no_game_is_dealt_while_the_screen_shows_something_else():
    sofa = play(gather(series=Series()).do(Start()), winner=0).connect(0, 1)
    assert sofa.do(Pause()).tap(0, Ready()).tap(1, Ready()).evening.stage == "results"
    assert sofa.do(Resume()).evening.stage == "game"


def test_an_undo_at_the_results_takes_the_game_out_of_the_standings():
    sofa = play(gather().do(Start()), winner=1)
    assert wins(sofa) == [("Bob", 1), ("Ann", 0)]
    assert sofa.do(Undo()).evening.stage == "game" and wins(sofa) == []


def test_seats_change_between_games_and_whoever_went_keeps_their_place():
    sofa = play(gather(series=Series()).do(Start()), winner=1).do(Gather())
    bob, cy = sofa.evening.players[1], People(sofa.resources).named("Cy")
    play(stack_the_bag(sofa).do(FreeSeat(bob.id), Join(cy), Start()), winner=1)
    assert dict(wins(sofa)) == {"Ann": 0, "Bob": 1, "Cy": 1}


def test_catch_up_can_be_turned_down():
    sofa = play(gather().do(Start()), winner=0)
    before = list(sofa.evening.players)
    assert sofa.do(Start()).evening.players != before
    assert list(sofa.do(Dismiss()).evening.players) == before
    sofa.do(Start(), *(ChangeSeat(each.id, each) for each in before), Start())
    assert sofa.evening.stage == "game" and list(sofa.evening.players) == before
