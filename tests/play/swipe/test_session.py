import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.play.swipe.night import take_up
from swipe_tui.play.swipe.rights import ROOM_ACTIONS, SEAT_ACTIONS
from swipe_tui.seats.player import Handicap, Player
from swipe_tui.storage import statistics
from swipe_tui.storage.journal import latest_unfinished
from swipe_tui.swipe.moves import EndNow, Give, Join, Leave, SetHandicap, SetTimer, Shout
from swipe_tui.swipe.setup import Terms
from tests.play.swipe.party import Party

SPOKEN, OPEN = Terms(spoken=True), Terms(open_floor=True)


def whole_game():
    party = Party("READMXQZ", bag_size=8, judging="table")
    party.shout(0, "READ").shout(1, "DARE").do("undo").shout(1, "DREAM").shout(0, "XQZ")
    party.do("end").wait(10)
    assert [seat.won for seat in party.view.seats] == [True, False]
    party.do("challenge").answer("XQZ", "word", "stands")
    assert party.racks == ["", "DREAM"] and party.view.phase == "over"
    for standings in (party.night.standings(), statistics.standings(party.resources.store)):
        assert [(row.player.name, row.wins) for row in standings] == [("Bob", 1), ("Ann", 0)]


def test_a_whole_game_is_played_by_commands_alone_with_no_screen_imported():
    script = (
        f"import sys; from {__name__} import whole_game; whole_game()\n"
        "print([name for name in sys.modules if name.startswith(('swipe_tui.ui', 'textual'))])"
    )
    root = Path(__file__).parents[3]
    done = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert done.stdout.strip() == "[]", done.stderr


@pytest.mark.parametrize(
    ("settle", "racks"),
    [
        (lambda party: party.do("buzz", 1), ["", "READ", ""]),
        (lambda party: party.do("buzz", 2).do("buzz", 0), ["READ", "", ""]),
        (lambda party: party.answer("0"), ["READ", "", ""]),
        (lambda party: party.wait(3.01), ["READ", "", ""]),
    ],
)
def test_after_a_close_race_the_room_is_asked_whose_word_it_is(settle, racks):
    party = Party("READ", "Ann Bob Cy").do("buzz", 0).wait(0.12).do("buzz", 1).type("READ.")
    assert party.view.question.asked == (0, 1) and party.racks == ["", "", ""]
    assert settle(party).racks == racks and not party.view.question


def test_nobody_is_asked_after_a_clear_win_or_with_the_setting_off():
    assert Party("READ").do("buzz", 0).wait(1.1).do("buzz", 1).type("READ.").racks[0] == "READ"
    Party("").resources.change("whose_word", False)
    assert Party("READ").do("buzz", 0).wait(0.1).do("buzz", 1).type("READ.").racks[0] == "READ"


@pytest.mark.parametrize("judging", ["auto", "table"])
@pytest.mark.parametrize(("typed", "rack"), [("DREAM", "DREAM"), ("DREA", "")])
def test_a_whole_word_is_played_when_any_clock_runs_out(judging, typed, rack):
    race = Party("READM", judging=judging).do("buzz", 0).type(typed).wait(6)
    assert race.racks[0] == rack and not race.view.seats[0].barred
    assert bool(race.view.seats[0].out) == (not rack)
    alone = Party("READM", "Ann", bag_size=5, judging=judging).do("end").type(typed).wait(11)
    assert alone.racks == [rack] and (alone.view.phase == "over") == (not rack)
    turns = Party("", then="READM", terms=Terms(turn_clock=20), turns=True, judging=judging)
    for flips in (3, 0, 2):
        turns.do("start_turn")
        for _ in range(flips):
            turns.do("flip").wait(1)
        turns.type(typed if flips == 2 else ".")
    assert turns.wait(20).racks[0] == rack and turns.view.timed_out.startswith("Ann")


def test_a_word_is_cleared_and_a_buzz_withdrawn_once_a_minute():
    party = Party("READ").do("buzz", 0).type("XY").do("clear").do("backspace")
    assert party.floor == [0] and party.type("READ.").racks[0] == "READ"
    assert party.do("buzz", 1).do("backspace").floor == [] and not party.view.seats[1].out
    assert party.do("buzz", 1).do("backspace").floor == [1]
    assert party.wait(60).do("buzz", 1).wait(1.1).do("backspace").floor == [1]
    assert party.wait(20).do("buzz", 1).do("backspace").floor == []


