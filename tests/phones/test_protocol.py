import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.phone_races import MODELS, rightly
from swipe_tui.errors import InputError
from swipe_tui.phones import addresses
from swipe_tui.phones.protocol import Beat, Hello, Tap, read
from swipe_tui.phones.timing import PhoneClock

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=120),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)
FIELDS = st.dictionaries(st.sampled_from(["at", "number", "action", "value", "seat"]), VALUES)


@given(st.binary(max_size=600) | st.text(max_size=600))
def test_noise_is_refused(raw):
    with pytest.raises(ValueError, match=r"."):
        read(raw)


@given(st.sampled_from(["hello", "beat", "tap"]), FIELDS)
def test_whatever_is_read_is_within_bounds(kind, changes):
    fields = {"at": 1} | ({"number": 1, "action": "buzz"} if kind == "tap" else {}) | changes
    with suppress(ValueError):
        message = read(json.dumps({"is": kind, **fields}))
        assert isinstance(message, Hello | Beat | Tap) and 0 <= message.at <= 1e13
        assert "seat" not in changes and len(getattr(message, "value", "")) <= 100


@given(st.floats(0, 1e12), st.integers(0, 10**6), st.text(max_size=20), st.text(max_size=20))
def test_a_tap_reads_back(at, number, action, value):
    fields = {"at": at, "number": number, "action": action, "value": value}
    assert read(json.dumps({"is": "tap", **fields}, ensure_ascii=False)) == Tap(**fields)


def test_deep_nesting_is_refused():
    with pytest.raises(ValueError, match=r"."):
        read('{"x":' + "[" * 500)


@given(st.lists(st.tuples(st.floats(0, 1e10), st.floats(0, 2)), min_size=1))
def test_no_stamp_dates_a_tap_outside_its_bounds(messages):
    clock, now = PhoneClock(), 0.0
    for stamp, gap in messages:
        now += gap
        at = clock.date(stamp, now)
        assert max(clock.heard, now - 0.35) <= at <= now
        clock.heard = at


def test_stamps_rule_races_rightly_where_order_of_arrival_does_not():
    by_stamps, by_arrival = rightly(MODELS["busy"], keyboard=True, races=150)
    assert by_stamps > 0.97 > 0.92 > by_arrival


@pytest.mark.parametrize("text", ["", "8080", "host", ":80", "a:b", "a:99999", "a:1/x", "[::1"])
def test_a_wrong_address_is_named(text):
    with pytest.raises(InputError, match="HOST:PORT"):
        addresses.read_address(text)


@pytest.mark.parametrize(
    ("text", "read_as"),
    [
        ("https://Swipe.Example.org:443/", "https://swipe.example.org"),
        ("https://example.org:8443/games/swipe/", "https://example.org:8443/games/swipe"),
        ("http://localhost:9000", "http://localhost:9000"),
    ],
)
def test_a_proxy_is_written_as_a_browser_would_write_it(text, read_as):
    assert addresses.read_proxy(text) == read_as


@pytest.mark.parametrize(
    "text",
    ["", "example.org", "http://example.org", "https://a@b.org", "https://b.org/?x", "https://"],
)
def test_a_wrong_or_unencrypted_proxy_is_named(text):
    with pytest.raises(InputError, match="https://example"):
        addresses.read_proxy(text)


@pytest.mark.parametrize(
    ("routed", "first"), [("10.8.0.2", "192.168.56.1"), ("192.168.1.9", "192.168.1.9")]
)
def test_the_default_route_comes_first_unless_it_is_a_vpn(monkeypatch, routed, first):
    import ifaddr

    cards = {
        "lo": ["127.0.0.1", "10.255.255.254"],
        "docker0": ["172.17.0.1"],
        "utun3": ["10.8.0.2"],
        "Ethernet 2": ["192.168.56.1"],
        "wlan0": ["192.168.1.9"],
    }
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])
        for name, ips in cards.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "_default_route", lambda: routed)
    hosts = [address.host for address in addresses.own_addresses()]
    assert (hosts[0], hosts[2:]) == (first, ["172.17.0.1", "10.8.0.2"])


def beating(seconds):
    """A phone on a quick line, whose clock is 500 s ahead."""
    clock = PhoneClock()
    clock.note_round_trip(0.004)
    for beat in range(seconds * 10):
        clock.heard = clock.date(500 + beat / 10, beat / 10 + 0.002)
    return clock


def test_keeping_heartbeats_back_does_not_let_a_phone_backdate_a_tap():
    assert beating(5).date(505.25, 5.5) > 5.45


@pytest.mark.parametrize("step", [-300, -2, 2, 300])
def test_a_phone_whose_clock_steps_is_soon_trusted_again(step):
    clock = beating(5)
    for now in (5.0, 5.1):
        clock.heard = clock.date(500 + step + now, now + 0.002)
    assert clock.lateness < 0.01 and clock.heard == pytest.approx(5.1, abs=0.01)


def test_a_phone_whose_clock_stalls_is_soon_trusted_again():
    clock = beating(5)
    for beat in range(6):
        clock.heard = clock.date(505 + beat / 10, 8 + beat / 10)
    assert clock.lateness < 0.01
