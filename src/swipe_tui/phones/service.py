"""The room, and the server that lets phones into it."""

from collections.abc import Callable, Sequence

from swipe_tui.phones.addresses import Address
from swipe_tui.phones.room import Room
from swipe_tui.phones.server import Server
from swipe_tui.play.resources import Resources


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
        self.server = Server(self.room, self.addresses[0], clock)

    def try_next_address(self) -> None:
        self.addresses.append(self.addresses.pop(0))
        old, self.server = self.server, Server(self.room, self.addresses[0], self._clock)
        old.close()
        # A phone keeps its token for one address only, so its seat must be free to claim again.
        for guest in list(self.room.guests):
            self.room.remove(guest)
