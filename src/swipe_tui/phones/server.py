"""The page and its sockets, on a thread of their own, so that no phone can delay the table."""

import asyncio
import logging
import socket
from collections.abc import Callable
from threading import Thread

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from swipe_tui.phones.addresses import Listener
from swipe_tui.phones.guests import PhoneLine
from swipe_tui.phones.protocol import LONGEST_MESSAGE, Beat, Hello, read
from swipe_tui.phones.room import Room
from swipe_tui.phones.site import Site
from swipe_tui.phones.timing import PING_EVERY

MOST_CONNECTIONS = 64
PATIENCE = 5.0
"""For a hello, and for any sign of life. A request gets twice as long, as Safari can be slow."""
_KEEP_ALIVE = 1.0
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
        self.site = Site(listener)
        self.visited = False
        """Whether any page has got its socket through, which can fail where the page did not."""
        self._connections: dict[ServerConnection, PhoneLine | None] = {}
        # On Windows the default loop closes the listening socket at any error in accepting.
        self._loop = asyncio.SelectorEventLoop()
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
            process_request=self.site.answer,
            compression=None,
            server_header=None,
            open_timeout=2 * PATIENCE,
            close_timeout=0.2,
            ping_interval=PING_EVERY,
            ping_timeout=None,
            max_size=LONGEST_MESSAGE,
            logger=_SILENT,
        ):
            await self._closing.wait()
            for connection in list(connections):
                connection.transport.abort()

    async def _talk(self, connection: ServerConnection) -> None:
        changed, taps, greeted = asyncio.Event(), Allowance(25), False
        line = PhoneLine(
            lambda: self._loop.is_closed() or self._loop.call_soon_threadsafe(changed.set)
        )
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
                greeted = self.visited = True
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
        self, connection: ServerConnection, line: PhoneLine, changed: asyncio.Event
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


def _standing(line: PhoneLine | None) -> int:
    """Those without the secret are dropped first, and those with a seat last."""
    return 0 if line is None else 2 if line.guest else 1
