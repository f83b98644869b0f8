import subprocess
import sys
from pathlib import Path

import pytest

from swipe_tui.play import games
from swipe_tui.play.commands import SCREEN, Answer, Back, Buzz, Join, Pause, Resume, Undo
from swipe_tui.play.refusals import Why
from swipe_tui.play.swipe.commands import (
    Backspace,
    CallEnd,
    Challenge,
    Clear,
    CountVotes,
    Enter,
    Flip,
    Host,
    Letter,
    Overrule,
    Pass,
    StartTurn,
)
from swipe_tui.seats.player import Handicap, Player
from swipe_tui.storage import statistics
from swipe_tui.swipe import moves
from swipe_tui.swipe.moves import EndNow, Give, Leave, SetHandicap, SetTimer, Shout
from swipe_tui.swipe.setup import Terms
from tests.play.sofa import phone
from tests.play.swipe.party import Party, SwipeSofa, keys

SPOKEN, OPEN = Terms(spoken=True), Terms(open_floor=True)


def whole_game():
    party = Party("READMXQZ", bag_size=8, judging="table")
    party.shout(0, "READ").shout(1, "DARE").do(Undo()).shout(1, "DREAM").shout(0, "XQZ")
    party.do(CallEnd()).wait(10)
    assert [seat.won for seat in party.view.seats] == [True, False]
    party.do(Challenge()).answer("XQZ", "word", "stands")
    assert party.racks == ["", "DREAM"] and party.view.phase == "over"
    for standings in (party.evening.night.standings(), statistics.standings(party.resources.store)):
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
        (lambda party: party.buzz(1), ["", "READ", ""]),
        (lambda party: party.buzz_in_vain(2).buzz(0), ["READ", "", ""]),
        (lambda party: party.answer("0"), ["READ", "", ""]),
        (lambda party: party.wait(3.01), ["READ", "", ""]),
    ],
)
def test_after_a_close_race_the_room_is_asked_whose_word_it_is(settle, racks):
    party = Party("READ", "Ann Bob Cy").buzz(0).wait(0.12).buzz_in_vain(1).type("READ.")
    assert party.view.question.asked == (0, 1) and party.racks == ["", "", ""]
    assert settle(party).racks == racks and not party.view.question


def test_nobody_is_asked_after_a_clear_win_or_with_the_setting_off():
    def winners_rack(lead):
        return Party("READ").buzz(0).wait(lead).buzz_in_vain(1).type("READ.").racks[0]

    assert winners_rack(1.1) == "READ"
    Party("").resources.change("whose_word", False)
    assert winners_rack(0.1) == "READ"


@pytest.mark.parametrize("judging", ["auto", "table"])
@pytest.mark.parametrize(("typed", "rack"), [("DREAM", "DREAM"), ("DREA", "")])
def test_a_whole_word_is_played_when_any_clock_runs_out(judging, typed, rack):
    race = Party("READM", judging=judging).buzz(0).type(typed).wait(6)
    assert race.racks[0] == rack and not race.view.seats[0].barred
    assert bool(race.view.seats[0].out) == (not rack)
    alone = Party("READM", "Ann", bag_size=5, judging=judging).do(CallEnd()).type(typed).wait(11)
    assert alone.racks == [rack] and (alone.view.phase == "over") == (not rack)
    turns = Party("", then="READM", terms=Terms(turn_clock=20), turns=True, judging=judging)
    for flips in (3, 0, 2):
        turns.do(StartTurn()).flip(flips).do(*keys(typed) if flips == 2 else [Pass()])
    assert turns.wait(20).racks[0] == rack and turns.view.timed_out.startswith("Ann")


def test_a_word_is_cleared_and_a_buzz_withdrawn_once_a_minute():
    party = Party("READ").buzz(0).type("XY").do(Clear()).do(Backspace())
    assert party.floor == [0] and party.type("READ.").racks[0] == "READ"
    assert party.buzz(1).do(Backspace()).floor == [] and not party.view.seats[1].out
    assert party.buzz(1).do(Backspace()).floor == [1]
    assert party.wait(60).buzz(1).wait(1.1).do(Backspace()).floor == [1]
    assert party.wait(20).buzz(1).do(Backspace()).floor == []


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
    assert turns.do(Pass()).view.phase == "handing-over"


