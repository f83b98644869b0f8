"""Plain cases of the contract that `test_contract.py` tries at random."""

import pytest

from swipe_tui.play.commands import (
    SCREEN,
    WATCHER,
    Abandon,
    Buzz,
    Join,
    Pause,
    Resume,
    Tick,
    Undo,
    Viewer,
)
from swipe_tui.play.practice.solitaire import deal_solitaire
from swipe_tui.play.refusals import Why
from swipe_tui.play.resources import Resources
from swipe_tui.play.swipe.commands import Challenge, Flip, Host, Letter, Plan, SetPlan
from swipe_tui.seats.player import Player
from swipe_tui.swipe.moves import EndNow, Leave
from swipe_tui.swipe.setup import Terms
from tests.play.sofa import Sofa, phone
from tests.play.swipe.party import Party

EVERYONE = (SCREEN, WATCHER, Viewer(0), phone(0), phone(1))


def test_an_abandoned_game_takes_no_more_play():
    party = Party("READ").shout(0, "READ").do(Abandon())
    table = party.evening.game.table
    tries = [(Flip(), SCREEN), (Undo(), SCREEN), (Resume(), SCREEN), (Buzz(), phone(1))]
    assert {party.refused(command, viewer) for command, viewer in tries} == {Why.PUT_AWAY}
    assert party.evening.game.table is table
    assert party.resources.store.read("SELECT state FROM games") == [("abandoned",)]
    for viewer in EVERYONE:
        prompt = party.evening.view(viewer).prompt
        assert not any(map(prompt.allows, prompt.permissions))


@pytest.mark.parametrize("viewer", [WATCHER, Viewer(0), phone(0)])
def test_only_the_room_runs_the_game(viewer):
    party = Party("READ").connect(0).shout(1, "READ").wait(1)
    for command in (Undo(), Pause(), Tick(), Abandon(), Host(EndNow()), Join(Player("c", "Cy"))):
        assert party.refused(command, viewer) is Why.NOT_HERE
    assert party.racks == ["", "READ"] and party.view.phase == "playing"


def test_a_phone_cannot_make_its_seat_count_as_connected_by_playing():
    party = Party("READ").type("READ.", 0).wait(1)
    assert party.racks[0] == "READ" and not party.view.seats[0].phone


def test_par_is_dealt_with_the_bag_and_no_command_changes_it():
    sofa = Sofa(deal_solitaire(Resources(), Player("a", "Ann"), "standard", 1))
    par = sofa.view.par
    assert sofa.refused(SetPlan(Plan(terms=Terms(par=1)))) is Why.NOT_HERE
    assert sofa.view.par == par > 1 and not sofa.view.timers


def test_a_flip_inside_the_gap_is_refused():
    party = Party("", then="READ").do(Resume(), Flip()).wait(0.5)
    assert not party.prompt.allows(Flip) and party.refused(Flip()) is Why.FLIP_GAP
    assert party.view.table.pool == "R" and party.wait(0.25).do(Flip()).view.table.pool == "RE"


def test_a_view_cannot_change_what_tiles_are_worth():
    with pytest.raises(TypeError):
        Party("").view.table.points["Q"] = 0


@pytest.mark.parametrize("stop", [Pause(), Challenge()])
@pytest.mark.parametrize("viewer", EVERYONE)
def test_nobody_sees_a_tile_while_the_clock_is_stopped(stop, viewer):
    party = Party("READXY").connect(0, 1).shout(0, "READ").wait(1)
    table = party.seen_by(viewer).table
    assert (table.pool, len(table.words)) == ("XY", 1)
    view = party.do(stop).seen_by(viewer)
    assert (view.table.pool, view.table.words, view.moment) == ("", [], None)


def test_each_phone_is_told_its_placing_and_level_sides_share_one():
    party = Party("QUIZCATCOTTEA", "Ann Bob Cy Di Ed", sets=2).connect(*range(5))
    for seat, word in enumerate(["TEA", "CAT", "QUIZ", "COT"]):
        party.type(f"{word}.", seat).wait(2)
    party.do(Host(EndNow()))
    told = [party.evening.view(phone(seat)).prompt.headline for seat in range(5)]
    assert told == ["You came 4th", "You came 2nd", "You win!", "You came 2nd", "You came 5th"]


def test_someone_who_has_left_is_shown_what_a_watcher_is():
    party = Party("READ", "Ann Bob Cy").shout(0, "READ").do(Host(Leave(2)), Host(EndNow()))
    assert party.evening.view(phone(2)).prompt.headline == "Ann wins!"


def test_a_tap_made_for_an_earlier_prompt_is_too_late():
    party = Party("READ").connect(0, 1)
    earlier = party.evening.view(phone(0)).prompt.id
    party.do(Host(EndNow()), Undo())
    assert party.evening.handle(phone(0), Letter("R"), party.now, earlier).reason is Why.TOO_LATE
    fresh = party.evening.view(phone(0)).prompt.id
    assert party.evening.handle(phone(0), Letter("R"), party.now, fresh) is None