@pytest.mark.parametrize("slip", ["STOMR", "STORN", "STRM", "STORMM"])
def test_a_typists_slip_is_offered_for_correction_before_anyone_is_barred(slip):
    party = Party("STORM", terms=SPOKEN).shout(1, slip)
    assert party.view.question.kind == "slip" and not party.view.seats[1].barred
    assert party.answer("STORM").racks == ["", "STORM"]
    assert Party("STORM", terms=SPOKEN).shout(1, slip).answer(slip).view.seats[1].barred == (slip,)


def test_a_junior_has_no_sit_out_bar_or_turn_clock():
    kid = Party("TEA", "Kid Dad").shout(0, "ZOO").shout(0, "").view.seats[0]
    assert (kid.out, kid.barred) == (0, ())
    turns = Party("", "Kid Dad", terms=Terms(turn_clock=20), turns=True).wait(99)
    assert (turns.view.phase, turns.view.turn) == ("playing", 0)
    assert turns.type(".").view.phase == "handing-over"


def test_typing_towards_a_word_that_cannot_be_had_says_so():
    party = Party("TEAM", "Kid Dad").shout(0, "TEA").do("buzz", 1).wait(0.5)
    assert party.type("TEAM").view.aim.hindrance == "protected"
    assert not party.type(".").view.seats[1].out
    party.wait(20).shout(1, "ZOO").wait(6).do("buzz", 1).wait(0.5)
    assert party.type("TEA").view.aim.hindrance == "repeated-form"


@pytest.mark.parametrize(("waited", "safe"), [(5, True), (21, False)])
def test_a_shield_is_as_it_was_after_a_crash(waited, safe):
    party = Party("TEAM", "Kid Dad").shout(0, "TEA").wait(waited)
    party.session.recorder.journal.close()
    session, _, _ = take_up(party.resources, latest_unfinished(party.resources.store))
    assert bool(session.view(None).seats[0].safe) == safe


def test_the_loser_of_a_race_with_a_bot_is_told_who_was_first():
    for waited in (0.5, 2):
        party = Party("RUN", "Ann", bots=[1])
        party.session._conductor.play(Shout(1, "RUN"))
        assert "bot was first" in party.wait(waited).type("RUN.").view.news[0].text


def test_the_daily_bag_has_no_overrule_and_solitaire_no_challenge():
    party = Party("TEAXQ", "Ann", terms=Terms(day="2026-01-01"), pool_cap=9).type("TEA.TEAX.")
    events = len(party.session.recorder.game.events)
    for action in ("overrule", "challenge"):
        assert party.refused(action) == party.session.available(None)[action] != ""
    assert party.refused("host", value=Join(Player("b", "Bob")))
    assert len(party.session.recorder.game.events) == events


def test_the_hosts_moves_are_saved_and_change_how_the_room_plays():
    party = Party("READM", "Ann", bots=[1]).type("READ.")
    for move in (Join(Player("c", "Cy", "5")), Give(2, "READ"), Leave(1), SetTimer("sit_out", 2)):
        party.do("host", value=move)
    assert party.view.mode == "race" and party.shout(0, "ZZZ").view.seats[0].out == 2
    party.do("host", value=SetHandicap(0, Handicap(junior=True)))
    assert party.wait(60).racks == ["", "", "READ"] and not party.view.seats[0].barred
    party.session.close()
    session, _, _ = take_up(party.resources, latest_unfinished(party.resources.store))
    assert session.table == party.session.table
    party.session = session
    party.do("resume").do("host", value=EndNow())
    assert statistics.standings(party.resources.store)[0].player.name == "Cy"


def phones(*arguments, **options):
    party = Party(*arguments, **options)
    for seat in range(len(party.session.players)):
        party.do("connect", seat)
    return party


def test_a_phones_buzz_wins_if_it_was_first_though_it_arrives_after_the_keyboards_word():
    party = phones("READ").wait(1)
    party.session.heard = lambda: party.now - 0.3
    party.shout(0, "DARE").wait(0.1).tap(1, "buzz", ago=0.2)
    assert party.floor == [1]
    assert party.type("XX").type("READ.", 1).wait(0.4).racks == ["", "READ"]


