"""The real server, on loopback."""

import json
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from swipe_tui.phones import server
from swipe_tui.phones.addresses import Address
from swipe_tui.ui.phones import flow
from tests.driver import Driver

HELLO = json.dumps({"is": "hello", "at": 1})
BEAT = json.dumps({"is": "beat", "at": 2})


def tap(action, value=""):
    return json.dumps({"is": "tap", "at": 3, "number": 1, "action": action, "value": value})


class Served(Driver):
    def serve(self):
        self.window.clock = lambda: self.now
        self.do(lambda window: flow.open_phones(window, Address("127.0.0.1")))
        self.window.phones.serve()
        self.url = urlsplit(self.window.phones.room.url)
        return self.type("⏎")

    def get(self, path, **headers):
        connection = HTTPConnection(self.url.netloc, timeout=10)
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response, response.read().decode()

    def dial(self, path=None, origin=None):
        url = f"ws://{self.url.netloc}{path or self.url.path}/socket"
        return connect(url, origin=origin or f"http://{self.url.netloc}", proxy=None)

    def screen_of(self, phone, wanted):
        for _ in range(500):
            self.window.hear_phones(self.now)
            self.window.phones.room.publish()
            with suppress(TimeoutError):
                if wanted in (screen := json.loads(phone.recv(0.02)) or {}):
                    return screen
        raise AssertionError(f"no screen with {wanted}")


@pytest.fixture
def game():
    game = Served().play(order="READ").flip(4).serve()
    table = game.session.table
    yield game
    game.window.hear_phones(game.now)
    game.window.phones.close()
    assert game.session.table is table


def is_dropped(phone, *messages):
    try:
        for message in messages:
            phone.send(message)
        for _ in range(4):
            phone.recv(10)
    except ConnectionClosed:
        return True
    return False


def test_the_page_needs_the_secret_in_either_case_and_fetches_only_from_here(game):
    response, _ = game.get(game.url.path.lower())
    assert (
        response.status == 200
        and "default-src 'none'" in response.headers["Content-Security-Policy"]
    )
    assert game.get("/main.js")[0].status == 200
    for path in (
        "/",
        "/index.html",
        game.url.path[:-1],
        "/../server.py",
        f"{game.url.path}/../room.py",
    ):
        response, body = game.get(path)
        assert response.status == 404 and "Ann" not in body


def test_another_site_or_a_wrong_secret_gets_no_socket(game):
    assert game.get(game.url.path, Host="rebound.example")[0].status == 403
    for wrong in ({"path": "/WRONG"}, {"origin": "http://other.example"}):
        with pytest.raises(InvalidStatus), game.dial(**wrong):
            pass


@pytest.mark.parametrize(
    "messages",
    [
        ["{"],
        [b"\xff"],
        [tap("claim", "Ann")],
        [HELLO, HELLO],
        [HELLO, "x" * 600],
        [HELLO, *[tap("buzz")] * 150],
        [HELLO, *[BEAT] * 3000],
    ],
    ids=["malformed", "binary", "no-hello", "two-hellos", "oversized", "taps", "beats"],
)
def test_a_bad_connection_is_dropped(game, messages):
    with game.dial() as phone:
        assert is_dropped(phone, *messages)


def test_a_silent_connection_is_dropped(monkeypatch):
    monkeypatch.setattr(server, "PATIENCE", 0.3)
    game = Served().play().serve()
    with socket.create_connection((game.url.hostname, game.url.port), 10) as slow:
        slow.send(b"GET /")
        with suppress(ConnectionError):
            assert slow.recv(100) == b""
    with game.dial() as phone:
        assert is_dropped(phone)
    game.window.phones.close()


def test_a_crowd_of_connections_neither_unseats_a_player_nor_keeps_one_out(game):
    with game.dial() as ann, ExitStack() as stack:
        ann.send(HELLO)
        ann.send(tap("claim", "Ann"))
        assert game.screen_of(ann, "token")["name"] == "Ann"
        where = game.url.hostname, game.url.port
        crowd = [stack.enter_context(socket.create_connection(where, 3)) for _ in range(90)]
        with suppress(ConnectionError):
            assert crowd[0].recv(1) == b""
        with game.dial() as bob:
            bob.send(HELLO)
            assert game.screen_of(bob, "choices")["choices"][0]["label"] == "Bob"
        assert game.view.seats[0].phone


def test_with_a_busy_port_or_no_network_the_keyboard_game_goes_on(monkeypatch):
    monkeypatch.setattr(flow, "own_addresses", list)
    game = Driver().play(order="READ").press("ctrl+f")
    assert game.says("no network")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        game.do(lambda window: flow.open_phones(window, Address(*busy.getsockname())))
        assert game.says(f"127.0.0.1:{busy.getsockname()[1]}") and game.window.phones is None
    assert game.flip(4).type("1read⏎").racks == [["READ"], []]


def test_the_code_on_the_joining_screen_is_the_address_at_80_by_24():
    import segno

    game = Served().play().serve().press("ctrl+f")
    url = game.window.phones.room.url
    game.window.phones.close()
    pixels = []
    for row in game.window.frame().rows:
        inks = [ink.split() for _, text, ink in row if "▄" in text for _ in text]
        pixels += [[ink[half] == "black" for ink in inks] for half in (2, 0) if inks]
    wanted = segno.make(url, error="l", micro=False).matrix_iter(border=2)
    assert pixels[:-1] == [list(map(bool, row)) for row in wanted] and url in game.screen
