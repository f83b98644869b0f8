"""Answering a request: who may have the page and its files, and who may open a socket."""

import secrets
from collections.abc import Sequence
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from swipe_tui.palettes import PALETTES, ROLES
from swipe_tui.phones.addresses import Listener

_PAGE = Path(__file__).with_name("page")
_HTML, _CSS = "text/html; charset=utf-8", "text/css; charset=utf-8"
_SCRIPTS = ("main.js", "link.js", "draw.js", "buttons.js", "fit.js", "awake.js")
_FILES = {"style.css": _CSS, "awake.mp4": "video/mp4"}
_FILES |= dict.fromkeys(_SCRIPTS, "text/javascript; charset=utf-8")


class Site:
    def __init__(self, listener: Listener) -> None:
        self._host, self._secret = listener.host, listener.secret.encode()
        self._proxy = urlsplit(listener.proxy)
        self.page_seen = False

    def answer(self, _connection: object, request: Request) -> Response | None:
        """None lets a socket in. Checking Host and Origin keeps other sites' pages out."""
        hosts, origins = (request.headers.get_all(name) for name in ("Host", "Origin"))
        host = hosts[0].lower() if len(hosts) == 1 else ""
        known = {self._host, self._proxy.netloc, self._proxy.hostname} - {"", None}
        allowed = [f"http://{host}"] if self._host in (host, host.rpartition(":")[0]) else []
        if self._proxy.netloc:
            allowed.append(f"{self._proxy.scheme}://{self._proxy.netloc}")
        if known.isdisjoint({host, host.rpartition(":")[0]}) or not set(origins) <= set(allowed):
            refusal = b"That is not this game's address.\n"
            return _response(HTTPStatus.FORBIDDEN, "text/plain", refusal)
        # A proxy may put folders of its own in front, so only the end of the path is read.
        *_, folder, name = f"/{request.path.partition('?')[0].rstrip('/')}".split("/")
        if name == "socket" and origins and self._is_secret(folder):
            return None
        if self._is_secret(name):
            self.page_seen = True
            return _response(HTTPStatus.OK, _HTML, (_PAGE / "index.html").read_bytes(), allowed)
        if name == "themes.css":
            return _response(HTTPStatus.OK, _CSS, _themes().encode())
        if name in _FILES:
            return _response(HTTPStatus.OK, _FILES[name], (_PAGE / name).read_bytes())
        return _response(HTTPStatus.NOT_FOUND, _HTML, (_PAGE / "gone.html").read_bytes())

    def _is_secret(self, text: str) -> bool:
        return secrets.compare_digest(text.upper().encode(errors="replace"), self._secret)


def _themes() -> str:
    """A rule for each theme. The first also applies until the table has said which it is."""
    rules: list[str] = []
    for name, palette in PALETTES.items():
        colours = zip(ROLES.split(), palette.split(), strict=True)
        selector = f'body[data-theme="{name}"]' if rules else "body"
        rules.append(f"{selector} {{ {' '.join(f'--{role}: #{rgb};' for role, rgb in colours)} }}")
    return "\n".join(rules)


def _response(status: HTTPStatus, kind: str, body: bytes, origins: Sequence[str] = ()) -> Response:
    # Older Safari does not count a page's own socket as 'self'.
    sockets = " ".join(origin.replace("http", "ws", 1) for origin in origins)
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-store",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';"
        f" img-src data:; media-src blob:; connect-src 'self' {sockets}; base-uri 'none';"
        " form-action 'none'; frame-ancestors 'none'",
    }
    return Response(status, status.phrase, Headers(headers), body)