def test_a_silent_phone_holds_up_a_ruling_only_briefly():
    party = phones("READ")
    party.session.heard = lambda: 0.0
    assert party.shout(0, "READ").wait(0.3).racks[0] == ""
    assert party.wait(0.1).racks[0] == "READ"


def test_a_buzz_from_before_a_flip_counts_and_one_from_before_the_last_ruling_does_not():
    party = phones("READ").do("flip").wait(0.05).tap(1, "buzz", ago=0.1)
    assert party.floor == [1]
    assert party.type("READ.", 1).wait(0.1).tap(0, "buzz", ago=0.2).floor == []


def test_tied_phones_type_at_once_and_see_only_their_own_letters():
    party = phones("READCAT").type("RE", 0).wait(0.02).type("CAT.", 1)
    seen = {seat: [c.letters for c in party.session.view(seat).floor] for seat in (None, 0, 1)}
    assert seen == {None: ["**", "***"], 0: ["RE", "***"], 1: ["**", "CAT"]}
    assert party.type("AD.", 0).wait(0.1).racks == ["READ", "CAT"]


def test_the_rest_of_a_lost_word_does_not_buzz():
    party = phones("READCAT").type("CA", 0).wait(0.2).type("RE", 1).type("T.", 0).wait(0.2)
    assert party.type("AD", 1).floor == []


@pytest.mark.parametrize("how", ["disconnect", "buzz"])
def test_the_keyboard_finishes_the_word_of_a_phone_that_has_gone_or_been_put_down(how):
    party = phones("READ", "Kid Dad").type("RE", 0).do(how, 0).wait(0.1)
    assert party.type("AD.").wait(0.1).racks[0] == "READ"


def test_with_no_buzzer_everyone_types_at_once_and_the_slower_is_not_barred():
    party = (
        phones("READCAT", "Ann Bob Cy", terms=OPEN).type("READ", 0).type("DARE", 1).type("CAT", 2)
    )
    assert party.view.floor == () and party.session.view(1).floor[0].letters == "DARE"
    party.wait(0.3).tap(0, "enter").tap(1, "enter", ago=0.2).tap(2, "enter").wait(0.5)
    assert party.racks == ["", "DARE", "CAT"]
    party.wait(2).type("ACT", 1).type("ACT", 0).tap(1, "enter").wait(0.1).tap(0, "enter").wait(0.5)
    assert party.racks == ["", "DARE ACT", ""]
    assert not any(seat.barred for seat in party.view.seats)


def test_votes_are_secret_until_all_are_in_and_a_level_vote_changes_nothing():
    for votes, rack in ((["overrule"] * 2 + ["stands"], "XQZ"), (["stands", "overrule"], "")):
        party = phones("XQZ", " ".join("ABC"[: len(votes)])).type("XQZ.", 0).wait(0.1)
        party.tap(0, "overrule")
        for seat, vote in enumerate(votes):
            assert party.view.question.voted == tuple(range(seat)) and party.racks[0] == ""
            party.tap(seat, "answer", vote)
        assert party.racks[0] == rack and party.view.phase == "playing"


def test_a_phone_challenges_for_itself_and_cannot_decide_for_the_room():
    party = phones("RUN", "Ann Bob Cy").type("RUN.", 0).wait(0.1).tap(2, "challenge")
    assert party.refused("answer", 1, "RUN", phone=True) and party.refused("back", 1, phone=True)
    party.tap(2, "answer", "RUN").tap(2, "answer", "meanings")
    party.tap(0, "answer", "done").tap(2, "answer", "done").tap(2, "answer", "takes")
    assert party.racks[0] == "RUN" and party.answer("takes").racks[2] == "RUN"
    for action in set(ROOM_ACTIONS) - set(SEAT_ACTIONS):
        assert party.refused(action, 1, EndNow(), phone=True)
    assert party.refused("flip", 1, phone=True) and not party.refused("flip", 0, phone=True)


def test_a_word_that_waits_out_a_handicap_is_hidden_from_those_who_could_still_beat_it():
    party = phones("READ").do("host", value=SetHandicap(0, Handicap(buzz_delay=1))).type("REA", 0)
    for view in map(party.session.view, (None, 1)):
        assert (view.floor[0].letters, view.aim, view.contested) == ("***", None, True)
    assert party.wait(1.1).view.floor[0].letters == "REA" and not party.view.contested