def test_typing_towards_a_word_that_cannot_be_had_says_so():
    party = Party("TEAM", "Kid Dad").shout(0, "TEA").buzz(1).wait(0.5)
    assert party.type("TEAM").view.preview.hindrance == "protected"
    assert not party.type(".").view.seats[1].out
    party.wait(20).shout(1, "ZOO").wait(6).buzz(1).wait(0.5)
    assert party.type("TEA").view.preview.hindrance == "repeated-form"


@pytest.mark.parametrize(("waited", "safe"), [(5, True), (21, False)])
def test_a_shield_is_as_it_was_after_a_crash(waited, safe):
    party = Party("TEAM", "Kid Dad").shout(0, "TEA").wait(waited)
    party.evening.game.recorder.journal.close()
    assert bool(games.resume(party.resources).view(SCREEN).game.seats[0].safe) == safe


def test_the_loser_of_a_race_with_a_bot_is_told_who_was_first():
    for waited in (0.5, 2):
        party = Party("RUN", "Ann", bots=[1])
        party.evening.game._loop.play(Shout(1, "RUN"))
        assert "Bea was first" in party.wait(waited).type("RUN.").view.news[0].text


def test_the_daily_bag_has_no_overrule_and_solitaire_no_challenge():
    party = Party("TEAXQ", "Ann", terms=Terms(day="2026-01-01"), pool_cap=9).type("TEA.TEAX.")
    assert party.refused(Overrule()) is Why.NO_OVERRULING
    assert party.refused(Challenge()) is Why.NO_CHALLENGES
    assert party.refused(Join(Player("b", "Bob"))) is Why.NO_HOST
    assert party.refused(Host(moves.Join(Player("b", "Bob")))) is Why.NO_HOST


def test_the_hosts_moves_are_saved_and_change_how_the_room_plays():
    party = Party("READM", "Ann", bots=[1]).type("READ.")
    party.do(Join(Player("c", "Cy", "5")))
    for move in (Give(2, "READ"), Leave(1), SetTimer("sit_out", 2)):
        party.do(Host(move))
    assert party.view.mode == "race" and party.shout(0, "ZZZ").view.seats[0].out == 2
    party.do(Host(SetHandicap(0, Handicap(junior=True))))
    assert party.wait(60).racks == ["", "", "READ"] and not party.view.seats[0].barred
    party.evening.close()
    resumed = games.resume(party.resources)
    assert resumed.game.table == party.evening.game.table
    SwipeSofa(resumed).do(Resume(), Host(EndNow()))
    assert statistics.standings(party.resources.store)[0].player.name == "Cy"


def phones(*arguments, **options):
    party = Party(*arguments, **options)
    return party.connect(*range(len(party.evening.players)))


def test_a_phones_buzz_wins_if_it_was_first_though_it_arrives_after_the_keyboards_word():
    party = phones("READ").wait(1)
    party.evening.heard = lambda: party.now - 0.3
    party.shout(0, "DARE").wait(0.1).tap(1, Buzz(), ago=0.2)
    assert party.floor == [1]
    assert party.refused(Letter("X")) is Why.STILL_TYPING
    assert party.type("READ.", 1).wait(0.4).racks == ["", "READ"]


def test_a_silent_phone_holds_up_a_ruling_only_briefly():
    party = phones("READ")
    party.evening.heard = lambda: 0.0
    assert party.shout(0, "READ").wait(0.3).racks[0] == ""
    assert party.wait(0.1).racks[0] == "READ"


def test_a_buzz_from_before_a_flip_counts_and_one_from_before_the_last_ruling_does_not():
    party = phones("READ").do(Flip()).wait(0.05).tap(1, Buzz(), ago=0.1)
    assert party.floor == [1]
    assert party.type("READ.", 1).wait(0.1).refused(Buzz(), phone(0), ago=0.2) is Why.BEATEN


