"""The room, and the server that lets phones into it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from swipe_tui.phones.addresses import Address
from swipe_tui.phones.listener import Listener
from swipe_tui.phones.room import Room
from swipe_tui.play.resources import Resources

if TYPE_CHECKING:
    from swipe_tui.phones.server import Server


class Phones:
    """It listens on the first of `addresses`. Raises InputError if it cannot."""

    def __init__(
        self,
        resources: Resources,
        addresses: Sequence[Address],
        clock: Callable[[], float],
        wake: Callable[[], object],
    ) -> None:
        self.room, self.addresses, self._clock = Room(resources, wake), list(addresses), clock
        self._listener = Listener(self.addresses[0])
        self._server: Server | None = None

    @property
    def url(self) -> str:
        return self._listener.url

    @property
    def visited(self) -> bool:
        return bool(self._server and self._server.visited)

    def serve(self) -> None:
        """Called once the code is on the screen, as the server is slow to load."""
        from swipe_tui.phones.server import Server

        self._server = self._server or Server(self.room, self._listener, self._clock)

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._listener.socket.close()
        self._server = None

    def try_next_address(self) -> None:
        self.addresses.append(self.addresses.pop(0))
        listener = Listener(self.addresses[0])
        self.close()
        self._listener = listener
        # A phone keeps its token for one address only, so its seat must be free to claim again.
        for guest in list(self.room.guests):
            self.room.remove(guest)
