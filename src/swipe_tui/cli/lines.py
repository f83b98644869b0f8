"""Reading and answering a line at a time, for the commands that scripts talk to."""

import codecs
import io
import json
import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import cast

import click

from swipe_tui.text import printable, shortened
from swipe_tui.textfile import MB, encoding_of

LONGEST_LINE = 10_000

json_option = click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")


def read_lines(is_meant: Callable[[str], bool] = lambda _: False) -> Iterator[str]:
    """Yield each line of standard input as it comes, less blank lines and `#` comments.

    `is_meant` picks out lines that start with `#` but are no comment. A line past `LONGEST_LINE`
    characters is cut there and ends in an ellipsis, so that whoever reads it refuses it.
    """
    line = ""
    for text in chain(_arriving(), ["\n"]):
        # A CR ends a line at once, so that no answer waits for more input. If an LF follows, it
        # ends an empty line, which is skipped.
        for piece in re.split(r"([\r\n])", text):
            if piece not in ("\r", "\n"):
                line = shortened(line + piece, LONGEST_LINE)
                continue
            whole, line = line.strip("\ufeff\x1a").strip(), ""
            if whole and (not whole.startswith("#") or is_meant(whole)):
                yield whole


def _arriving() -> Iterator[str]:
    """Standard input, decoded, in whatever pieces it comes."""
    if sys.stdin is None:
        return
    blocks = iter(partial(cast(io.BufferedReader, sys.stdin.buffer).read1, MB), b"")
    first = b""
    for block in blocks:
        first += block
        # The encoding is judged from the first block, which must not end inside a character.
        if first[-1:].isascii() or len(first) > 2 * MB:
            break
    yield from codecs.iterdecode(chain([first], blocks), encoding_of(first), "replace")


def in_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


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