def test_tied_phones_type_at_once_and_see_only_their_own_letters():
    party = phones("READCAT").type("RE", 0).wait(0.02).type("CAT.", 1)
    floors = [party.seen_by(viewer).floor for viewer in (SCREEN, phone(0), phone(1))]
    seen = [[claim.letters for claim in floor] for floor in floors]
    assert seen == [["**", "***"], ["RE", "***"], ["**", "CAT"]]
    assert party.type("AD.", 0).wait(0.1).racks == ["READ", "CAT"]


def test_the_rest_of_a_lost_word_does_not_buzz():
    party = phones("READCAT").type("CA", 0).wait(0.2)
    assert [party.refused(key, phone(1)) for key in keys("RE")] == [Why.BEATEN] * 2
    party.type("T.", 0).wait(0.2)
    assert [party.refused(key, phone(1)) for key in keys("AD")] == [Why.STILL_TYPING] * 2


@pytest.mark.parametrize(
    "how", [lambda party: party.connect(1, gone=[0]), lambda party: party.buzz(0)]
)
def test_the_keyboard_finishes_the_word_of_a_phone_that_has_gone_or_been_put_down(how):
    party = how(phones("READ", "Kid Dad").type("RE", 0)).wait(0.1)
    assert party.type("AD.").wait(0.1).racks[0] == "READ"


def test_with_no_buzzer_everyone_types_at_once_and_the_slower_is_not_barred():
    party = (
        phones("READCAT", "Ann Bob Cy", terms=OPEN).type("READ", 0).type("DARE", 1).type("CAT", 2)
    )
    assert party.view.floor == () and party.seen_by(phone(1)).floor[0].letters == "DARE"
    party.wait(0.3).tap(0, Enter()).tap(1, Enter(), ago=0.2).tap(2, Enter()).wait(0.5)
    assert party.racks == ["", "DARE", "CAT"]
    party.wait(2).type("ACT", 1).type("ACT", 0).tap(1, Enter()).wait(0.1).tap(0, Enter()).wait(0.5)
    assert party.racks == ["", "DARE ACT", ""]
    assert not any(seat.barred for seat in party.view.seats)


def test_votes_are_secret_until_all_are_in_and_a_level_vote_changes_nothing():
    for votes, rack in ((["overrule"] * 2 + ["stands"], "XQZ"), (["stands", "overrule"], "")):
        party = phones("XQZ", " ".join("ABC"[: len(votes)])).type("XQZ.", 0).wait(0.1)
        party.tap(0, Overrule())
        for seat, vote in enumerate(votes):
            assert party.view.question.voted == tuple(range(seat)) and party.racks[0] == ""
            party.tap(seat, Answer(vote))
        assert party.racks[0] == rack and party.view.phase == "playing"


def test_a_phone_challenges_for_itself_and_cannot_decide_for_the_room():
    party = phones("RUN", "Ann Bob Cy").type("RUN.", 0).wait(0.1).tap(2, Challenge())
    assert party.refused(Answer("RUN"), phone(1)) and party.refused(Back(), phone(1))
    party.tap(2, Answer("RUN")).tap(2, Answer("meanings"))
    party.tap(0, Answer("done")).tap(2, Answer("done")).tap(2, Answer("takes"))
    assert party.racks[0] == "RUN" and party.refused(Answer("keeps")) is Why.ON_THE_PHONES
    assert party.do(CountVotes()).racks[2] == "RUN"
    assert party.refused(Host(EndNow()), phone(1)) is Why.NOT_HERE
    assert party.refused(Flip(), phone(1)) and not party.refused(Flip(), phone(0))


def test_a_word_that_waits_out_a_handicap_is_hidden_from_those_who_could_still_beat_it():
    party = phones("READ").do(Host(SetHandicap(0, Handicap(buzz_delay=1)))).type("REA", 0)
    for view in map(party.seen_by, (SCREEN, phone(1))):
        assert (view.floor[0].letters, view.preview, view.contested) == ("***", None, True)
    assert party.wait(1.1).view.floor[0].letters == "REA" and not party.view.contested


