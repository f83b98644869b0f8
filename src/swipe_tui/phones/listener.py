"""An open port, and the secret address that leads to it."""

import os
import socket
from ipaddress import ip_address
from random import SystemRandom

from swipe_tui.errors import InputError
from swipe_tui.phones.addresses import Address

# No 0, 1, I or O, which are misread from a screen.
_SECRET_LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"


class Listener:
    """Raises InputError if the address cannot be had."""

    def __init__(self, address: Address) -> None:
        self.socket = _listen(address)
        self.host = f"[{address.host}]" if ":" in address.host else address.host
        self.secret = "".join(SystemRandom().choices(_SECRET_LETTERS, k=16))
        self.proxy = address.proxy
        own = f"http://{self.host}:{self.socket.getsockname()[1]}"
        self.url = f"{self.proxy or own}/{self.secret}"


def _listen(address: Address) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        own = socket.getaddrinfo(address.host, address.port, family, socket.SOCK_STREAM)[0][4]
        if ip_address(own[0]).is_unspecified:
            raise InputError("phones need one address of this computer, not all of them")
        return socket.create_server(own, family=family)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or -1
        cause = os.strerror(number) if number > 0 else "no such host"
        raise InputError(f"phones cannot use {address.host}:{address.port}: {cause}") from None
