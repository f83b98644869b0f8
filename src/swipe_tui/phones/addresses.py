"""Where phones can reach this computer."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from swipe_tui.errors import InputError

_VIRTUAL = ("docker", "br-", "veth", "vir", "vbox", "vmnet", "vmware", "wsl", "hyper-v", "bridge")
_VPN = ("tun", "tap", "wg", "ppp", "vpn", "tailscale", "zerotier", "zt")


class Address(NamedTuple):
    """Port 0 is any that is free."""

    host: str
    port: int = 0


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


def own_addresses() -> list[Address]:
    """Likeliest first: private ones, with those of VPNs, Docker and WSL last."""
    import ifaddr

    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        unlikely = any(part in name for part in (*_VIRTUAL, *_VPN))
        for own in (ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not (own.is_loopback or own.is_link_local):
                ranked.append((unlikely, not own.is_private, str(own)))
    return [Address(host) for *_, host in sorted(ranked, key=lambda each: each[:2])]
