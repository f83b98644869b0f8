import pytest

from swipe_tui.seats.keys import (
    Debounce,
    HeldKeys,
    Key,
    Keyboard,
    default_keys,
    free_key,
    key_problem,
)
from swipe_tui.seats.player import Player, name_problem


def table(keys):
    return [Player(key, f"P{seat}", key) for seat, key in enumerate(keys)]


@pytest.mark.parametrize(
    ("keys", "layout", "pressed", "seats"),
    [
        ("170", "us", "1!&)º¡a?", [0, 0, 1, 2, 2, 0, None, None]),
        ("23", "uk", '"£', [0, 1]),
        ("&è", "us", "&17È", [0, 0, 1, 1]),
        ("70", "qwertz", "/=)", [0, 1, None]),
    ],
)
def test_a_key_is_its_owners_under_shift_caps_lock_or_after_escape(keys, layout, pressed, seats):
    keyboard = Keyboard(table(keys), layout)
    assert [keyboard.seat(Key(name)) for name in pressed] == seats


def test_default_keys_are_spread_out():
    assert [default_keys(count) for count in (0, 2, 4)] == [[], ["1", "0"], list("1470")]
    assert default_keys(8) == [*"13579,.", "down"]
    assert free_key(table("10"), "us", wanted="0") == "5"


@pytest.mark.parametrize(
    ("key", "why"),
    [
        ("1", "already P0's key"),
        ("!", "Shift"),
        ("a", "Letters"),
        ("space", "flips"),
        ("ctrl+t", "job"),
    ],
)
def test_a_clashing_key_is_explained(key, why):
    assert why in key_problem(key, table("1"), "us")


def test_a_clashing_name_is_explained():
    assert "already" in name_problem("p0", table("1"))
    assert "control" in name_problem("a\x1b[2J", [])
    assert name_problem("[red]", table("1")) is None


def test_a_held_key_counts_once():
    debounce = Debounce()
    presses = [("1", 0), ("1", 0.04), ("1", 0.08), ("a", 0.09), ("1", 0.1), ("1", 0.3)]
    assert [debounce.is_repeat(Key(*press)) for press in presses] == [0, 1, 1, 0, 0, 0]


def passed_on(presses, counts_once=True):
    """Each key that gets through, with how long it was kept back."""
    keys, passed = HeldKeys(), []
    for key in [*(Key(*press) for press in presses), Key("", 99)]:
        if (due := keys.due) <= key.at:
            passed += [(*each[:2], round(due - each.at, 3)) for each in keys.release()]
        passed += [(*each[:2], round(key.at - each.at, 3)) for each in keys.press(key, counts_once)]
    return passed[:-1]


@pytest.mark.parametrize("first", [0.25, 0.4, 0.5, 0.66])
@pytest.mark.parametrize("pace", [0.03, 0.04, 0.09])
def test_a_hold_is_one_press_on_every_system_and_the_next_tap_is_another(first, pace):
    hold = [("enter", 0), *(("enter", first + n * pace) for n in range(9))]
    tap = "enter", hold[-1][1] + 0.3
    assert [each[:2] for each in passed_on([*hold, tap])] == [("enter", 0), tap]
    assert len(passed_on(hold, counts_once=False)) == len(hold)


@pytest.mark.parametrize(("gap", "wait"), [(0, 0), (0.15, 0), (0.25, 0.1), (0.6, 0.1), (0.8, 0)])
def test_taps_at_any_pace_all_count_and_keep_their_stamps(gap, wait):
    taps = [("1", n * gap) for n in range(4)]
    assert passed_on(taps) == [(*taps[0], 0), *((*tap, wait) for tap in taps[1:])]


def test_a_second_buzz_keeps_its_place_ahead_of_the_next_key():
    assert passed_on([("1", 0), ("1", 0.3), ("0", 0.31)])[1:] == [("1", 0.3, 0.01), ("0", 0.31, 0)]
    assert len(passed_on([("1", 0), ("1", 0.3), ("1", 0.3001)])) == 3


def test_accents_and_case_do_not_change_a_letter():
    assert [Key(name).letter for name in ("é", "Q", "ß", "1", "up")] == ["E", "Q", "SS", "", ""]