def test_a_buzz_that_beat_the_last_chance_counts_though_it_arrives_after():
    party = phones("READ", bag_size=4).do("end")
    party.session.heard = lambda: party.now - 0.2
    party.wait(10.1).tap(0, "buzz", ago=0.15).type("READ.", 0).wait(0.5)
    assert party.racks[0] == "READ" and party.do("end").wait(10.3).view.phase == "over"


def test_a_double_tap_does_not_skip_the_last_chance():
    party = phones("READ", bag_size=4).tap(1, "end")
    assert party.refused("end", 1, phone=True) and party.do("end").view.phase == "over"


def test_the_keys_of_someone_whose_time_ran_out_do_not_play_a_juniors_turn():
    party = Party("", "Dad Kid Mum", terms=Terms(turn_clock=20), turns=True).do("start_turn")
    assert party.wait(20.2).type(".M").view.turn == 1 and not party.floor
    assert party.wait(2).type(".").view.turn == 2 and not party.view.timed_out


@pytest.mark.parametrize("move", [SetTimer("sit_out", 2), SetHandicap(1, Handicap(extra_time=2))])
def test_new_terms_do_not_cost_a_typist_their_word(move):
    party = Party("READ").do("buzz", 0).type("RE").do("pause").do("host", value=move).do("resume")
    assert party.type("AD.").racks[0] == "READ"


def test_a_vote_is_on_the_ruling_whatever_was_said_since_and_its_count_is_told():
    party = phones("XQZ").type("XQZ.", 0).wait(0.1).do("flip").tap(1, "buzz").tap(1, "overrule")
    assert "XQZ" in party.view.question.text[0]
    party.tap(0, "answer", "overrule").tap(1, "answer", "stands")
    assert "1 to 1" in party.view.news[0].text


def test_in_a_meanings_challenge_nobody_can_cut_the_other_short():
    party = phones("RUN").type("RUN.", 0).wait(0.1).tap(1, "challenge").answer("RUN", "meanings")
    assert party.refused("answer", 1, "done", phone=True)
    assert party.tap(0, "answer", "done").refused("answer", 0, "done", phone=True)


def test_the_keyboard_is_told_how_to_free_a_floor_that_an_untimed_phone_holds():
    party = phones("READ", "Kid Dad").tap(0, "buzz").wait(60)
    assert not party.view.news and party.type(".").view.news


def test_a_phones_challenge_waits_for_a_word_at_the_keyboard():
    party = phones("READCAT", terms=OPEN).type("CAT.", 1).wait(2).do("buzz", 0).type("RE")
    assert party.refused("challenge", 1, phone=True)
    assert party.type("AD.").wait(0.5).tap(1, "challenge").view.question


def test_a_seat_that_was_undone_leaves_no_phone_behind():
    party = Party("").do("join", value=Player("c", "Cy")).do("connect", 2).do("undo")
    party.do("disconnect", 2).do("join", value=Player("d", "Di"))
    assert not party.view.seats[2].phone_gone


VALUES = ["", "A", "E", "T", "TEA", "word", "meanings", "spelling", "done", "takes", "0", "1", 7]
VALUES += ["overrule", "retype", EndNow(), Leave(1), Join(Player("x", "X")), Give(0, "TEA")]


@given(
    st.sampled_from([{}, {"terms": SPOKEN}, {"terms": OPEN}, {"turns": True}]),
    st.lists(
        st.tuples(
            st.sampled_from(sorted({*ROOM_ACTIONS, *SEAT_ACTIONS} - {"pause"})),
            st.sampled_from([None, None, 0, 1, 2, 9]),
            st.sampled_from(VALUES),
            st.booleans(),
            st.sampled_from([0, 0, 0.03, 1, 4]),
        ),
        min_size=40,
        max_size=80,
    ),
)
def test_whatever_is_not_available_is_refused_and_no_view_holds_the_bag(options, commands):
    party = Party("TEA", "Ann Bob Kid", then="MQZJX", **options).do("pause")
    party.session._conductor.play(Shout(0, "TEA"))
    party.do("resume")
    for action, seat, value, phone, gap in commands:
        why, table = party.wait(gap).session.available(seat).get(action, "no"), party.session.table
        refusal = party.refused(action, seat, value, phone and seat is not None)
        assert not why or (refusal and party.session.table is table)
        wire = msgspec.json.encode(party.session.view(seat if seat != 9 else None)).decode()
        assert table.setup.bag[-8:] not in wire
    party.session.close()
    party.resources.store.close()