def test_a_buzz_that_beat_the_last_chance_counts_though_it_arrives_after():
    party = phones("READ", bag_size=4).do(CallEnd())
    party.evening.heard = lambda: party.now - 0.2
    party.wait(10.1).tap(0, Buzz(), ago=0.15).type("READ.", 0).wait(0.5)
    assert party.racks[0] == "READ" and party.do(CallEnd()).wait(10.3).view.phase == "over"


def test_a_double_tap_does_not_skip_the_last_chance():
    party = phones("READ", bag_size=4).tap(1, CallEnd())
    assert party.refused(CallEnd(), phone(1)) and party.do(CallEnd()).view.phase == "over"


def test_the_keys_of_someone_whose_time_ran_out_do_not_play_a_juniors_turn():
    party = Party("", "Dad Kid Mum", terms=Terms(turn_clock=20), turns=True).do(StartTurn())
    party.wait(20.2)
    assert {party.refused(key) for key in (Pass(), *keys("M."))} == {Why.TIME_RAN_OUT}
    assert (
        party.view.turn == 1
        and party.wait(2).do(Pass()).view.turn == 2
        and not party.view.timed_out
    )


@pytest.mark.parametrize("move", [SetTimer("sit_out", 2), SetHandicap(1, Handicap(extra_time=2))])
def test_new_terms_do_not_cost_a_typist_their_word(move):
    party = Party("READ").buzz(0).type("RE").do(Pause()).do(Host(move)).do(Resume())
    assert party.type("AD.").racks[0] == "READ"


def test_a_vote_is_on_the_ruling_whatever_was_said_since_and_its_count_is_told():
    party = phones("XQZ").type("XQZ.", 0).wait(0.1).do(Flip())
    assert party.refused(Buzz(), phone(1)) is Why.BUZZ_TOO_SOON
    party.tap(1, Overrule())
    assert "XQZ" in party.view.question.text[0]
    party.tap(0, Answer("overrule")).tap(1, Answer("stands"))
    assert "1 to 1" in party.view.news[0].text


def test_in_a_meanings_challenge_nobody_can_cut_the_other_short():
    party = phones("RUN").type("RUN.", 0).wait(0.1).tap(1, Challenge()).answer("RUN", "meanings")
    assert party.refused(Answer("done"), phone(1))
    assert party.tap(0, Answer("done")).refused(Answer("done"), phone(0))


def test_the_keyboard_is_told_how_to_free_a_floor_that_an_untimed_phone_holds():
    party = phones("READ", "Kid Dad").tap(0, Buzz()).wait(60)
    assert not party.prompt.last_try and party.refused(Enter()) is Why.ON_THEIR_PHONE
    assert "press Kid's key" in party.prompt.last_try


def test_a_phones_challenge_waits_for_a_word_at_the_keyboard():
    party = phones("READCAT", terms=OPEN).type("CAT.", 1).wait(2).buzz(0).type("RE")
    assert party.refused(Challenge(), phone(1))
    assert party.type("AD.").wait(0.5).tap(1, Challenge()).view.question


def test_a_seat_that_was_undone_leaves_no_phone_behind():
    party = Party("").do(Join(Player("c", "Cy"))).connect(2).do(Undo())
    party.evening.connect(frozenset(), frozenset("c"))
    party.do(Join(Player("d", "Di")))
    assert not party.view.seats[2].phone_gone


def test_time_spent_with_the_floor_does_not_use_up_the_others_last_chance():
    party = Party("READ", bag_size=4).do(CallEnd()).wait(8).buzz(0).wait(3.5)
    assert party.view.phase == "playing" and party.view.seats[0].out
    assert party.view.last_chance == pytest.approx(1.5, abs=0.01)
    assert party.wait(1).shout(1, "READ").racks == ["", "READ"]
