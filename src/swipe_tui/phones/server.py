"""The page and its sockets, on a thread of their own, so that no phone can delay the table."""

import asyncio
import logging
import secrets
import socket
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from threading import Thread

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from swipe_tui.phones.listener import Listener
from swipe_tui.phones.protocol import LONGEST_MESSAGE, Beat, Hello, read
from swipe_tui.phones.room import Line, Room

MOST_CONNECTIONS = 64
PATIENCE = 5.0
"""For a request, for a hello, and for any sign of life."""
_KEEP_ALIVE = 1.0
_FILES = {
    "index.html": "text/html",
    "style.css": "text/css",
    **dict.fromkeys(("main.js", "link.js", "draw.js"), "text/javascript"),
}
# The library's complaints about strangers would be printed over the game.
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)


class Allowance:
    """So much a second, and a few seconds' worth at once, as arrives after a gap in the Wi-Fi."""

    def __init__(self, rate: float) -> None:
        self._rate, self._owed, self._then = rate, 0.0, 0.0

    def spend(self, amount: float, now: float) -> bool:
        self._owed = max(self._owed - (now - self._then) * self._rate, 0) + amount
        self._then = now
        return self._owed <= self._rate * 4


class Server:
    """Serves the listener, from now until `close`."""

    def __init__(self, room: Room, listener: Listener, clock: Callable[[], float]) -> None:
        self._room, self._clock = room, clock
        self._host, self._secret = listener.host, listener.secret
        self.visited = False
        """Whether anything has got through the network to the page."""
        self._connections: dict[ServerConnection, Line | None] = {}
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda *_: None)
        self._closing = asyncio.Event()
        self._thread = Thread(target=self._run, args=[listener.socket], daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(PATIENCE)

    def _run(self, listener: socket.socket) -> None:
        self._loop.run_until_complete(self._serve(listener))
        self._loop.close()

    async def _serve(self, listener: socket.socket) -> None:
        connections = self._connections

        class Counted(ServerConnection):
            """Counted and rationed from its first byte, before it has asked for anything."""

            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                self.bytes = Allowance(6000)
                connections[self] = None
                if len(connections) > MOST_CONNECTIONS:
                    surplus = min(connections, key=lambda each: _standing(connections[each]))
                    del connections[surplus]
                    surplus.transport.abort()

            def data_received(self, data: bytes) -> None:
                if self.bytes.spend(len(data), self.loop.time()):
                    super().data_received(data)
                else:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                connections.pop(self, None)
                super().connection_lost(exc)

        async with serve(
            self._talk,
            sock=listener,
            create_connection=Counted,
            process_request=self._answer,
            compression=None,
            server_header=None,
            open_timeout=PATIENCE,
            close_timeout=0.2,
            ping_interval=_KEEP_ALIVE,
            ping_timeout=None,
            max_size=LONGEST_MESSAGE,
            logger=_SILENT,
        ):
            await self._closing.wait()
            for connection in list(connections):
                connection.transport.abort()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a socket in. Checking Host and Origin keeps other sites' pages out."""
        hosts, origins = (request.headers.get_all(name) for name in ("Host", "Origin"))
        host = hosts[0].lower() if len(hosts) == 1 else ""
        own = self._host in (host, host.rpartition(":")[0])
        if not own or origins not in ([], [f"http://{host}"]):
            return connection.respond(HTTPStatus.FORBIDDEN, "That is not this game's address.\n")
        name, _, rest = request.path.partition("?")[0].strip("/").partition("/")
        if secrets.compare_digest(name.upper().encode(errors="replace"), self._secret.encode()):
            self.visited = True
            if rest == "socket" and origins:
                return None
            name = "" if rest else "index.html"
        elif rest or name == "index.html":
            name = ""
        if name not in _FILES:
            again = "That is not the address on the screen. Scan the code again.\n"
            return connection.respond(HTTPStatus.NOT_FOUND, again)
        body = (Path(__file__).with_name("page") / name).read_bytes()
        headers = {
            "Content-Type": f"{_FILES[name]}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Connection": "close",
            "Cache-Control": "no-store",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';"
            f" img-src data:; connect-src ws://{host}; base-uri 'none'; form-action 'none';"
            " frame-ancestors 'none'",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), body)

    async def _talk(self, connection: ServerConnection) -> None:
        changed, taps, greeted = asyncio.Event(), Allowance(25), False
        line = Line(lambda: self._loop.is_closed() or self._loop.call_soon_threadsafe(changed.set))
        if connection in self._connections:
            self._connections[connection] = line
        writer = asyncio.create_task(self._write(connection, line, changed))
        try:
            while True:
                async with asyncio.timeout(PATIENCE):
                    message = read(await connection.recv())
                now = self._clock()
                spent = not isinstance(message, Beat) and not taps.spend(1, now)
                if spent or isinstance(message, Hello) == greeted:
                    break
                greeted = True
                if connection.latency:
                    line.clock.note_round_trip(connection.latency)
                self._room.receive(line, message, now)
        except (ConnectionClosed, TimeoutError, ValueError):
            pass
        finally:
            writer.cancel()
            connection.transport.abort()
            if greeted:
                self._room.receive(line, None, self._clock())

    async def _write(
        self, connection: ServerConnection, line: Line, changed: asyncio.Event
    ) -> None:
        """A slow phone misses screens rather than queueing them. Silence would mean a dead line."""
        while True:
            try:
                async with asyncio.timeout(_KEEP_ALIVE):
                    await changed.wait()
            except TimeoutError:
                await connection.send("null")
            else:
                changed.clear()
                await connection.send(line.screen)


def _standing(line: Line | None) -> int:
    """Those without the secret are dropped first, and those with a seat last."""
    return 0 if line is None else 1 + bool(line.guest)
