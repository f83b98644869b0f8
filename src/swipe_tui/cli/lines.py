"""Reading and answering a line at a time, for the commands that scripts talk to."""

import io
import json
import sys
from collections.abc import Callable, Iterator

import click

from swipe_tui.text import printable

LONGEST_LINE = 10_000

json_option = click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")


def read_lines(is_meant: Callable[[str], bool] = lambda _: False) -> Iterator[str]:
    """Yield each line of standard input as it comes, less blank lines and `#` comments.

    A line past `LONGEST_LINE` characters is cut there and ends in an ellipsis, which no
    reader accepts.
    """
    if sys.stdin is None:
        return
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    while line := sys.stdin.readline(LONGEST_LINE):
        rest = line
        while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_LINE)
            line = line[:LONGEST_LINE] + "…"
        line = line.strip()
        if line and (not line.startswith("#") or is_meant(line)):
            yield line


def say(text: str = "") -> None:
    """Print for people, at once, with nothing in it that could steer the terminal."""
    safe = "\n".join(map(printable, text.split("\n")))
    encoding = sys.stdout.encoding or "utf-8"
    print(safe.encode(encoding, "replace").decode(encoding), flush=True)


def say_json(answer: object) -> None:
    print(json.dumps(answer), flush=True)


def tell(message: str) -> None:
    """Print a message that is not a result."""
    print(printable(message), file=sys.stderr, flush=True)
