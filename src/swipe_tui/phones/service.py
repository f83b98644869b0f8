"""The room, and the server that lets phones into it."""

from collections.abc import Callable, Sequence
from threading import Event, Thread
from typing import TYPE_CHECKING

from swipe_tui.phones.addresses import Address, Listener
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
        notify: Callable[[str], object],
    ) -> None:
        self.room = Room(resources, wake, notify)
        self.addresses = list(addresses)
        self._clock = clock
        self._listener = Listener(self.addresses[0])
        self.room.url = self._listener.url
        self._server: Server | None = None
        self._closed = Event()

    @property
    def visited(self) -> bool:
        return bool(self._server and self._server.visited)

    @property
    def page_seen(self) -> bool:
        return bool(self._server and self._server.site.page_seen)

    def serve(self) -> None:
        """Called once the code is on the screen, as the server is slow to load."""
        from swipe_tui.phones.server import Server

        if self._server is None:
            self._server = Server(self.room, self._listener, self._clock)
            self._closed = Event()
            Thread(target=_stay_awake, args=[self._closed], daemon=True).start()

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._listener.socket.close()
        self._server = None
        self._closed.set()

    def try_next_address(self) -> None:
        self.addresses.append(self.addresses.pop(0))
        listener = Listener(self.addresses[0])
        self.close()
        self._listener, self.room.url = listener, listener.url
        # A phone keeps its token for one address only, so its seat must be free to claim again.
        for guest in list(self.room.guests):
            self.room.guests.forget(guest)


def _stay_awake(until: Event) -> None:
    """Taps are no input to this computer, so its display would otherwise sleep in mid-game."""
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        until.wait()
