import pytest
from hypothesis import given
from hypothesis import strategies as st

from swipe_tui.seats.player import Handicap, Player
from swipe_tui.swipe.buzzer import Buzzer, Entry, Timing


def buzzer(*handicaps, spoken=False, **timing):
    handicaps = [*handicaps, *[Handicap()] * 3][:3]
    players = [Player(str(seat), str(seat), handicap=each) for seat, each in enumerate(handicaps)]
    return Buzzer(players, Timing(**timing), spoken)


def say(machine, word, at):
    for key in [*word, "enter"]:
        machine.press(key, at)
    return [(entry.seat, entry.letters) for entry in machine.settle(at)]


def seats(machine):
    return [entry.seat for entry in machine.floor]


@pytest.mark.parametrize(
    ("gap", "tie", "floor"), [(0.049, 0.05, [1, 0]), (0.051, 0.05, [1]), (0, 0, [1])]
)
def test_buzzes_tie_only_inside_the_window(gap, tie, floor):
    machine = buzzer(tie=tie)
    machine.buzz(1, 10)
    machine.buzz(0, 10 + gap)
    assert seats(machine) == floor


def test_a_race_is_judged_on_the_stamps_and_not_on_the_order_of_arrival():
    machine = buzzer()
    machine.shout(Entry(2, 10.2, "BOT"), hold=1)
    machine.buzz(0, 10.1)
    assert say(machine, "TEA", 10.5) == [(0, "TEA")]


def test_the_first_letter_closes_the_window_and_later_buzzes_do_not_queue():
    machine = buzzer()
    machine.buzz(0, 10)
    machine.press("T", 10)
    assert not machine.buzz(1, 10)
    assert say(machine, "EA", 10) == [(0, "TEA")]
    assert machine.floor == []
    assert machine.buzz(1, 10)


def test_tied_players_type_in_order_each_with_a_fresh_clock():
    machine = buzzer()
    machine.buzz(2, 10)
    machine.buzz(0, 10.01)
    assert say(machine, "TEA", 12.5) == []
    assert machine.due == 15.5
    assert say(machine, "EAT", 15) == [(2, "TEA"), (0, "EAT")]


def test_only_a_longer_word_buys_time_and_not_much_can_be_banked():
    machine = buzzer()
    machine.buzz(0, 10)
    for key in ["T", "backspace", "T", "backspace", "E"]:
        machine.press(key, 12)
    assert machine.due == 15
    for key in "ABCDEFGH":
        machine.press(key, 12)
    assert machine.settle(16.9) == []
    assert machine.settle(17)[0].ran_out


def test_spoken_play_and_juniors_are_untimed():
    for machine in (buzzer(spoken=True), buzzer(Handicap(junior=True))):
        machine.buzz(0, 10)
        assert machine.settle(1000) == []
        assert say(machine, "TEA", 1000) == [(0, "TEA")]


def test_flips_are_spaced_and_guarded():
    machine = buzzer()
    machine.flipped(10)
    assert not machine.buzz(0, 10.24) and not machine.may_flip(10.69)
    assert machine.may_flip(10.71) and machine.buzz(0, 10.26)
    assert not machine.may_flip(12)


def test_sitting_out_grows_until_a_good_word():
    machine = buzzer()
    machine.fault(0, 10)
    machine.flipped(11)
    assert not machine.buzz(0, 14.9)
    machine.fault(0, 20)
    assert machine.sits_out(0, 29.9) and not machine.sits_out(0, 30)
    machine.pardon(0)
    machine.fault(0, 40)
    assert not machine.sits_out(0, 45)


def test_typing_through_a_delay_keeps_the_letters_but_not_the_floor():
    machine = buzzer(Handicap(buzz_delay=0.5))
    machine.buzz(0, 10)
    assert say(machine, "TEA", 10.1) == []
    assert [entry.letters for entry in machine.settle(machine.due)] == ["TEA"]
    machine.buzz(0, 20)
    machine.press("X", 20.1)
    assert machine.buzz(1, 20.3)
    assert say(machine, "EAT", 21) == [(1, "EAT")]


def test_a_junior_has_a_head_start():
    machine = buzzer(Handicap(), Handicap(junior=True))
    machine.buzz(0, 10)
    machine.buzz(1, 10.2)
    assert seats(machine) == [1]


@given(st.lists(st.tuples(st.integers(0, 2), st.text("ABC<", max_size=8)), max_size=8))
def test_a_burst_with_one_stamp_loses_and_misplaces_nothing(turns):
    machine = buzzer()
    for seat, keys in turns:
        word = ""
        for key in keys:
            word = word[:-1] if key == "<" else word + key
        assert machine.buzz(seat, 10)
        assert say(machine, [key.replace("<", "backspace") for key in keys], 10) == [(seat, word)]
