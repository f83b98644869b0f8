"""Where phones can reach this computer: an open port, and the secret address that leads to it."""

import os
import re
import socket
from contextlib import suppress
from ipaddress import ip_address
from random import SystemRandom
from typing import NamedTuple
from urllib.parse import urlsplit

from swipe_tui.errors import InputError

_VIRTUAL = ("docker", "br-", "veth", "vir", "vbox", "vmnet", "vmware", "wsl", "hyper-v", "bridge")
_VPN = ("tun", "tap", "wg", "ppp", "vpn", "tailscale", "zerotier", "zt")


# Reserved for documentation. It is only looked up in the routing table: nothing is sent to it.
_FAR_AWAY = ("192.0.2.1", 9)
# No 0, 1, I or O, which are misread from a screen.
_SECRET_LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"


class Address(NamedTuple):
    """Port 0 is any that is free. `proxy` is where the host's own proxy serves it."""

    host: str
    port: int = 0
    proxy: str = ""


BEHIND_PROXY = Address("127.0.0.1", 8083)


def read_address(text: str) -> Address:
    """`HOST:PORT`. Raises InputError."""
    try:
        parts = urlsplit(f"//{text}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or port is None or parts.netloc != text:
        raise InputError(
            f"--phones-address takes HOST:PORT, as in 192.168.1.9:8080, not {text[:60]!r}"
        )
    return Address(host, port)


def read_proxy(text: str) -> str:
    """As a browser would write it. Raises InputError.

    The game's secret is in its address, so plain HTTP is only for a proxy on this computer.
    """
    found = re.fullmatch(
        r"(https?)://([a-z\d.-]+|\[[a-f\d:]+])(:\d+)?([\w/~.-]*)", text, re.I | re.A
    )
    if found:
        scheme, host, port = (part.lower() for part in found.groups("")[:3])
        usual = {"http": ":80", "https": ":443"}[scheme]
        plain_path = found[4][:1] in ("", "/")
        if plain_path and (scheme == "https" or host in ("localhost", "127.0.0.1", "[::1]")):
            return f"{scheme}://{host}{port.removesuffix(usual)}{found[4].rstrip('/')}"
    raise InputError(
        f"--phones-url takes an address such as https://example.org, not {text[:60]!r}"
    )


def own_addresses() -> list[Address]:
    """Likeliest first: the default route's, then private ones, with VPNs and containers last."""
    import ifaddr

    ranked, routed = [], _default_route()
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        own = [ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str)]
        # WSL gives the loopback adapter a private address too, which no phone can reach.
        if any(each.is_loopback for each in own):
            continue
        vpn, virtual = (any(part in name for part in parts) for parts in (_VPN, _VIRTUAL))
        for each in own:
            if not each.is_link_local:
                best = str(each) == routed and not vpn
                ranked.append((not best, vpn or virtual, not each.is_private, str(each)))
    return [Address(host) for *_, host in sorted(ranked, key=lambda each: each[:3])]


def _default_route() -> str:
    """This computer's address on it, if there is one."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return ""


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
