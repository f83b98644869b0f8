"""Setups and events as lines of JSON, checked against their types on the way back."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec

T = TypeVar("T")


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def decode(text: str, shape: type[T]) -> T:
    """Raises ValueError, naming the field, for anything of the wrong shape."""
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, TypeError, RecursionError) as error:
        raise ValueError(str(error)) from None


def encode_event(event: object) -> str:
    """`flipped {"at":1.5,"tile":"R"}`"""
    return f"{type(event).__name__.lower()} {encode(event)}"


def decode_event(line: str, shapes: Iterable[type[T]]) -> T:
    name, _, body = str(line).partition(" ")
    for shape in shapes:
        if shape.__name__.lower() == name:
            return decode(body, shape)
    raise ValueError(f"no event is called {name[:30]!r}")
